"""`/games setup`: one screen for all that a server chooses. Each choice is saved as it is made."""

from collections.abc import Iterator, Sequence
from typing import get_args

import discord

from cogs.games import time_zones
from cogs.games.frame import ACCENT, LOCALES, managed_server, personal
from cogs.games.settings import SERVER_LANGUAGES
from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.ui.screen import BadControl, Block, Choice, Kind, Menu, Screen, ServerMenu, number, one_of
from cogs.ui.words import Words
from engine.game import Refusal
from service.people import PeopleService
from service.setups import SetupService
from storage.setups import Setup, Threads

MOST_CHANNELS = 25


class ServerSetup:
    def __init__(self, setups: SetupService, people: PeopleService) -> None:
        self._people = people
        self._setups = setups

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {
            "setup-channels": self.set_channels,
            "setup-threads": self.set_threads,
            "setup-zone": self.set_zone,
            "setup-role": self.set_role,
            "setup-bulletins": self.set_announcement_channel,
            "setup-language": self.set_language,
        }
        router.add_verbs(Kind.PERSONAL, verbs, LOCALES)

    async def show(self, request: Request, reply: Reply) -> None:
        guild_id = _managed(request)
        setup, zone = self._setups.of(guild_id), str(self._setups.zone_of(guild_id))
        language = _language_menu(reply.words, await self._people.server_language(guild_id))
        blocks = _blocks(reply.words, request.guild, setup, zone)
        await reply.show(Screen([*blocks, f"**{language.placeholder}**", language], ACCENT))

    async def set_language(self, request: Request, reply: Reply) -> None:
        language = one_of(SERVER_LANGUAGES, "".join(_picked(request)))
        await self._people.set_server_language(_managed(request), language)
        await self.show(request, reply)

    async def set_channels(self, request: Request, reply: Reply) -> None:
        await self._change(request, reply, channels=tuple(_ids(request)[:MOST_CHANNELS]))

    async def set_threads(self, request: Request, reply: Reply) -> None:
        offered = {value: value for value in get_args(Threads)}
        await self._change(request, reply, threads=one_of(offered, "".join(_picked(request))))

    async def set_zone(self, request: Request, reply: Reply, *, typed: str | None = None) -> None:
        _managed(request)
        typed, words = typed or "".join(_picked(request)), reply.words
        if not (cities := await time_zones.matching(typed)):
            raise Refusal("setup-zone")
        if time_zones.is_named(typed, cities[0]):
            await self._change(request, reply, time_zone=cities[0])
            return
        menu = Menu(words("setup-zone"), personal("setup-zone"), time_zones.choices("", cities))
        await reply.show(Screen([words("setup-zone.which"), menu], ACCENT))

    async def set_role(self, request: Request, reply: Reply) -> None:
        role_id = next(iter(_ids(request)), None)
        # The role of @everyone has its server's id.
        if role_id == _managed(request):
            raise Refusal("setup-everyone")
        await self._change(request, reply, night_role=role_id)

    async def set_announcement_channel(self, request: Request, reply: Reply) -> None:
        _managed(request)
        channel_id = next(iter(_ids(request)), None)
        if channel_id and not (request.guild and request.guild.get_channel(channel_id)):
            raise BadControl
        await self._change(request, reply, announcement_channel=channel_id)

    async def _change(self, request: Request, reply: Reply, **changes: object) -> None:
        await self._setups.change(_managed(request), **changes)
        await self.show(request, reply)


def _managed(request: Request) -> int:
    return managed_server(request, "setup-not-manager")


def _picked(request: Request) -> Sequence[str]:
    return request.picks.get("picked", ())


def _ids(request: Request) -> list[int]:
    return [number(pick) for pick in _picked(request)]


def _language_menu(words: Words, chosen: str | None) -> Menu:
    choices = [
        Choice(value, words.choice("language", value), chosen=language == chosen)
        for value, language in SERVER_LANGUAGES.items()
    ]
    return Menu(words("setup-language"), personal("setup-language"), choices)


def _blocks(words: Words, guild: discord.Guild | None, setup: Setup, zone: str) -> Iterator[Block]:
    def heading(name: str) -> str:
        return f"**{words(f'setup-{name}')}**"

    def existing(*ids: int | None) -> list[int]:
        """Discord refuses a menu whose chosen channel or role has been deleted."""
        return [id for id in ids if id and guild and (guild.get_channel(id) or guild.get_role(id))]

    yield words("setup-title")
    yield heading("channels")
    chosen = existing(*setup.channels)
    yield ServerMenu(
        words("setup-channels.none"), personal("setup-channels"), "places", chosen, MOST_CHANNELS
    )
    yield "" if chosen or not setup.channels else words("setup-channels.deleted")
    yield heading("threads")
    choices = [
        Choice(
            it,
            words(f"setup-threads.{it}"),
            words(f"setup-threads.{it}-note"),
            None,
            it == setup.threads,
        )
        for it in get_args(Threads)
    ]
    yield Menu(words("setup-threads"), personal("setup-threads"), choices)
    yield heading("zone")
    yield Menu(words("setup-zone"), personal("setup-zone"), time_zones.choices(zone))
    yield "-# " + words("setup-zone.note")
    yield heading("role")
    yield ServerMenu(
        words("setup-role.none"), personal("setup-role"), "roles", existing(setup.night_role)
    )
    role = guild and guild.get_role(setup.night_role or 0)
    if role and not (role.mentionable or role.guild.me.guild_permissions.mention_everyone):
        yield words("setup-role.silent")
    yield heading("announcements")
    chosen = existing(setup.announcement_channel)
    yield ServerMenu(
        words("setup-announcements.none"), personal("setup-bulletins"), "channels", chosen
    )
    if channel := guild and guild.get_channel(setup.announcement_channel or 0):
        granted = channel.permissions_for(channel.guild.me)
        if missing := channels.missing_permissions(granted, in_thread=False):
            names = channels.permission_names(words, missing)
            yield words("setup-announcements.blocked", permissions=names)
