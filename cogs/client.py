"""The bot itself. It opens the services, and gives each cog the ones that it needs."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from datetime import UTC, tzinfo
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_sync
from cogs.command_sync import CommandTranslator
from cogs.games.announcements import add_announcements
from cogs.games.calls import Calls
from cogs.games.commands import GamesCommands
from cogs.games.figures import ServerFigures
from cogs.games.help import Help
from cogs.games.night.display import DiscordNightDisplay
from cogs.games.panel import Panel
from cogs.games.posting import Poster
from cogs.games.server_commands import add_managing, add_night
from cogs.games.setup import ServerSetup
from cogs.table import channels
from cogs.table.commands import TableCommands
from cogs.table.delivery.channel import ChannelDelivery
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.delivery.display import DiscordDisplay
from cogs.table.delivery.live_hands import LiveHands
from cogs.table.delivery.messages import Messages
from cogs.table.delivery.seats import SeatDelivery
from cogs.table.delivery.solo import SoloDelivery
from cogs.table.gateway_events import GatewayEvents
from cogs.table.gateway_pulse import GatewayPulse
from cogs.table.interactions.coaching import Coaching
from cogs.table.interactions.opening import Opening
from cogs.table.interactions.playing import Playing
from cogs.table.interactions.private_screens import PrivateScreens
from cogs.table.interactions.replaying import Replaying
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Route, Router
from cogs.table.interactions.seating import Seating
from cogs.table.interactions.shared_screens import SharedScreens
from cogs.table.interactions.solo import Solo
from cogs.table.interactions.stopping import Stopping
from cogs.table.interactions.viewing import Viewing
from cogs.table.interactions.watchers import Watchers
from cogs.table.portraits import Avatars
from cogs.table.screens.context import ContextBuilder
from cogs.table.visibility import Visibility
from engine.game import Refusal
from engine.table import timing
from service.night.nights import NightService, run_nights
from service.services import Services, open_services

log = logging.getLogger(__name__)

_A_LIFETIME = 100 * 365 * timing.DAY


class FineMouche(commands.AutoShardedBot):
    services: Services
    contexts: ContextBuilder
    hands: LiveHands
    router: Router
    nights: NightService

    def __init__(
        self,
        games: Sequence[type[TableCommands]],
        *,
        version: str,
        database_path: Path,
        pause_scale: float,
        requests_a_second: int,
        most_live_tables: int,
        time_zone: tzinfo = UTC,
        backup_folder: Path | None = None,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            # Messages, for mentions and DMs. None of these is privileged.
            intents=discord.Intents(guilds=True, messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # Installed for one user, the app has no bot that could post a table.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            # A longer wait comes back to the outbox. discord.py takes no less.
            max_ratelimit_timeout=30,
            # For `on_socket_raw_receive`, the only event that a heartbeat's answer causes.
            enable_debug_events=True,
        )
        self.tree.error(self._on_command_error)
        self.messages = Messages(self, requests_a_second)
        self._pulse = GatewayPulse(self)
        self._shared = SharedScreens()
        self._games = games
        self._version = version
        self._database_path = database_path
        self._pause_scale = pause_scale
        self._time_zone = time_zone
        self._backup_folder = backup_folder
        self._requests_a_second = requests_a_second
        self._most_live_tables = most_live_tables
        self._keeper: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        async with AsyncExitStack() as resources:
            await self._open_services(resources)
            await self._add_cogs()
            self._keeper = asyncio.create_task(_hold(resources.pop_all()))
        invite = channels.invite_link(self.application_id or 0)
        log.info("invite the bot to a server with %s", invite)

    async def close(self) -> None:
        await super().close()
        if self._keeper:
            # It may be called twice, and a second cancellation would cut the clean-up short.
            if not self._keeper.cancelling():
                self._keeper.cancel()
            await asyncio.wait([self._keeper])

    async def on_message(self, message: discord.Message) -> None:
        """In place of discord.py's search for a command in each message."""
        await self._panel.on_message(message)

    async def _open_services(self, resources: AsyncExitStack) -> None:
        presenters = {cog.presenter.game.id: cog.presenter for cog in self._games}
        games = [presenter.game for presenter in presenters.values()]
        self.services = services = await resources.enter_async_context(
            open_services(
                self._database_path,
                games,
                unix_time,
                self._pause_scale,
                self._most_live_tables,
                self._time_zone,
                backup_folder=self._backup_folder,
            )
        )
        logging.getLogger().addHandler(services.figures.errors)
        resources.callback(logging.getLogger().removeHandler, services.figures.errors)
        self.contexts = contexts = ContextBuilder(self, services.clock, presenters)
        messages, tables = self.messages, services.tables
        self.hands = hands = LiveHands(contexts, messages)
        self._dms = dms = DirectMessages(self, messages, services.people, self._requests_a_second)
        resources.push_async_callback(hands.close)
        resources.push_async_callback(dms.close)
        avatars = Avatars(self, messages.limiter, services.store, services.casts)
        services.store.listeners.append(avatars.notice)
        resources.push_async_callback(avatars.workers.close)
        channel = ChannelDelivery(self, messages, contexts, tables)
        seats = SeatDelivery(messages, contexts, dms, hands, tables)
        solo = SoloDelivery(messages, contexts, hands)
        display = DiscordDisplay(messages, channel, solo, seats, hands, dms, self._pulse)
        await resources.enter_async_context(services.showing_on(display))
        nights = DiscordNightDisplay(self, messages, dms, presenters, services.clock)
        self.nights = await resources.enter_async_context(run_nights(services, nights))

    async def _add_cogs(self) -> None:
        services, contexts, tables = self.services, self.contexts, self.services.tables
        self.router = router = Router(
            self.messages, self.hands, tables, services.people, services.outbox
        )
        await self.add_cog(router)
        await self.add_cog(self._pulse)
        await self.add_cog(GatewayEvents(self, services, self._pulse))
        solo = Solo(services.solo, tables, services.outbox, self._dms, contexts.presenters)
        solo.add_to(router)
        opening = Opening(services.opening, contexts, self.messages.limiter, solo, services.outbox)
        opening.add_to(router)
        Seating(tables, services.seating, contexts).add_to(router)
        screens = PrivateScreens(contexts, self.hands)
        Stopping(tables, services.seating, contexts, screens).add_to(router)
        Coaching(tables, services.people, screens).add_to(router)
        watchers = Watchers(tables, services.watching, screens, self._shared)
        watchers.add_to(router)
        Playing(tables, contexts, screens, watchers).add_to(router)
        visibility = Visibility(self.messages.limiter)
        Replaying(tables, services.watching, contexts, visibility).add_to(router)
        viewing = Viewing(tables, services.people, contexts, screens, self._shared, services.outbox)
        viewing.add_to(router)

        translator = CommandTranslator()
        games = [cog(router, opening, tables, contexts) for cog in self._games]
        features = {cog.presenter.game.id: cog.add_features(services, self._dms) for cog in games}
        help, poster = Help(contexts.presenters, features, opening), Poster(self, self.messages)
        personal = GamesCommands(
            router, services, contexts, help, visibility, features, self._forget
        )
        assert personal.app_command
        add_night(personal.app_command, router, self.nights, services, contexts.presenters)
        people, setups = services.people, services.setups
        self._panel = panel = Panel(
            contexts.presenters, features, help, self.nights, people, setups, poster
        )
        panel.add_to(router)
        Calls(services.calls, tables, contexts, poster).add_to(router)
        setup, figures = (
            ServerSetup(setups, people),
            ServerFigures(self, services.figures, self._version),
        )
        add_managing(personal.app_command, router, setup, panel.post, figures.show)
        add_announcements(poster, services, contexts, features)
        hosts = [(cog, [cog.presenter.locales]) for cog in games]
        for cog, locales in [*hosts, (personal, personal.locales)]:
            assert cog.app_command
            translator.add(cog.app_command, locales)
            await self.add_cog(cog)
        last = await services.read_metadata("commands")
        digest, self.router.command_ids = await command_sync.sync(self.tree, translator, last)
        if digest and digest != last:
            await services.write_metadata("commands", digest)

    def _forget(self, person_id: int) -> None:
        self.hands.forget(person_id)
        self._shared.forget()
        self.messages.forget(person_id)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer for their own errors, so this is a command that we no longer have."""

        async def fail(_: Request, __: Reply) -> None:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error.original
            raise Refusal("bad-command")

        if interaction.type is not discord.InteractionType.autocomplete:
            await self.router.command(interaction, Route(fail))


def unix_time() -> float:
    return discord.utils.utcnow().timestamp()


async def _hold(resources: AsyncExitStack) -> None:
    """Releases them when cancelled: by `close`, or by an event loop that ends without it."""
    async with resources:
        await asyncio.sleep(_A_LIFETIME)
