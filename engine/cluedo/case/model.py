"""A case, as it is stored: the deal, the clues, and the chain of reasons that solves it."""

from typing import Literal

from msgspec import Struct

from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card
from engine.cluedo.deduction.position import Clue, Position

# The seat of whoever plays the case.
YOU = 0
# No mark rubs out the one that is there.
Pencil = tuple[Card, Holder, Mark | None]

Reason = Literal[
    # No hand holds the card, so the envelope does.
    "nobody",
    # The other cards of its kind are in hands, so the envelope holds this one.
    "last",
    # The seat showed one of three cards, and lacks the other two.
    "showed",
    # These cards fill the seat's hand, so it holds no other.
    "full",
    # The envelope holds another card of its kind, and the other seats lack this one.
    "only",
    # The seat has no other way to fill its hand.
    "rest",
    # One card of the seat is unknown, and a clue names it among a few: it holds none but these.
    "narrowed",
]
# These say what a seat lacks. The others say what a holder has.
LIMITING: tuple[Reason, ...] = ("full", "narrowed")


class Suggestion(Clue, frozen=True, kw_only=True):
    by: int


class Fact(Struct, frozen=True):
    """With neither a clue nor a step as its source, it is read from your hand."""

    holder: Holder
    card: Card
    has: bool
    # Both count from 0.
    clue: int | None = None
    step: int | None = None


class Step(Struct, frozen=True):
    reason: Reason
    holder: Holder
    cards: tuple[Card, ...]
    # The clue whose unseen answer it uses.
    clue: int | None
    premises: tuple[Fact, ...]

    @property
    def names_envelope(self) -> bool:
        return self.holder is None and self.reason not in LIMITING


class Case(Struct, frozen=True, kw_only=True):
    number: int
    kinds: tuple[tuple[Card, ...], ...]
    hands: tuple[tuple[Card, ...], ...]
    solution: tuple[Card, ...]
    clues: tuple[Suggestion, ...]
    chain: tuple[Step, ...] = ()

    @property
    def position(self) -> Position:
        """All that its player may know."""
        return Position(
            hands=tuple(map(len, self.hands)),
            me=YOU,
            mine=self.hands[YOU],
            suggestions=self.clues,
            kinds=self.kinds,
        )


def weekday(number: int) -> int:
    """Monday is 0, and case 1 fell on a Monday."""
    return (number - 1) % 7
