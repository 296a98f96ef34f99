"""What can go wrong with a request: faults that were asked for, and the global rate limit."""

from collections import deque
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Literal

from simulation.fake_discord.errors import RateLimited

GLOBAL_LIMIT = 50


@dataclass
class Fault:
    method: str
    # A shell-style pattern, such as "/channels/*/messages".
    path: str
    # A status to answer with, or no answer at all.
    outcome: int | Literal["drop"]
    # Whether the request takes effect all the same.
    after_effect: bool = False
    # How many more requests it will strike.
    times: int = 1
    # How many it lets through first.
    skip: int = 0
    # Discord's own code, beside the status.
    code: int = 0
    # For a 429, the seconds to wait, if not a short while.
    retry_after: float = 0


class Faults:
    def __init__(self, global_limit: int | None) -> None:
        self.planned: list[Fault] = []
        self._admitted: deque[float] = deque(maxlen=global_limit or 0)

    def take(self, method: str, path: str) -> Fault | None:
        for fault in self.planned:
            if fault.times and fault.method == method and fnmatch(path, fault.path):
                if fault.skip:
                    fault.skip -= 1
                    continue
                fault.times -= 1
                return fault
        return None

    def admit(self, now: float) -> None:
        """Holds to the limit over every second, wherever it starts: the strictest reading."""
        admitted = self._admitted
        if admitted and len(admitted) == admitted.maxlen and now - admitted[0] < 1:
            raise RateLimited(admitted[0] + 1 - now, everywhere=True)
        admitted.append(now)
