"""A table: who sits where, the game that they play, and what it waits for."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from engine.chance import Chance
from engine.game import AnyGame, Level, Refusal, Variant, View
from engine.table.cast import Cast
from engine.table.guesses import Guess
from engine.table.places import Place, PlaceKind

# For the `language` option of a command. The choices that it shows come from the locale folders.
Language = Literal["en", "fr"]
Pace = Literal["live", "relaxed"]
Status = Literal["lobby", "playing", "paused", "over"]
# Nobody is left to play; the bot may not post; Discord will not take the table's message.
PauseCause = Literal["deserted", "blocked", "rejected"]
# "interrupted" is "gone", once the bot is back in the table's channel.
EndCause = Literal["played", "stopped", "idle", "empty", "too_long", "gone", "interrupted"]
Mover = Literal["person", "habit", "clock", "computer"]


class Moment(Struct, frozen=True):
    # Seconds of play time, which stands still while the bot or Discord is down.
    now: float
    pause_scale: float = 1.0


class Person(Struct, frozen=True):
    id: int
    name: str
    language: str
    wants_dms: bool = True
    text_mode: bool = False
    # The value of each preference that a game declares.
    preferences: Mapping[str, str] = {}

    def habits(self, pace: Pace) -> frozenset[str]:
        on = ("on", "auto") if pace == "relaxed" else ("on",)
        return frozenset(name for name, value in self.preferences.items() if value in on)


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # Stored apart, so that forgetting a person touches no game.
    person: Person | None = None
    # Which of the named computers plays here. A seat with neither was a forgotten person's.
    computer: int | None = None
    character: str = ""
    # Grows with the order of joining, which is that of the seats where there are no characters.
    arrival: int = 0
    host: bool = False
    away: bool = False
    votes_to_stop: bool = False
    # Decisions missed in a row, and the question of the last one.
    misses: int = 0
    missed: int | None = None
    # When they last pressed or typed here.
    seen_at: float | None = None
    # The turns that began while its person was away.
    turns_away: int = 0
    # Its person is not the one who began the game.
    taken_over: bool = False
    # Alone with computers, in their first game of its kind.
    first_game: bool = False

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def given_up(self) -> bool:
        """Its owner left on purpose or is no more, rather than missed their moves."""
        return self.computer is None and (self.person is None or (self.away and not self.misses))


class FormerPlayer(NamedTuple):
    """Someone whose seat was taken over, or who was unseated."""

    person_id: int
    name: str
    # None if it was in the lobby.
    seat: int | None = None
    # Whether they began the game, and so are rated for it.
    rated: bool = False


class RatingChange(Struct, frozen=True):
    person_id: int
    rating: int
    change: int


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
    # The seconds after which the safe move is made without a miss, in place of the usual clock.
    auto_move_after: float | None = None
    # They have asked for a hint.
    hinted: bool = False


class Plan(Struct, frozen=True):
    """When a computer will think again, awaited or not. Nothing of it is ever shown."""

    seat: int
    due: float
    # As JSON, the move that it is holding back until then, if any.
    move: str = ""


class Move(Struct, frozen=True):
    seat: int
    action: Any
    by: Mover


class StoredTable(Struct, frozen=True, kw_only=True):
    """The part of a table that is stored as one document."""

    id: str
    guild_id: int
    channel_id: int
    seed: bytes
    options: dict[str, str]
    # The options that nobody chose, and that another one set.
    implied: tuple[str, ...] = ()
    pace: Pace = "live"
    level: Level = "normal"
    language: str = "en"
    # The channel in whose thread it was opened, and which points to it.
    parent_id: int | None = None
    rematch_of: str | None = None
    night_id: str | None = None
    # Someone found this lobby full, so its host is offered a variant with more seats.
    turned_away: bool = False
    status: Status = "lobby"
    cause: Literal[PauseCause, EndCause] | None = None
    seats: tuple[Seat, ...] = ()
    # The `digest` of each person who has lost a seat here, which outlasts their erasure. They are
    # dropped when the table closes.
    gone: tuple[int, ...] = ()
    waits: tuple[Wait, ...] = ()
    plans: tuple[Plan, ...] = ()
    # When the race will open, if it has not yet.
    opens_at: float | None = None
    # Until then the channel stays on how the last turn ended.
    interlude_until: float | None = None
    closes_at: float | None = None
    moves: int = 0
    # How many times someone has asked for the table to be posted again.
    reposts: int = 0


class Table(StoredTable, frozen=True, kw_only=True):
    game: AnyGame
    state: Any = None
    # Stored apart, like those seated.
    former_players: tuple[FormerPlayer, ...] = ()
    cast: Cast = Cast()
    # How many times its row has been written.
    revision: int = 0
    # Empty until the game is over. Stored apart, since they name people.
    rating_changes: tuple[RatingChange, ...] = ()
    guesses: tuple[Guess, ...] = ()
    # The moves accepted since the table was loaded.
    unsaved: tuple[Move, ...] = ()

    def __repr__(self) -> str:
        # The default would put the seed and every hand in a log.
        return f"<Table {self.id} {self.game.id} {self.status}>"

    @property
    def counting_down(self) -> bool:
        return self.opens_at is not None

    @property
    def cannot_be_shown(self) -> bool:
        return self.cause in ("blocked", "rejected")

    @property
    def place(self) -> Place:
        return Place(self.guild_id or None, self.channel_id)

    @property
    def place_kind(self) -> PlaceKind:
        return self.place.kind

    @property
    def variant(self) -> Variant:
        return self.game.variant(self.options)

    @property
    def seat_range(self) -> range:
        """How many may play, with the options chosen."""
        return self.variant.seats

    @property
    def chance(self) -> Chance:
        return Chance(self.seed)

    def view(self, seat: int | None = None) -> View:
        if self.state is None:
            raise Refusal("table-closed" if self.status == "over" else "not-begun")
        return _view(self.game.view, _ByIdentity(self.state), seat)

    def digest(self, person_id: int) -> int:
        """Stands for a person at this table only."""
        return self.chance.fork("person", person_id).below(2**32)

    def find(self, person_id: int) -> int | None:
        people = (seat.person for seat in self.seats)
        return next((n for n, p in enumerate(people) if p and p.id == person_id), None)

    def seat_of(self, person_id: int) -> int:
        seat = self.find(person_id)
        if seat is None:
            room = self.status == "lobby" and len(self.seats) < self.seat_range[-1]
            vacancy = self.status != "over" and any(seat.given_up for seat in self.seats)
            raise Refusal("not-seated" if room or vacancy else "only-watching")
        return seat

    def wait_of(self, seat: int) -> Wait | None:
        return next((wait for wait in self.waits if wait.seat == seat), None)


class _ByIdentity:
    """A state as a key. To compare it by value would take longer than to view it."""

    __slots__ = ("state",)

    def __init__(self, state: object) -> None:
        self.state = state

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.state is self.state


# The rules, the clocks and each screen of one move all ask for the same few views.
@lru_cache(maxsize=128)
def _view(view: Callable[[Any, int | None], View], of: _ByIdentity, seat: int | None) -> View:
    return view(of.state, seat)
