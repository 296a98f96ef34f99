"""A table as one reader sees it at one moment: all that the shared screens are drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord
from msgspec.structs import replace

from cogs.table import places
from cogs.table.presenter import AnyPresenter, Scene, Sitter
from cogs.ui.custom_id import Address
from cogs.ui.screen import Button, Control, Kind
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words
from engine.game import View
from engine.table import clocks
from engine.table.model import Seat, Table
from service.clock import PlayClock

COMPUTER_EMOJI = "🤖"


def verb(name: str, *arguments: object) -> Control:
    """A control that every table offers."""
    return Control.of(Kind.TABLE, name, *arguments, lasting=True)


def rules_button(words: Words) -> Button:
    return Button(words("button-rules"), verb("rules"), emoji="📖")


def review_button(words: Words) -> Button:
    return Button(words("button-review"), verb("review"), "primary", "📈")


@dataclass(frozen=True)
class ScreenContext:
    # Without its state or its seed: the game is known only through `view`.
    table: Table
    view: View | None
    presenter: AnyPresenter
    words: Words
    sitters: tuple[Sitter, ...]
    place: str
    lost_time: float

    @property
    def scene(self) -> Scene[Any]:
        return Scene(self.view, self.words, self.sitters, self.presenter.words(self.table.language))

    @property
    def address(self) -> Address:
        return Address(self.table.id, None if self.view is None else self.view.question)

    @property
    def title(self) -> str:
        return f"{self.presenter.emoji} {self.words('title')}"

    def mention(self, seat: int) -> str:
        person = self.table.seats[seat].person
        return f"<@{person.id}>" if person else self.sitters[seat].name

    def timestamp(self, play_time: float) -> str:
        return f"<t:{round(play_time + self.lost_time)}:R>"


@dataclass(frozen=True)
class ContextBuilder:
    client: discord.Client
    clock: PlayClock
    # By game id.
    presenters: Mapping[str, AnyPresenter]

    def build(self, table: Table, language: str, seat: int | None = None) -> ScreenContext:
        presenter = self.presenters[table.game.id]
        words = presenter.words(language)
        view = None if table.state is None else table.view(seat)
        # A screen tells the deadlines that showing it will start.
        table = clocks.start(table, table, self.clock.moment())
        sitters = tuple(_sitter(seat, words) for seat in table.seats)
        place = places.name(self.client, table)
        blind = replace(table, state=None, seed=b"", unsaved=())
        return ScreenContext(blind, view, presenter, words, sitters, place, self.clock.lost())


def _sitter(seat: Seat, words: Words) -> Sitter:
    if seat.person:
        return Sitter(escaped(seat.person.name), plain(seat.person.name))
    if seat.computer is None:
        return Sitter(words("forgotten"), words("forgotten"))
    name = words(f"computer-{seat.computer}")
    return Sitter(f"{COMPUTER_EMOJI}\u00a0{name}", name, computer=True)
