"""When a night that repeats is followed by another."""

from engine.night.model import Night

MOST_MISSES = 3


def misses(night: Night) -> int:
    """How many times in a row nobody has come, once this night is over."""
    return 0 if night.rounds else night.misses + (night.cause == "too_few")


def goes_on(night: Night) -> bool:
    """To stop a sign-up is to stop its series. To stop games under way is not."""
    barred = night.cause in ("blocked", "forbidden", "gone")
    stopped = night.cause == "stopped" and not night.rounds
    return bool(night.weeks) and not barred and not stopped and misses(night) < MOST_MISSES
