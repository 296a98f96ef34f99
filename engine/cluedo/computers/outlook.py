"""Where the expert would stand after each answer to each question."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cluedo.cards import Trio
from engine.cluedo.computers import race
from engine.cluedo.computers.reading import Belief
from engine.cluedo.deduction.bits import singles
from engine.cluedo.deduction.sampling import Floats
from engine.cluedo.modes import Mode

# So many of the likeliest envelopes are followed whole. The rest are followed card by card.
FOLLOWED = 12
# A sample proves nothing, even if all its deals agree.
NEARLY_SURE = 0.99
# Keeps a logarithm or a quotient finite.
TINY = 1e-9


class Outlook(NamedTuple):
    """Each has a row for each question and a column for each answer."""

    # The odds of that answer, then the chance of winning by accusing at once, and by not doing so.
    odds: Floats
    guessing: Floats
    waiting: Floats


def outlook(mode: Mode, belief: Belief, answers: NDArray[np.int16]) -> Outlook:
    """`answers` has a row for each question and a column for each deal."""
    shape = len(answers), int(answers.max()) + 1
    cells = np.arange(shape[0])[:, None] * shape[1] + answers
    size = shape[0] * shape[1]
    weights = np.tile(belief.weights, shape[0])

    def split(groups: NDArray[np.integer]) -> Floats:
        """The weight of each group of deals, within each answer."""
        count = int(groups.max()) + 1
        at = (cells + groups.astype(np.intp) * size).ravel()
        sums = np.bincount(at, weights, count * size)
        return np.asarray(sums, float).reshape(count, *shape)

    envelopes = belief.hands[-1]
    _, which = np.unique(envelopes, return_inverse=True)
    rank = np.argsort(np.argsort(-np.bincount(which, belief.weights)))
    whole = split(np.minimum(rank[which], FOLLOWED))
    odds = whole.sum(axis=0)
    total = odds + TINY**2

    bits, by_cards = np.zeros(shape), np.ones(shape)
    for cards in envelopes & belief.deck.kind_sets:
        if cards.min() != cards.max():
            shares = split(np.unique(cards, return_inverse=True)[1]) / total
            bits -= (shares * np.log2(shares + TINY)).sum(axis=0)
            by_cards *= shares.max(axis=0)
    guessing = np.maximum(whole[:FOLLOWED].max(axis=0) / total, by_cards).clip(TINY)

    survival = np.bincount(cells.ravel(), weights * np.tile(belief.survival, shape[0]), size)
    survives = (survival.reshape(shape) / total).clip(TINY, 1 - TINY)
    return Outlook(odds, guessing, race.chance(mode, belief.pace, bits, survives))


def by_waiting(mode: Mode, belief: Belief) -> float:
    """The chance of winning for a seat that ends its turn as things stand."""
    no_question = np.zeros((1, len(belief.weights)), np.int16)
    return float(outlook(mode, belief, no_question).waiting.item())


def best_guess(belief: Belief) -> tuple[Trio, float]:
    envelopes, which = np.unique(belief.hands[-1], return_inverse=True)
    odds = np.bincount(which, belief.weights)
    cards = singles(int(envelopes[odds.argmax()]))
    suspect, weapon, room = (belief.deck.cards[card.bit_length() - 1] for card in cards)
    return (suspect, weapon, room), min(float(odds.max()), NEARLY_SURE)
