"""The way in for every press, form and command. Whatever happens, each is answered in time."""

import inspect
import math
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import NamedTuple

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from cogs.table import failures
from cogs.table.delivery.live_hands import LiveHands
from cogs.table.delivery.messages import Messages
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request, Source, parse
from cogs.table.presenter import Picks
from cogs.table.screens import refusals
from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import BadControl, Control, Kind, Screen
from cogs.ui.text import escaped
from cogs.ui.words import SHARED_LOCALES, Locales, Words, words_in
from engine.game import Name, Refusal
from service import limits
from service.outbox import Outbox
from service.people import PeopleService
from service.tables import TableService
from service.threads import working_for
from storage.tables import UnreadableTable

Handler = Callable[[Request, Reply], Awaitable[None]]
# Takes a request and its reply, then the arguments of the control's choice.
VerbHandler = Callable[..., Awaitable[None]]

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Route(NamedTuple):
    handler: Handler
    # Where its refusals are worded.
    locales: Locales = SHARED_LOCALES


class Router(commands.Cog):
    def __init__(
        self,
        messages: Messages,
        hands: LiveHands,
        tables: TableService,
        people: PeopleService,
        outbox: Outbox,
    ) -> None:
        self._messages = messages
        self._hands = hands
        self._tables = tables
        self._people = people
        self._outbox = outbox
        # Of each group of slash commands, by name, once Discord has told them.
        self.command_ids: Mapping[str, int] = {}
        # Answers a table's button that is not understood, before the refusal says so.
        self.on_unknown_control: Handler | None = None
        self._cooldowns: TTLCache[int, app_commands.Cooldown] = TTLCache(
            math.inf, limits.PRESS_WINDOW
        )
        self._kinds: dict[Kind, Handler] = {}
        self._verbs: dict[tuple[Kind, str], tuple[VerbHandler, Locales]] = {}

    def add_kinds(self, handlers: Mapping[Kind, Handler]) -> None:
        """For the controls whose choice only their game can read."""
        self._kinds |= handlers

    def add_verbs(
        self, kind: Kind, handlers: Mapping[str, VerbHandler], locales: Locales = SHARED_LOCALES
    ) -> None:
        self._verbs |= {(kind, verb): (handler, locales) for verb, handler in handlers.items()}

    def pardon(self, person_id: int) -> None:
        """Their presses so far do not count towards the limit."""
        self._cooldowns.pop(person_id, None)

    def route(self, control: Control) -> Route:
        if control.kind in self._kinds:
            return Route(self._kinds[control.kind])
        verb, *arguments = control.choice.split(":")
        handler, locales = self._verbs.get((control.kind, verb), (None, SHARED_LOCALES))
        if handler is None or not _takes(handler, len(arguments)):
            return Route(_unknown)
        return Route(lambda request, reply: handler(request, reply, *arguments), locales)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _PRESSES:
            return
        read = custom_id.read(str(dict(interaction.data or {}).get("custom_id")))
        here = Address(self._tables.open_in(interaction.channel_id or 0))
        address, control = read or (here, Control(Kind.TABLE))
        reading = self._people.reading(interaction.user.id)
        request = parse(interaction, reading, self.command_ids, address, control.choice)
        # Personal screens are private. On a public message, such an id is not one that we wrote.
        misplaced = control.kind is Kind.PERSONAL and request.source is Source.PUBLIC
        await self._serve(
            interaction, request, Route(_unknown) if misplaced else self.route(control)
        )

    def read_command(
        self,
        interaction: discord.Interaction,
        *,
        game: str | None = None,
        choice: str = "",
        picks: Picks | None = None,
    ) -> Request:
        """A game's command addresses the table that is open where it is typed."""
        address = Address(self._tables.addressed(interaction.channel_id or 0, game) if game else "")
        reading = self._people.reading(interaction.user.id)
        return parse(
            interaction, reading, self.command_ids, address, choice, picks=picks or {}, game=game
        )

    async def command(
        self, interaction: discord.Interaction, route: Route, request: Request | None = None
    ) -> None:
        await self._serve(interaction, request or self.read_command(interaction), route)

    async def _serve(
        self, interaction: discord.Interaction, request: Request, route: Route
    ) -> None:
        """Awaits nothing before the handler, which thus joins its table's queue in order."""
        words = words_in(request.language, route.locales)
        reply = Reply(interaction, request, words, self._messages, self._hands)
        working_for.set(request.person.id)
        try:
            cooldown = app_commands.Cooldown(limits.PRESSES, limits.PRESS_WINDOW)
            if self._cooldowns.setdefault(request.person.id, cooldown).update_rate_limit():
                raise Refusal("too-fast")
            typed = (pick for picks in request.picks.values() for pick in picks)
            if any(len(pick) > limits.TYPED_LENGTH for pick in typed):
                raise Refusal("too-long", most=limits.TYPED_LENGTH)
            await self._handle(request, reply, route)
        except Exception as error:
            table_id = request.table_id or self._tables.open_in(request.place.channel_id)
            await _explain(request, reply, error, table_id)
        self._outbox.hurry(request.table_id)
        if request.source is Source.PUBLIC and not reply.answered:
            # The changed table may yet be the answer.
            await self._outbox.table_shown(request.table_id)
        await reply.finish()

    async def _handle(self, request: Request, reply: Reply, route: Route) -> None:
        try:
            await route.handler(request, reply)
        except BadControl:
            if self.on_unknown_control and request.source is not Source.COMMAND:
                await self.on_unknown_control(request, reply)
            raise


@cache
def _takes(handler: VerbHandler, arguments: int) -> bool:
    try:
        inspect.signature(handler).bind("request", "reply", *[""] * arguments)
    except TypeError:
        return False
    return True


async def _unknown(_: Request, __: Reply) -> None:
    raise BadControl


async def _explain(request: Request, reply: Reply, error: Exception, table_id: str) -> None:
    try:
        if isinstance(error, Refusal):
            reasons = (r for r in (error, error.__cause__) if isinstance(r, Refusal))
            lines = "\n".join(worded(reply.words, refusal) for refusal in reasons)
            private = request.source in (Source.EPHEMERAL, Source.DIRECT_MESSAGE)
            more = refusals.blocks(reply.words, error, at_table=bool(table_id), beside_hand=private)
            await reply.add(Screen([lines, *more]), Address(table_id))
        else:
            failures.report(request.table_id, "answering", error)
            await reply.tell(reply.words(_apology(error)))
    except Exception as another:
        failures.report(request.table_id, "explaining", another)


def worded(words: Words, refusal: Refusal) -> str:
    details = {k: escaped(v) if isinstance(v, Name) else v for k, v in refusal.details.items()}
    return words(f"refused-{refusal.reason}", **details)


def _apology(error: Exception) -> str:
    if isinstance(error, UnreadableTable):
        return "failed-unreadable"
    if isinstance(error, sqlite3.Error):
        return "failed-storage"
    return "failed-slow" if isinstance(error, TimeoutError) else "failed"
