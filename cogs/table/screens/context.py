"""A table as one reader sees it at one moment: all that the shared screens are drawn from."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

import discord
from msgspec.structs import replace

from cogs.table import channels
from cogs.table.presenter import AnyPresenter, Scene, Sitter
from cogs.table.screens import names
from cogs.ui.custom_id import Address
from cogs.ui.screen import Button, Control, Kind
from cogs.ui.text import timestamp
from cogs.ui.words import Words
from engine.game import View
from engine.table import clocks, coaching
from engine.table.model import Table
from service import threads
from service.clock import PlayClock

P = ParamSpec("P")
T = TypeVar("T")


def verb(name: str, *arguments: object) -> Control:
    """A control that every table offers."""
    return Control.of(Kind.TABLE, name, *arguments, lasting=True)


def hand_button(words: Words) -> Button:
    # Its own choice, since a game may put another way to the hand on the same message.
    return Button(words("button-hand"), Control(Kind.HAND, "mine", lasting=True))


def menu_button(words: Words) -> Button:
    return Button(words("button-menu"), verb("menu"))


def rules_button(words: Words) -> Button:
    return Button(words("button-rules"), verb("rules"))


def replay_button(words: Words) -> Button:
    return Button(words("button-replay"), verb("replay"))


def review_button(words: Words) -> Button:
    return Button(words("button-review"), verb("review"), emoji="📈")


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
        table, seat = self.table, self.view.seat if self.view else None
        reader = None if seat is None else table.seats[seat].person
        return Scene(
            self.view,
            self.words,
            self.sitters,
            table_words=self.presenter.words_at(table, table.language),
            habits=reader.habits(table.pace) if reader else frozenset(),
            interlude=table.interlude_until is not None,
            counting_down=table.counting_down,
            hinted=any(wait.hinted and wait.seat == seat for wait in table.waits),
        )

    @property
    def address(self) -> Address:
        return Address(self.table.id, None if self.view is None else self.view.question)

    @property
    def title(self) -> str:
        return f"{self.presenter.emoji} {self.words('title')}"

    async def draw(self, screen: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Makes a private screen. A quick one costs less than the trip to the screens' thread."""
        coached = coaching.pupil(self.table) is not None
        if coached or (self.view and self.presenter.may_be_slow(self.view)):
            return await threads.play(screen, *args, **kwargs)
        return screen(*args, **kwargs)

    def names(self, seats: Iterable[int]) -> str:
        return self.words.join(self.sitters[seat].name for seat in seats)

    def ids(self, seats: Iterable[int]) -> list[int]:
        people = (self.table.seats[seat].person for seat in seats)
        return [person.id for person in people if person]

    def mentions(self, seats: Iterable[int]) -> str:
        """The screen must list their `ids` among its own `mentions`."""
        return " ".join(f"<@{id}>" for id in self.ids(seats))

    def called(self, seats: Iterable[int]) -> str:
        """Those who are there by a mention, and the others by name."""
        return self.words.join(
            self.mentions([seat]) if self.table.seats[seat].present else self.sitters[seat].name
            for seat in seats
        )

    def turn_name(self, turn: int) -> str:
        """Such as "turn 3", or "round 3" where everyone plays at once."""
        return self.words(
            "round-name" if self.scene.view.player is None else "turn-name", turn=turn
        )

    def timestamp(self, play_time: float) -> str:
        return timestamp(play_time + self.lost_time)

    def timestamp_after(self, play_time: float) -> str:
        """Rounded up, so that whoever waits for the time shown is never early."""
        return timestamp(math.ceil(play_time + self.lost_time))


@dataclass(frozen=True)
class ContextBuilder:
    client: discord.Client
    clock: PlayClock
    # By game id.
    presenters: Mapping[str, AnyPresenter]

    def build(self, table: Table, language: str, seat: int | None = None) -> ScreenContext:
        presenter = self.presenters[table.game.id]
        view = None if table.state is None else table.view(seat)
        # A screen tells the deadlines that showing it will start.
        table = clocks.start(table, table, self.clock.moment())
        blind = replace(table, state=None, seed=b"", plans=(), unsaved=())
        words = presenter.words_at(blind, language)
        sitters = names.sitters(table.seats, words)
        place = (
            channels.name(self.client, table) if table.place_kind.shared else words("solo-place")
        )
        return ScreenContext(blind, view, presenter, words, sitters, place, self.clock.lost())
