"""Ways in which people call: what they aim at, and how closely they keep to it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.mouches.rounds import Called

# How far a caller believes what an earlier call says of a fist.
_TRUST = 0.7
_NOISE = 0.04
# The chance of straying from one's aim by each amount: hardly, a little, or a lot.
_SPREADS = (
    {0: 0.94, -1: 0.03, 1: 0.03},
    {0: 0.5, -1: 0.22, 1: 0.22, -2: 0.03, 2: 0.03},
    {0: 0.28, -1: 0.22, 1: 0.22, -2: 0.1, 2: 0.1, -3: 0.04, 3: 0.04},
)


class Aim(NamedTuple):
    number: int
    # Whether the caller adds their own fist to the number.
    honest: bool
    # Whether the number moves with the calls made before.
    listens: bool


class Floor:
    """A round's calls as a listener follows them, with an idea of each fist that they revise."""

    def __init__(self, held: Sequence[int], usual: Sequence[float]) -> None:
        self.held = held
        self.usual = usual
        self.ideas = list(usual)

    def others(self, seat: int) -> float:
        return sum(self.ideas) - self.ideas[seat]

    def surprise(self, call: Called) -> float:
        """By how much this call would move a listener's idea of the total."""
        told = min(max(call.total - self.others(call.seat), 0), self.held[call.seat])
        return _TRUST * (told - self.usual[call.seat])

    def hear(self, call: Called) -> None:
        self.ideas[call.seat] += self.surprise(call)

    def aims(self, seat: int, last_call: int | None) -> tuple[Aim, ...]:
        """What this seat would aim at now, in each style."""
        held = sum(self.held) - self.held[seat]
        usual = sum(self.usual) - self.usual[seat]
        expected = round(sum(self.ideas))
        return (
            Aim(round(self.others(seat)), honest=True, listens=True),
            Aim(round(usual), honest=True, listens=False),
            Aim(held // 2, honest=True, listens=False),
            Aim(round(held / 3), honest=True, listens=False),
            Aim(round(held / 6), honest=True, listens=False),
            Aim(expected, honest=False, listens=True),
            Aim(expected if last_call is None else last_call, honest=False, listens=False),
        )


# For each aim with each spread, and last for calling at random.
COMMONNESS = (
    *(aim * spread for aim in (4, 1.5, 1, 1, 1, 0.7, 0.3) for spread in (0.2, 0.5, 0.3)),
    0.5,
)


def likelihoods(aims: Sequence[Aim], fist: int, total: int, highest: int) -> list[float]:
    """The chance of this call with this fist, under each style."""
    at_random = 1 / (highest + 1)
    noise = _NOISE * at_random
    strays = [total - min(number + honest * fist, highest) for number, honest, _ in aims]
    return [*(spread.get(stray, 0) + noise for stray in strays for spread in _SPREADS), at_random]


def aim_odds(blend: Sequence[float], aims: Sequence[Aim], highest: int) -> dict[Aim, float]:
    """The chance of each aim once its spread is added, for a caller with this blend of styles."""
    whole = sum(blend)
    odds: dict[Aim, float] = defaultdict(float)
    styles = ((aim, spread) for aim in aims for spread in _SPREADS)
    for weight, ((number, honest, listens), spread) in zip(blend, styles, strict=False):
        if weight > whole / 200:
            for stray, chance in spread.items():
                odds[Aim(number + stray, honest, listens)] += chance * weight / whole
    for number in range(highest + 1):
        odds[Aim(number, False, False)] += (blend[-1] / whole + _NOISE) / (highest + 1)
    return odds
