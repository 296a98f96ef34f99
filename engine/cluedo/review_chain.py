"""Finds a short chain of plain reasons why a card must be in the envelope.

The solver knows what is certain but not why. This reasons as a person would, keeping for each fact
the shortest proof that it has met. It may miss a proof; what it finds is sound.
"""

from collections.abc import Iterable
from itertools import product
from typing import Literal, NamedTuple

from engine.cluedo.cards import Card
from engine.cluedo.edition import Edition
from engine.cluedo.view import CluedoView

# In lines to read.
LONGEST = 7

Reason = Literal[
    # The detective held the cards.
    "held",
    # The cards lay face up.
    "face-up",
    # The seat showed the detective the card.
    "shown",
    # The seats passed on the cards.
    "passed",
    # The seat showed somebody a card, which can only have been this one.
    "inferred",
    # The cards are the seat's whole hand.
    "full",
    # Nobody held the card.
    "nobody",
    # The card is the last of its kind.
    "last",
]
# These rest on no other step, so they come first. Each of the first three is told in one line.
_SEEN: tuple[Reason, ...] = ("held", "face-up", "shown", "passed")


class Step(NamedTuple):
    reason: Reason
    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    # Which of the view's `turns`, from 1, has the suggestion that is used; 0 if none is.
    turn: int = 0


# Each step follows from those before it.
Proof = tuple[Step, ...]
# Whether a seat holds a card.
Fact = tuple[int, Card, bool]


def chain(view: CluedoView, seat: int, turns: int, card: Card) -> Proof:
    """From what a seat saw in the first turns of a finished game. Empty if none is short enough."""
    reasoner = _Reasoner(view, seat, turns)
    seats = range(len(view.hand_sizes))
    (kind,) = (kind for kind in view.edition.kinds if card in kind)
    proofs = (
        _joined(Step("nobody", (), (card,)), (reasoner.lacks(other, card) for other in seats)),
        _joined(Step("last", (), (card,)), (reasoner.placed(c) for c in kind if c != card)),
    )
    best = min(filter(None, proofs), key=_length, default=())
    return _tidied(view.edition, best) if _length(best)[0] <= LONGEST else ()


class _Reasoner:
    def __init__(self, view: CluedoView, me: int, turns: int) -> None:
        assert view.hands
        self._cards, self._sizes = view.edition.cards, view.hand_sizes
        self._face_up = view.face_up
        self._proofs: dict[Fact, Proof] = {}
        # The last turn in which a seat showed one of three cards, unseen.
        self._hidden: dict[tuple[int, tuple[Card, ...]], int] = {}
        for card in view.edition.cards:
            if card in view.hands[me]:
                self._place(me, card, (Step("held", (me,), (card,)),))
            else:
                self._learn((me, card, False), ())
        for seat, card in product(range(len(self._sizes)), view.face_up):
            self._learn((seat, card, False), self.placed(card))
        for number, turn in enumerate(view.turns, 1):
            said = turn.suggestion
            if not said or (turn.round or number) > turns or not turn.has_reached(me, turns):
                continue
            # The latest pass is kept, as the suggestion that settles a card usually holds several.
            for seat, card in product(set(said.passed) - {me}, said.cards):
                self._proofs[seat, card, False] = (Step("passed", (seat,), (card,), number),)
            if said.refuter is None or said.refuter == me:
                continue
            if said.shown and turn.player == me:
                shown = Step("shown", (said.refuter,), (said.shown,), number)
                self._place(said.refuter, said.shown, (shown,))
            else:
                self._hidden[said.refuter, said.cards] = number
        before = None
        while before != self._proofs:
            before = dict(self._proofs)
            self._name_hidden_cards()
            self._close_full_hands()

    def lacks(self, seat: int, card: Card) -> Proof | None:
        return self._proofs.get((seat, card, False))

    def placed(self, card: Card) -> Proof | None:
        if card in self._face_up:
            return (Step("face-up", (), (card,)),)
        proofs = (self._proofs.get((seat, card, True)) for seat in range(len(self._sizes)))
        return next(filter(None, proofs), None)

    def _name_hidden_cards(self) -> None:
        for (seat, cards), number in self._hidden.items():
            for card in cards:
                others = (self.lacks(seat, other) for other in cards if other != card)
                self._place(seat, card, _joined(Step("inferred", (seat,), (card,), number), others))

    def _close_full_hands(self) -> None:
        for seat, size in enumerate(self._sizes):
            hand = tuple(card for card in self._cards if (seat, card, True) in self._proofs)
            if len(hand) == size:
                premises = (self._proofs[seat, card, True] for card in hand)
                proof = _joined(Step("full", (seat,), hand), premises)
                for card in self._cards:
                    if card not in hand:
                        self._learn((seat, card, False), proof)

    def _place(self, seat: int, card: Card, proof: Proof | None) -> None:
        for other in range(len(self._sizes)):
            self._learn((other, card, other == seat), proof)

    def _learn(self, fact: Fact, proof: Proof | None) -> None:
        known = self._proofs.get(fact)
        if proof is not None and (known is None or _length(proof) < _length(known)):
            self._proofs[fact] = proof


def _joined(conclusion: Step, premises: Iterable[Proof | None]) -> Proof | None:
    steps: dict[Step, None] = {}
    for premise in premises:
        if premise is None:
            return None
        steps |= dict.fromkeys(premise)
    return (*steps, conclusion)


def _length(proof: Proof) -> tuple[int, int]:
    """In lines to read, and then in steps."""
    lines = {
        (step.reason, step.turn * (step.reason == "passed")) if step.reason in _SEEN else step
        for step in proof
    }
    return len(lines), len(proof)


def _tidied(edition: Edition, proof: Proof) -> Proof:
    """What was seen comes first, with the cards held, and the passes of one turn, as one step."""
    seen = []
    for reason in _SEEN:
        for turn in sorted({step.turn for step in proof if step.reason == reason}):
            alike = [step for step in proof if (step.reason, step.turn) == (reason, turn)]
            seats = sorted({seat for step in alike for seat in step.seats})
            cards = edition.in_order({step.cards[0] for step in alike})
            seen.append(Step(reason, tuple(seats), cards, turn))
    return (*seen, *(step for step in proof if step.reason not in _SEEN))
