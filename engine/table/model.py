"""A table: who sits where, the game that they play, and what it waits for."""

from typing import Any, Literal

from msgspec import Struct

from engine.chance import Chance
from engine.game import AnyGame, Habit, Level, Refusal, View

Language = Literal["en", "fr"]
Pace = Literal["live", "relaxed"]
Status = Literal["lobby", "playing", "paused", "over"]
# Nobody is left to play; the bot may not post; Discord will not take the table's message.
PauseCause = Literal["deserted", "blocked", "rejected"]
EndCause = Literal["played", "stopped", "idle", "empty", "too_long", "gone"]
# How someone learns that they are awaited: a ping in the turn's new message, a DM, or a line
# of its own in the channel.
Route = Literal["ping", "dm", "nudge"]
Mover = Literal["person", "habit", "clock", "computer"]


class Moment(Struct, frozen=True):
    # Seconds of play time, which stands still while the bot or Discord is down.
    now: float
    pause_scale: float = 1.0


class Person(Struct, frozen=True):
    id: int
    name: str
    language: Language
    wants_dms: bool = True
    show_for_me: bool = False
    # None leaves it to the pace.
    end_after_show: bool | None = None

    def habits(self, pace: Pace) -> frozenset[Habit]:
        ends = pace == "relaxed" if self.end_after_show is None else self.end_after_show
        wished: dict[Habit, bool] = {"show_for_me": self.show_for_me, "end_after_show": ends}
        return frozenset(habit for habit, on in wished.items() if on)


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # Stored apart, so that forgetting a person touches no game.
    person: Person | None = None
    # Which of the named computers plays here. A seat with neither was a forgotten person's.
    computer: int | None = None
    character: str = ""
    host: bool = False
    away: bool = False
    dms_closed: bool = False
    votes_to_stop: bool = False
    # Decisions missed in a row, and the question of the last one.
    misses: int = 0
    missed: int | None = None

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def takes_dms(self) -> bool:
        return self.person is not None and self.person.wants_dms and not self.dms_closed


class Wait(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One seat's pending decision."""

    seat: int
    question: int
    by_computer: bool = False
    # For a person, when time runs out; for a computer, when it moves. None until the question
    # has been shown, and for someone with no clock.
    due: float | None = None
    remind_at: float | None = None
    reminded: bool = False
    # The latest notification that this wait calls for: its number at this table, and its route.
    alert: int = 0
    route: Route | None = None


class Move(Struct, frozen=True):
    seat: int
    action: Any
    by: Mover


class Sheet(Struct, frozen=True, kw_only=True):
    """The part of a table that is stored as one document."""

    id: str
    guild_id: int
    channel_id: int
    seed: bytes
    options: dict[str, str]
    pace: Pace = "live"
    level: Level = "normal"
    language: Language = "en"
    rematch_of: str | None = None
    status: Status = "lobby"
    cause: Literal[PauseCause, EndCause] | None = None
    seats: tuple[Seat, ...] = ()
    waits: tuple[Wait, ...] = ()
    # A race that has not opened yet, and when it will, once its question has been shown.
    held: bool = False
    opens_at: float | None = None
    closes_at: float | None = None
    # The first turn that the channel's latest message covers; 0 for the lobby.
    chapter: int = 0
    # Counters: notifications, accepted moves, and requests to post the table again.
    alerts: int = 0
    moves: int = 0
    fetches: int = 0


class Table(Sheet, frozen=True, kw_only=True):
    game: AnyGame
    state: Any = None
    # The moves accepted since the table was loaded.
    unsaved: tuple[Move, ...] = ()

    def __repr__(self) -> str:
        # The default would put the seed and every hand in a log.
        return f"<Table {self.id} {self.game.id} {self.status}>"

    @property
    def cannot_be_shown(self) -> bool:
        return self.cause in ("blocked", "rejected")

    @property
    def chance(self) -> Chance:
        return Chance(self.seed)

    def view(self, seat: int | None = None) -> View:
        if self.state is None:
            raise Refusal("table-closed" if self.status == "over" else "not-begun")
        view: View = self.game.view(self.state, seat)
        return view

    def find(self, person_id: int) -> int | None:
        people = (seat.person for seat in self.seats)
        return next((n for n, p in enumerate(people) if p and p.id == person_id), None)

    def seat_of(self, person_id: int) -> int:
        seat = self.find(person_id)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def wait_of(self, seat: int) -> Wait | None:
        return next((wait for wait in self.waits if wait.seat == seat), None)
