"""A sharp rival: it reasons exactly, reads nothing into what others name, and often bluffs.

It tries every question on sampled deals, and asks the one that should leave the least doubt.
"""

from functools import lru_cache

import numpy as np

from benchmarks.rivals.route import route
from engine.chance import Chance
from engine.cluedo.actions import Accuse, Action, End, Suggest
from engine.cluedo.cards import Card
from engine.cluedo.deduction.bounded import estimate_solutions
from engine.cluedo.deduction.position import Position, position_of
from engine.cluedo.deduction.puzzle import Puzzle
from engine.cluedo.deduction.sampling import Floats, sample
from engine.cluedo.habits import discreet_show
from engine.cluedo.standard import CARDS, ROOMS, SUSPECTS, WEAPONS
from engine.cluedo.view import CluedoView

DEALS = 300
# The bits that it would give up to name a card of its own.
BLUFF = 0.05
# It ends its turn with an accusation at these odds or better.
GAMBLE = 0.5


def play(view: CluedoView, chance: Chance) -> Action:
    if view.showable:
        return discreet_show(view)
    position = position_of(view)
    guess, odds = _best_guess(position)
    may_gamble = view.phase in ("end", "pick") and len(view.contenders) > 1
    if odds == 1 or (may_gamble and odds >= GAMBLE):
        return Accuse(*guess)
    if view.phase == "end":
        return End()

    worth = _worth(position)
    by_room = dict(zip(ROOMS, worth.max(axis=(0, 1)).tolist(), strict=True))
    if view.phase == "pick":
        room = max(by_room, key=by_room.__getitem__)
    elif view.phase != "suggest" and (move := route(view, by_room)):
        return move
    else:
        room = view.place
    suspect, weapon = divmod(int(worth[:, :, ROOMS.index(room)].argmax()), len(WEAPONS))
    return Suggest(SUSPECTS[suspect], WEAPONS[weapon], room=room if view.phase == "pick" else None)


@lru_cache(maxsize=4)
def _best_guess(position: Position) -> tuple[tuple[Card, ...], float]:
    deals = estimate_solutions(position).deals
    guess = max(deals, key=deals.__getitem__)
    return guess, deals[guess] / sum(deals.values())


@lru_cache(maxsize=4)
def _worth(position: Position) -> Floats:
    """For each suspect, weapon and room, the bits that asking should tell, and its bonus."""
    random = np.random.default_rng(len(position.suggestions))
    shape, seats = (len(SUSPECTS), len(WEAPONS), len(ROOMS)), len(position.hands)
    deals = sample(Puzzle(position), DEALS, random)
    if deals is None:
        return random.random(shape)
    hands, weights = deals
    cards = 1 << np.arange(len(CARDS))[:, None]

    # The answer is the card of the first seat to hold any: one shown before, or else at random.
    passes = np.full((len(CARDS), len(weights)), seats)
    for step in range(1, seats):
        passes[(hands[((position.me or 0) + step) % seats] & cards) != 0] = step
    seen = {clue.shown for clue in position.suggestions}
    liking = random.integers(1, 16, passes.shape) * [[card not in seen] for card in CARDS]
    kinds = np.repeat(range(3), shape)[:, None]
    ranks = np.where(passes < seats, (passes * 16 + liking) * 4 + kinds, seats * 64)
    suspects, weapons, rooms = np.split(ranks.astype(np.int16), np.cumsum(shape[:2]))
    first = np.minimum(np.minimum(suspects[:, None], weapons)[:, :, None], rooms)
    first = first.reshape(-1, len(weights))
    answers = ((first >> 6) - 1) * 3 + (first & 3)

    cells = answers + np.arange(len(answers))[:, None] * (3 * seats)
    size, tiled = len(answers) * 3 * seats, np.tile(weights, len(answers))
    bits = np.zeros(len(answers))
    for kind in (SUSPECTS, WEAPONS, ROOMS):
        inside = hands[-1] & sum(1 << CARDS.index(card) for card in kind)
        found, which = np.unique(inside, return_inverse=True)
        if len(found) > 1:
            joint = np.bincount((cells + which * size).ravel(), tiled, size * len(found))
            joint = joint.reshape(len(found), len(answers), -1)
            apart = joint.sum(axis=0) * joint.sum(axis=2, keepdims=True)
            bits += (joint * np.log2((joint + 1e-12) / (apart + 1e-12))).sum(axis=(0, 2))
    own = np.split(np.isin(CARDS, position.mine) * BLUFF, np.cumsum(shape[:2]))
    worth: Floats = bits.reshape(shape) + own[0][:, None, None] + own[1][:, None] + own[2]
    return worth
