"""How someone has fared at the daily cases. Practice is left out."""

from collections.abc import Iterable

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


def record(attempts: Iterable[Attempt], day: int, now: float) -> Record:
    """As of this day and time. Until its case is lost, the streak of the day before stands."""
    played = [a for a in attempts if a.accusation and not a.practice and a.number <= day]
    streak = best = 0
    for before, attempt in zip([None, *played], played, strict=False):
        goes_on = before and _follows(before, attempt.number, attempt.opened_at)
        streak = 0 if not attempt.solved else streak + 1 if goes_on else 1
        best = max(best, streak)
    return Record(
        played=len(played),
        solved=sum(attempt.solved for attempt in played),
        without_hints=sum(attempt.solved and not attempt.hints for attempt in played),
        streak=streak if played and _follows(played[-1], day, now) else 0,
        best_streak=best,
    )


def _follows(before: Attempt, number: int, at: float | None) -> bool:
    """A change of zone, or an outage, can skip a case for someone who missed no day."""
    return number <= before.number + 1 or (at is not None and at < before.streak_until)
