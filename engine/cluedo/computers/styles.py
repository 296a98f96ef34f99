"""The ways in which players choose what to name, and how well each explains a rival's choices."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cluedo.computers.evidence import Deck
from engine.cluedo.deduction.bits import CardSet
from engine.cluedo.deduction.sampling import CardSets, Floats
from engine.cluedo.edition import MOST_OF_A_KIND


class Style(NamedTuple):
    prior: float
    # The odds of naming its own card, when it has one of that kind: while four or more cards of
    # that kind could be in the envelope, with two or three left, and once it has found the one.
    bluffs: tuple[float, float, float]
    # Next to a card that could be in the envelope, how readily it names one that it could have
    # ruled out, and one that it has seen.
    ruled_out: float
    seen: float
    # How quickly it turns what it could know into a win.
    pace: float
    # The odds that it does not accuse when it could be sure.
    overlooks: float


# Counted in simulated games, but for the last two, which allow for people.
STYLES = {
    "casual": Style(0.12, (0.005, 0.005, 0.005), 1.0, 0.01, 0.2, 0.8),
    "careful": Style(0.18, (0.005, 0.005, 0.01), 0.01, 0.002, 0.8, 0.02),
    "bluffer": Style(0.22, (0.21, 0.27, 0.3), 0.015, 0.003, 0.8, 0.02),
    "sharp": Style(0.22, (0.42, 0.05, 0.96), 0.03, 0.04, 1.0, 0.02),
    "direct": Style(0.1, (0.12, 0.04, 0.85), 0.06, 0.06, 1.0, 0.02),
    "secretive": Style(0.08, (0.55, 0.5, 0.85), 0.1, 0.05, 1.0, 0.02),
    "erratic": Style(0.08, (0.3, 0.3, 0.4), 0.6, 0.3, 0.5, 0.3),
}
_PRIOR, _BLUFFS, _RULED_OUT, _SEEN, _PACE, OVERLOOKS = (
    np.array(column, np.float32) for column in zip(*STYLES.values(), strict=True)
)
# A style's odds of bluffing, for each number of candidates that a kind can have.
_BLUFFS_BY_CANDIDATES = _BLUFFS[:, [2, 2, 1, 1] + [0] * (MOST_OF_A_KIND - 3)]
# The odds that all the rivals play in one style, as computers and old friends do.
ALIKE = 0.6
# With dice, the share of rooms that are named for want of a better one.
WALKED = 0.15


class Choice(NamedTuple):
    """A suggestion, and what its maker knew at the time, in each deal."""

    named: CardSet
    seen: CardSets
    candidates: CardSets


def likelihoods(deck: Deck, hand: CardSets, choices: Sequence[Choice], dice: bool) -> Floats:
    """For each style and each deal, the odds that a player would have made these choices."""
    if not choices:
        return np.ones((len(STYLES), len(hand)))
    kinds = deck.kind_sets
    # The axes are style, choice, kind and deal.
    named = np.array([it.named for it in choices], np.int32)[:, None, None] & kinds
    seen = np.array([it.seen for it in choices])[:, None] & kinds
    candidates = np.array([it.candidates for it in choices])[:, None] & kinds
    own = hand & kinds
    groups = (candidates, kinds & ~(seen | candidates), seen & ~own)
    sizes = [np.bitwise_count(group).astype(np.float32) for group in groups]
    picked = [((group & named) != 0).astype(np.float32) for group in groups]
    owned = np.bitwise_count(own).astype(np.float32)

    ruled_out, shown = _RULED_OUT[:, None, None, None], _SEEN[:, None, None, None]
    bluffs = _BLUFFS_BY_CANDIDATES.take(np.bitwise_count(candidates), axis=1) * np.minimum(owned, 1)
    honest = picked[0] + ruled_out * picked[1] + shown * picked[2]
    honest /= sizes[0] + ruled_out * sizes[1] + shown * sizes[2]
    odds = honest + bluffs * (((own & named) != 0) / np.maximum(owned, 1) - honest)
    if dice:
        odds[:, :, -1] = (1 - WALKED) * odds[:, :, -1] + WALKED / len(deck.kinds[-1])
    found: Floats = odds.prod(axis=2).prod(axis=1, dtype=np.float64)
    return found


def posterior(weights: Floats, rivals: Sequence[Floats]) -> tuple[Floats, list[float]]:
    """By Bayes' rule, from each rival's likelihoods: each deal's weight, and each rival's pace."""
    # The axes are rival, style and deal. Scaling each rival's part keeps the products in range.
    fits, prior = np.array([it / it.max() for it in rivals]), _PRIOR[:, None]
    any_style = (prior * fits).sum(axis=1, keepdims=True)
    unlike = fits / any_style * any_style.prod(axis=0)
    joint = weights * prior * (ALIKE * fits.prod(axis=0) + (1 - ALIKE) * unlike)
    joint /= joint[0].sum()
    return joint[0].sum(axis=0), (joint.sum(axis=2) * _PACE).sum(axis=1).tolist()


def rough_likelihoods(hands: CardSets, named: Sequence[CardSet], share: float) -> Floats:
    """A cheap guide for drawing hands, from how many of the cards named a hand would hold.

    `share` is how many it would hold by chance.
    """
    cards = sum(map(int.bit_count, named))
    held = np.arange(cards + 1)[:, None]
    # Four hands in five have a card of a given kind to bluff with. The floor keeps bluffs drawn.
    bluffs = np.maximum(_BLUFFS[:, 0] * 0.8, 0.03).astype(np.float64)
    by_held = (bluffs / share) ** held * ((1 - bluffs) / (1 - share)) ** (cards - held)
    counts = np.zeros(len(hands), np.intp)
    for cards_named in named:
        counts += np.bitwise_count(hands & cards_named)
    found: Floats = (by_held * _PRIOR).sum(axis=1)[counts]
    return found
