"""When the expert accuses without being sure."""

from collections.abc import Mapping

from engine.cluedo.actions import Accuse
from engine.cluedo.cards import Card
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import deduce, solutions
from engine.cluedo.view import CluedoView

# The odds that a guess needs when the most threatening rival shows no sign, one sign or both.
ODDS_NEEDED = (0.95, 0.75, 0.45)
# A sign: the guess has these odds for a rival, even without its own cards.
TELLING_ODDS = 1 / 8
# How many of a rival's latest suggestions are searched for a slip.
MEMORY = 3
# A rival who had named the envelope, and lacked those cards, would most likely have accused.
SPURNED = 0.05


def gamble(view: CluedoView, envelopes: Mapping[tuple[Card, ...], int]) -> Accuse | None:
    """The accusation to make rather than end the turn, given each envelope's weight."""
    spurned = {said.cards for by, said in view.suggestions() if by != view.seat}
    weights = {it: n * (SPURNED if it in spurned else 1) for it, n in envelopes.items()}
    guess = max(weights, key=weights.__getitem__)
    odds = weights[guess] / sum(weights.values())
    if odds < min(ODDS_NEEDED):
        return None
    rivals = (seat for seat in view.contenders if seat != view.seat)
    if any(odds >= ODDS_NEEDED[_signs(view, rival, guess)] for rival in rivals):
        return Accuse(*guess)
    return None


def _signs(view: CluedoView, rival: int, guess: tuple[Card, ...]) -> int:
    """How many signs say that a rival is about to win, if the guess is right."""
    asked = [
        (before, turn.suggestion.cards)
        for before, turn in enumerate(view.turns)
        if turn.player == rival and turn.suggestion
    ]
    on_the_trail = bool(asked) and len(set(asked[-1][1]) & set(guess)) >= 2
    envelopes = solutions(position_of(view, rival))
    well_informed = envelopes[guess] >= TELLING_ODDS * sum(envelopes.values())
    signs = on_the_trail + well_informed
    if signs and any(_slipped(view, rival, *suggestion) for suggestion in asked[-MEMORY:]):
        return 0
    return signs


def _slipped(view: CluedoView, rival: int, turns: int, cards: tuple[Card, ...]) -> bool:
    """It named a suspect or weapon that it could tell was in another hand: it does not deduce."""
    known = deduce(position_of(view, rival, turns))
    return any(not known.odds(card) and not known.odds(card, rival) for card in cards[:2])
