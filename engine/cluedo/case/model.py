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
    # Evidence gives the holder so many of its cards, and only so many are left.
    "needed",
    # The holder already has as many as evidence allows, so it lacks these.
    "enough",
]
# These say that a seat has no other cards.
LIMITING: tuple[Reason, ...] = ("full", "narrowed")

EvidenceKind = Literal[
    # The envelope has none of these cards.
    "alibi",
    # A seat has no card of a kind.
    "search",
    # The envelope has one of these cards of a kind.
    "witness",
    # A seat has exactly one of two cards.
    "either",
    # A seat has exactly so many cards of a kind.
    "tally",
    # The envelope has exactly one of two cards of different kinds.
    "rumour",
]
# These take reasoning. The others only cross cards out.
COUNTING: tuple[EvidenceKind, ...] = ("either", "tally", "rumour")


class Evidence(Struct, frozen=True):
    """The holder has between so many and so many of these cards."""

    kind: EvidenceKind
    holder: Holder
    cards: tuple[Card, ...]
    min: int
    max: int


class CasePosition(Position, frozen=True, kw_only=True):
    evidence: tuple[Evidence, ...] = ()

    def numbered_evidence(self) -> dict[int, Evidence]:
        """By its place among the clues, where it follows the suggestions."""
        return dict(enumerate(self.evidence, len(self.suggestions)))

    def kind_of(self, card: Card) -> tuple[Card, ...]:
        return next(kind for kind in self.kinds if card in kind)

    def ruled_out_by(self, evidence: Evidence) -> tuple[Card, ...]:
        """What it says outright that its holder lacks."""
        if evidence.kind == "witness":
            return tuple(c for c in self.kind_of(evidence.cards[0]) if c not in evidence.cards)
        return () if evidence.max else evidence.cards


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
    # The clue whose unseen answer, or whose count, it uses.
    clue: int | None
    premises: tuple[Fact, ...]

    @property
    def names_envelope(self) -> bool:
        return self.holder is None and self.reason != "enough"


class Case(Struct, frozen=True, kw_only=True):
    number: int
    kinds: tuple[tuple[Card, ...], ...]
    hands: tuple[tuple[Card, ...], ...]
    solution: tuple[Card, ...]
    clues: tuple[Suggestion, ...]
    chain: tuple[Step, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    # Who the other detectives are. Cases without evidence all have the same.
    cast: int = 0

    def held_by(self, holder: Holder) -> tuple[Card, ...]:
        return self.solution if holder is None else self.hands[holder]

    @property
    def position(self) -> CasePosition:
        """All that its player may know."""
        return CasePosition(
            hands=tuple(map(len, self.hands)),
            me=YOU,
            mine=self.hands[YOU],
            suggestions=self.clues,
            kinds=self.kinds,
            evidence=self.evidence,
        )


def weekday(number: int) -> int:
    """Monday is 0, and case 1 fell on a Monday."""
    return (number - 1) % 7
