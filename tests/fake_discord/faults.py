"""What can go wrong with a request: faults that were asked for, and the global rate limit."""

import math
from collections import deque
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Literal

from tests.fake_discord.api import Rejection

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


class RateLimited(Rejection):
    def __init__(self, retry_after: float, *, everywhere: bool) -> None:
        super().__init__(429, 0, "You are being rate limited.")
        self.body |= {"retry_after": retry_after, "global": everywhere}
        self.headers = {
            # Without this one, discord.py takes the answer for a ban by Cloudflare.
            "Via": "1.1 google",
            "Retry-After": str(math.ceil(retry_after)),
            "X-RateLimit-Scope": "global" if everywhere else "user",
            **({"X-RateLimit-Global": "true"} if everywhere else {"X-RateLimit-Remaining": "0"}),
        }


class Faults:
    def __init__(self, global_limit: int | None) -> None:
        self.planned: list[Fault] = []
        self._admitted: deque[float] = deque(maxlen=global_limit or 0)

    def take(self, method: str, path: str) -> Fault | None:
        for fault in self.planned:
            if fault.times and fault.method == method and fnmatch(path, fault.path):
                fault.times -= 1
                return fault
        return None

    def admit(self, now: float) -> None:
        """Holds to the limit over every second, wherever it starts: the strictest reading."""
        admitted = self._admitted
        if admitted and len(admitted) == admitted.maxlen and now - admitted[0] < 1:
            raise RateLimited(admitted[0] + 1 - now, everywhere=True)
        admitted.append(now)
