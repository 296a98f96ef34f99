"""What each day of the week asks of its case."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cluedo.case.chain import depth
from engine.cluedo.case.model import EvidenceKind, Reason, Step

# More seats or more clues would not fit on one screen with the notebook.
SEATS = 3
_FIRST: tuple[Reason, ...] = ("nobody", "last", "showed", "full")
_MIDWEEK: tuple[Reason, ...] = (*_FIRST, "only", "rest", "needed", "enough")
_ALL: tuple[Reason, ...] = (*_MIDWEEK, "narrowed")


class Difficulty(NamedTuple):
    # How many suspects, weapons and rooms.
    deck: tuple[int, int, int]
    suggestions: int
    evidence: tuple[EvidenceKind, ...]
    # Of the chain: its length, its longest run of dependent steps, and the reasons that it may use.
    steps: range
    depth: range
    reasons: tuple[Reason, ...]
    # The fewest steps that must work out an unseen answer, or a count.
    answers: int

    def eased(self) -> "Difficulty":
        steps, deep = (range(span.start - 1, span.stop) for span in (self.steps, self.depth))
        return self._replace(steps=steps, depth=deep)

    def misfit(self, steps: Sequence[Step]) -> int:
        """How far a chain is from what the day asks: 0 if it fits."""
        # One card of the envelope may be there for the taking, as a way in.
        gifts = sum(step.names_envelope and _free(step) for step in steps)
        return (
            _distance(len(steps), self.steps)
            + _distance(depth(steps), self.depth)
            + sum(step.reason not in self.reasons for step in steps)
            + max(self.answers - sum(step.clue is not None for step in steps), 0)
            + max(gifts - 1, 0)
        )


WEEK = (
    Difficulty((3, 3, 3), 3, ("alibi",), range(5, 7), range(2, 4), _FIRST, 2),
    Difficulty((4, 3, 3), 4, ("search",), range(6, 8), range(3, 5), _FIRST, 2),
    Difficulty((4, 4, 4), 4, ("witness",), range(7, 9), range(4, 6), _MIDWEEK, 2),
    Difficulty((4, 4, 4), 3, ("either", "either"), range(7, 10), range(4, 7), _MIDWEEK, 3),
    Difficulty((4, 4, 5), 4, ("tally", "tally"), range(8, 11), range(5, 8), _MIDWEEK, 3),
    Difficulty((5, 4, 5), 4, ("rumour", "rumour"), range(9, 12), range(6, 10), _ALL, 3),
    Difficulty((5, 5, 5), 3, ("either", "tally", "rumour"), range(10, 16), range(7, 14), _ALL, 3),
)


def _free(step: Step) -> bool:
    return all(fact.step is None for fact in step.premises)


def _distance(value: int, wanted: range) -> int:
    return max(wanted[0] - value, value - wanted[-1], 0)
