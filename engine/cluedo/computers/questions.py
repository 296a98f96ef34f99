"""Plays each promising suggestion out in each sampled deal, and values the answers."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cluedo.cards import Card, Trio
from engine.cluedo.computers.evidence import Evidence
from engine.cluedo.computers.outlook import outlook
from engine.cluedo.computers.reading import Belief, shows_first

DEALS = 800
# Of each kind, how many of the envelope's likeliest cards are tried, and how many of one's own.
LIKELIEST = 3
OWN = 2

Small = NDArray[np.int16]


class Question(NamedTuple):
    cards: Trio
    # The chance of winning after it, and the odds that nobody refutes it.
    chance: float
    unrefuted: float


def best_questions(evidence: Evidence, belief: Belief) -> dict[Card, Question]:
    """The best question in each room."""
    random = np.random.default_rng(0)
    belief = belief.thinned(DEALS, random)
    seats = len(evidence.position.hands)
    order = [(evidence.seat + step) % seats for step in range(1, seats)]
    suspects, weapons, rooms = evidence.deck.kinds
    tried = [_promising(evidence, belief, kind, order) for kind in (suspects, weapons)]
    trios = list(product(tried[0], tried[1], rooms))

    # The axes are question and deal.
    steps, kinds = _answers(evidence, belief, (*tried, rooms), order, random)
    answers = steps * len(evidence.deck.kinds) + kinds * (steps < len(order))
    after = outlook(evidence.mode, belief, answers)
    chances = (after.odds * np.maximum(after.guessing, after.waiting)).sum(axis=1)
    unrefuted = ((steps == len(order)) * belief.weights).sum(axis=1)
    # Better questions come later, and so replace the others of their room.
    return {
        trios[at][2]: Question(trios[at], float(chances[at]), float(unrefuted[at]))
        for at in np.argsort(chances, kind="stable").tolist()
    }


def _promising(
    evidence: Evidence, belief: Belief, kind: Sequence[Card], order: list[int]
) -> list[Card]:
    """The envelope's likeliest cards, some that no rival can show, and one that is shown late."""
    deck = evidence.deck
    bits = np.array([[deck.bits[card]] for card in kind], np.int32)

    def odds(place: int) -> dict[Card, float]:
        held = ((belief.hands[place] & bits) != 0) * belief.weights
        return dict(zip(kind, held.sum(axis=1).tolist(), strict=True))

    inside, late = odds(-1), odds(order[-1])
    likeliest = sorted((card for card in kind if inside[card]), key=inside.__getitem__)
    own = [card for card in kind if card in (*evidence.position.mine, *evidence.position.face_up)]
    own.sort(key=lambda card: sum(bool(deck.bits[card] & given) for given in evidence.given))
    blocker = [card for card in kind if late[card] > 0.9]
    return list(dict.fromkeys([*likeliest[-LIKELIEST:], *own[:OWN], *blocker[:1]]))


def _answers(
    evidence: Evidence,
    belief: Belief,
    cards: Sequence[Sequence[Card]],
    order: list[int],
    random: np.random.Generator,
) -> tuple[Small, Small]:
    """How many seats pass, and the kind of card that the next one shows."""
    deck, deals = evidence.deck, len(belief.weights)
    seen = deck.set_of({clue.shown for clue in evidence.position.suggestions if clue.shown})
    # A refuter shows a card that we have seen, or else goes by its own order of the kinds.
    in_order = random.random(deals) < shows_first(evidence)
    turned = np.where(in_order, 0, random.integers(len(cards), size=deals))
    ranks = []
    for at, kind in enumerate(cards):
        bits = np.array([[deck.bits[card]] for card in kind], np.int32)
        passes = np.full((len(kind), deals), len(order))
        for step, seat in enumerate(order):
            passes[(belief.hands[seat] & bits) != 0] = step
        reluctance = (1 + (at + turned) % len(cards)) * ((bits & seen) == 0)
        # Three digits in base 4: the lowest number is the card that gets shown.
        ranks.append(((passes * 4 + reluctance) * 4 + at).astype(np.int16))
    suspects, weapons, rooms = ranks
    pairs = np.minimum(suspects[:, None], weapons)
    lowest = np.minimum(pairs[:, :, None], rooms).reshape(-1, deals)
    return lowest >> 4, lowest & 3  # The first digit and the last.
