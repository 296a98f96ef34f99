"""The best suggestion in each room: the one whose answer should tell most about the envelope.

The estimate takes each card's odds from the solver, and treats the three cards as independent.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import log2
from typing import NamedTuple

from engine.chance import Chance
from engine.cluedo.actions import Suggest
from engine.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card
from engine.cluedo.deduction.solver import ENVELOPE, Deduction
from engine.cluedo.view import CluedoView

# The bonus for naming a card of one's own, which misleads rivals and gives them nothing.
BLUFF = 0.02


class Question(NamedTuple):
    bits: float
    suggestion: Suggest


class _Lead(NamedTuple):
    """What is believed of one card. Cards that are alike make the same lead."""

    mine: bool
    # For each rival in the order of asking, if those before it have passed: the odds that it holds
    # the card, and that the envelope does. `inside` ends with the odds after everyone has passed.
    held: tuple[float, ...]
    inside: tuple[float, ...]
    # The doubt about this kind of card now, and if this one were ruled out.
    doubt: float
    doubt_without: float

    def gain(self, inside: float) -> float:
        """The bits learnt if the card's odds of being in the envelope came to this."""
        outside = 1 - inside
        return self.doubt - entropy(inside) - entropy(outside) - outside * self.doubt_without


def entropy(odds: float) -> float:
    """One outcome's part of the doubt, in bits."""
    return -odds * log2(odds) if odds > 0 else 0.0


def best_questions(
    view: CluedoView, belief: Deduction, rooms: Sequence[Card], chance: Chance
) -> dict[Card, Question]:
    """Suspects, weapons and rooms are shuffled, so that ties betray nothing."""

    def leads(kind: Sequence[Card], cards: Iterable[Card]) -> dict[Card, _Lead]:
        return {card: _lead(view, belief, kind, card) for card in chance.shuffled(cards)}

    suspects = {lead: card for card, lead in leads(SUSPECTS, SUSPECTS).items()}
    weapons = {lead: card for card, lead in leads(WEAPONS, WEAPONS).items()}
    room_leads = leads(ROOMS, rooms)
    best = {}
    for room in set(room_leads.values()):
        bits = {pair: _worth(*pair, room) for pair in product(suspects, weapons)}
        suspect, weapon = max(bits, key=bits.__getitem__)
        best[room] = Question(bits[suspect, weapon], Suggest(suspects[suspect], weapons[weapon]))
    return {room: best[lead] for room, lead in room_leads.items()}


def _lead(view: CluedoView, belief: Deduction, kind: Sequence[Card], card: Card) -> _Lead:
    counts, seats = belief.counts[card], len(view.hand_sizes)
    deals, held, inside = belief.deals, [], [belief.odds(card)]
    for step in range(1, seats):
        count = counts[((view.seat or 0) + step) % seats]
        held.append(count / deals if deals else 0.0)
        deals -= count
        inside.append(counts[ENVELOPE] / deals if deals else 0.0)
    others = [belief.counts[other][ENVELOPE] for other in kind if other != card]
    return _Lead(
        mine=card in view.hand,
        held=tuple(held),
        inside=tuple(inside),
        doubt=sum(entropy(belief.odds(other)) for other in kind),
        doubt_without=sum(entropy(count / sum(others)) for count in others if count),
    )


def _worth(a: _Lead, b: _Lead, c: _Lead) -> float:
    """The bits to expect, over who refutes and with which card."""
    bits, unrefuted, asked = 0.0, 1.0, 0
    # A rival known to hold one of the cards will show that one, and nobody after it is asked.
    while asked < len(a.held) and 1 not in (a.held[asked], b.held[asked], c.held[asked]):
        for shown, one, two in ((a, b, c), (b, c, a), (c, a, b)):
            if not shown.held[asked]:
                continue
            has_one, has_two = one.held[asked], two.held[asked]
            # The odds that it picks this card, at random among those that it holds.
            picks = 1 - (has_one + has_two) / 2 + has_one * has_two / 3
            odds = unrefuted * shown.held[asked] * picks
            bits += odds * (
                shown.gain(0)
                + one.gain(one.inside[asked] * (1 - has_two / 2) / picks)
                + two.gain(two.inside[asked] * (1 - has_one / 2) / picks)
            )
        unrefuted *= (1 - a.held[asked]) * (1 - b.held[asked]) * (1 - c.held[asked])
        asked += 1
    bits += unrefuted * sum(lead.gain(lead.inside[asked]) for lead in (a, b, c))
    return bits * (1 + BLUFF * (a.mine + b.mine + c.mine))
