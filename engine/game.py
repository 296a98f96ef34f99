"""What a game's rules provide, so that a table can carry it without knowing which it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from engine.chance import Chance

Level = Literal["easy", "normal", "expert"]
# A stand-in keeps an absent person's seat warm: it never accuses or spends a special card.
Mind = Level | Literal["stand_in"]
# The habits that any game may follow without declaring them among its `preferences`.
Habit = Literal["show_for_me", "end_after_show"]
Options = Mapping[str, str]
# A preference set to "auto" is on at a relaxed table, and off at a live one.
Switch = Literal["on", "off", "auto"]


class Name(str):
    """Among a refusal's details, what a person chose to be called: text, never markup."""


class Refusal(Exception):
    """A move that cannot be made. Its reason and details hold nothing the mover may not know."""

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    # Each seat's place, from 1. Equals share one.
    places: tuple[int, ...]


class View(Struct, frozen=True, kw_only=True):
    """What one seat, or the public, may know. Each game adds its own fields."""

    # None for the public.
    seat: int | None
    # From 1. Each turn, or round, has its own message.
    turn: int
    # Whose turn it is; None in a round that belongs to everyone.
    player: int | None
    # Grows when earlier buttons must stop working. Answers given side by side share a question.
    question: int
    awaited: tuple[int, ...]
    # The seats that can still win.
    contenders: tuple[int, ...]
    outcome: Outcome | None
    # Grows with each secret or secret question for this seat, which is then sent a DM.
    news: int = 0
    # For a race: the seconds between showing this question and accepting answers to it.
    countdown: float = 0.0
    # The seconds for which the last turn's end is shown before this question. Moves are accepted.
    interlude: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Variant:
    """What one value of an option changes about the table itself."""

    seats: range
    characters: tuple[str, ...] = ()
    # The options, the table's `pace` among them, that can have only one value with it.
    fixed: Options = field(default_factory=dict)
    # Whether the table stays one message, so that no new one pushes an open hand out of sight.
    one_message: bool = False
    # The seconds left to the last person awaited, once all the others have answered.
    last_call: float | None = None
    # Whether an action is one that anyone may make at any moment, and so a race. A computer holds
    # it back for a person's reaction time: some seconds between these bounds, by its level.
    is_race: Callable[[Any], bool] | None = None
    reaction: Mapping[Level, tuple[float, float]] = field(default_factory=dict)


S = TypeVar("S")
A = TypeVar("A")
V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, A, V]):
    """A game as pure functions of an immutable state `S`, an action `A` and a view `V`."""

    id: str
    seats: range
    # The characters on offer, in playing order. Without any, seats are in order of joining.
    characters: tuple[str, ...] = ()
    # A table's options and a person's preferences, each with its values, the default first.
    options: Mapping[str, tuple[str, ...]]
    preferences: Mapping[str, tuple[Switch, ...]] = field(default_factory=dict)
    # By option and value: each takes the place of `seats` and `characters`. Where several are
    # chosen together, the first listed applies, with the seats of the last.
    variants: Mapping[tuple[str, str], Variant] = field(default_factory=dict)
    # Choosing this value of this option sets those others too, unless they are chosen with it.
    implies: Mapping[tuple[str, str], Options] = field(default_factory=dict)
    # What a game night chooses in place of the defaults, so that several games fit an evening.
    night_options: Options = field(default_factory=dict)
    # How long a live game usually takes, given its options and its number of seats.
    usual_minutes: Callable[[Options, int], float] = lambda options, seats: 10
    # The msgspec types under which states and actions are stored.
    state_type: type[S]
    action_type: Any

    # Deals a game, given each seat's character ("" where the game has none).
    start: Callable[[Options, Sequence[str], Chance], S]
    # The only way that a state changes in play. Raises Refusal. Always gets the table's root
    # Chance, so it forks it before drawing.
    apply: Callable[[S, int, A, Chance], S]
    # Ends the game where it stands, with no winner.
    abandon: Callable[[S], S]
    # The only way out of a state, and so the only keeper of secrets. Called often: keep it cheap.
    view: Callable[[S, int | None], V]
    # The `turn` of a state's views. Give it if a view takes longer as the game goes on, since a
    # replay asks after every move.
    turn: Callable[[S], int] | None = None

    # Every move open to the view's seat.
    actions: Callable[[V], Sequence[A]]
    # The move made for an awaited seat whose time has run out. It ends that seat's wait.
    safe_action: Callable[[V], A]
    # A computer's move for an awaited seat or, where moves can be races, for any contender.
    think: Callable[[V, Mind, Chance], A]
    # The move that an awaited person's habits (the preferences that are on) make for them, if any.
    by_habit: Callable[[V, frozenset[Any]], A | None] = lambda view, habits: None
    # At a live table, the seconds of silence after which an awaited person's safe move is made
    # without a miss, given their preferences. Any press of theirs brings the usual clock back.
    auto_move_after: Callable[[V, Mapping[str, str]], float | None] = lambda view, preferences: None

    @property
    def default_options(self) -> dict[str, str]:
        return {name: values[0] for name, values in self.options.items()}

    def offered(self, options: Options) -> dict[str, str]:
        """Those of these options that this game has."""
        return {name: value for name, value in options.items() if name in self.options}

    def variant(self, options: Options) -> Variant:
        chosen = [it for (name, value), it in self.variants.items() if options.get(name) == value]
        if len(chosen) > 1:
            return replace(chosen[0], seats=chosen[-1].seats)
        return chosen[0] if chosen else self._usual_variant

    @property
    def all_characters(self) -> tuple[str, ...]:
        every = (self.characters, *(variant.characters for variant in self.variants.values()))
        return tuple(dict.fromkeys(character for offered in every for character in offered))

    @cached_property
    def _usual_variant(self) -> Variant:
        return Variant(seats=self.seats, characters=self.characters)


AnyGame = Game[Any, Any, Any]
