"""What each day of the week asks of its case."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cluedo.case.chain import depth
from engine.cluedo.case.model import Reason, Step

_FIRST: tuple[Reason, ...] = ("nobody", "last", "showed", "full")
_MIDWEEK: tuple[Reason, ...] = (*_FIRST, "only", "rest")
_ALL: tuple[Reason, ...] = (*_MIDWEEK, "narrowed")


class Difficulty(NamedTuple):
    # How many suspects, weapons and rooms.
    deck: tuple[int, int, int]
    seats: int
    clues: int
    # Of the chain: its length, its longest run of dependent steps, and the reasons that it may use.
    steps: range
    depth: range
    reasons: tuple[Reason, ...]
    # The fewest unseen answers that it must work out.
    answers: int

    def eased(self) -> "Difficulty":
        steps, deep = (range(span.start - 1, span.stop) for span in (self.steps, self.depth))
        return self._replace(steps=steps, depth=deep)

    def misfit(self, steps: Sequence[Step]) -> int:
        """How far a chain is from what the day asks: 0 if it fits."""
        answers = sum(step.clue is not None for step in steps)
        # One card of the envelope may be there for the taking, as a way in.
        gifts = sum(step.holder is None and _free(step) for step in steps)
        return (
            _distance(len(steps), self.steps)
            + _distance(depth(steps), self.depth)
            + sum(step.reason not in self.reasons for step in steps)
            + max(self.answers - answers, 0)
            + max(gifts - 1, 0)
        )


WEEK = (
    Difficulty((3, 3, 3), 3, 5, range(5, 7), range(3, 5), _FIRST, 2),
    Difficulty((4, 3, 4), 4, 6, range(6, 8), range(3, 5), _FIRST, 2),
    Difficulty((4, 4, 4), 3, 6, range(7, 9), range(4, 7), _MIDWEEK, 3),
    Difficulty((4, 4, 4), 4, 7, range(8, 10), range(4, 7), _MIDWEEK, 3),
    Difficulty((4, 4, 5), 4, 7, range(9, 11), range(5, 8), _MIDWEEK, 4),
    Difficulty((5, 4, 5), 4, 8, range(9, 11), range(6, 9), _ALL, 4),
    Difficulty((5, 5, 5), 4, 8, range(10, 15), range(7, 12), _ALL, 4),
)


def _free(step: Step) -> bool:
    return all(fact.step is None for fact in step.premises)


def _distance(value: int, wanted: range) -> int:
    return max(wanted[0] - value, value - wanted[-1], 0)
