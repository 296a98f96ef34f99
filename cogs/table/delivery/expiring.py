"""What is remembered only for as long as an interaction's token lives.

All of it is lost in a restart, which costs only a few ordinary requests.
"""

import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

# A token lasts 15 minutes.
LIFETIME = 14 * 60

K = TypeVar("K")
T = TypeVar("T")


class Expiring(Generic[K, T]):
    def __init__(self) -> None:
        self._entries: OrderedDict[K, tuple[float, T]] = OrderedDict()

    def put(self, key: K, entry: T) -> None:
        self.pop(key)
        self._entries[key] = (time.monotonic() + LIFETIME, entry)

    def get(self, key: K) -> T | None:
        self._expire()
        return self._entries[key][1] if key in self._entries else None

    def pop(self, key: K) -> T | None:
        self._expire()
        return self._entries.pop(key)[1] if key in self._entries else None

    def drop_where(self, unwanted: Callable[[K, T], bool]) -> None:
        self._entries = OrderedDict(e for e in self._entries.items() if not unwanted(e[0], e[1][1]))

    def _expire(self) -> None:
        while self._entries and next(iter(self._entries.values()))[0] < time.monotonic():
            self._entries.popitem(last=False)
