"""The chance of winning first, by which the expert values its questions and its gambles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cluedo.deduction.sampling import Floats
from engine.cluedo.edition import MOST_OF_A_KIND
from engine.cluedo.modes import CLASSIC, FLASH, QUICK, Mode


class Race(NamedTuple):
    # A rival with n solutions left wins on its next turn with odds 1 - exp(-threat), where the
    # threat is `scale * n ** -decay`, times its pace.
    scale: float
    decay: float
    # The log-odds of winning if nobody does so first, as a line in these.
    base: float
    per_bit: float
    per_log_threat: float
    per_log_pace: float


# Fitted to simulated games: see docs/develop/computers.md.
RACES: dict[Mode, Race] = {
    QUICK: Race(3.0, 1.15, 3.1, -0.36, -0.25, -1.35),
    CLASSIC: Race(1.2, 0.9, 2.8, -0.3, -0.25, -1.55),
    FLASH: Race(0.4, 1.1, 1.5, -0.3, -0.27, -1.0),
}
# The threat of a rival who could be sure.
SURE = 3.0
_SOLUTIONS = np.arange(MOST_OF_A_KIND**3 + 1).clip(1)


def threat(mode: Mode, solutions: NDArray[np.int16]) -> Floats:
    race = RACES[mode]
    table = np.where(_SOLUTIONS == 1, SURE, race.scale * _SOLUTIONS**-race.decay)
    found: Floats = table.take(solutions)
    return found


def chance(mode: Mode, pace: float, bits: Floats, survival: Floats) -> Floats:
    """The chance of winning without accusing now.

    `pace` is that of all the rivals together, `bits` the doubt left, and `survival` the chance that
    no rival wins before the next turn.
    """
    race = RACES[mode]
    line = (
        race.base
        + race.per_bit * bits
        + race.per_log_threat * np.log(-np.log(survival))
        + race.per_log_pace * np.log(pace)
    )
    found: Floats = survival / (1 + np.exp(-line))
    return found
