"""What computers say with their bets, and what they make of the claims of others."""

from engine.chance import Chance
from engine.game import Mind
from engine.mouches.actions import Bet, Claim, Jibe, Talk, Taunt
from engine.mouches.computers.betting_styles import Odds
from engine.mouches.moves import unsaid
from engine.mouches.view import MouchesView

# With three computers, about one round in two has a remark.
_TALKS = 0.18
_TAUNTS = 0.35
# The share of its claims that each mind makes up. A stand-in puts no words in anyone's mouth.
_LIES: dict[Mind, float] = {"easy": 0, "normal": 0.25, "expert": 0.65}
# A lie further than this from the truth would not be believed.
_BIGGEST_LIE = 2
JIBES: tuple[Jibe, ...] = ("mine", "buzz")


def remark(view: MouchesView, bet: Bet, mind: Mind, chance: Chance) -> Talk | None:
    """Whether it talks does not depend on its fist, so silence gives nothing away."""
    if mind not in _LIES or not unsaid(view) or chance.uniform() >= _TALKS:
        return None
    if chance.uniform() < _TAUNTS:
        return Taunt(chance.choice(JIBES))
    truth = bet.flies + bet.mireille
    believable = range(view.players[view.me].held + 1)
    lies = [flies for flies in believable if 0 < abs(flies - truth) <= _BIGGEST_LIE]
    return Claim(chance.choice(lies) if lies and chance.uniform() < _LIES[mind] else truth)


def given_claim(fists: Odds, claim: int | None, honesty: float) -> Odds:
    """Bayes' rule, for someone whose claims are true this often, and otherwise anything."""
    if claim is None or claim >= len(fists) or len(fists) == 1:
        return fists
    lie = (1 - honesty) / (len(fists) - 1)
    weights = [odds * (honesty if size == claim else lie) for size, odds in enumerate(fists)]
    return tuple(weight / sum(weights) for weight in weights)
