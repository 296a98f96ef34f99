"""How someone has fared at the daily cases. Practice is left out."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from engine.cluedo.case.attempt import Attempt


class Record(Struct, frozen=True):
    # Those in which they accused.
    played: int
    solved: int
    without_hints: int
    # Days in a row with their case solved.
    streak: int
    best_streak: int


def record(attempts: Iterable[Attempt], day: int) -> Record:
    """As of the day of this number. Until its case is lost, the streak of the day before stands."""
    played = [a for a in attempts if a.accusation and not a.practice and a.number <= day]
    solved = {attempt.number for attempt in played if attempt.solved}
    last = day if any(attempt.number == day for attempt in played) else day - 1
    return Record(
        played=len(played),
        solved=len(solved),
        without_hints=sum(attempt.solved and not attempt.hints for attempt in played),
        streak=streak(solved, last),
        best_streak=max((streak(solved, n) for n in solved if n + 1 not in solved), default=0),
    )


def streak(solved: Collection[int], last: int) -> int:
    """How many cases in a row were solved, ending with this one."""
    length = 0
    while last - length in solved:
        length += 1
    return length
