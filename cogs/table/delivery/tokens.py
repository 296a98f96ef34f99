"""Messages that can be edited through a recent press, outside Discord's global limit.

All of this is lost in a restart, which costs only a few ordinary requests.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from cogs.ui.render import Rendered
from engine.table.audiences import SeatProgress
from engine.table.model import Language, Status

# A token lasts 15 minutes.
LIFETIME = 14 * 60

Editor = Callable[[Rendered], Awaitable[None]]
K = TypeVar("K")
T = TypeVar("T")


@dataclass
class OpenHand:
    """The hand that a person last had on their screen."""

    edit: Editor
    letter: SeatProgress
    # The game's turn, and the table's count of moves and status, when it was drawn.
    turn: int
    progress: tuple[int, Status]
    language: Language
    in_dm: bool
    pictures: bool


class Expiring(Generic[K, T]):
    def __init__(self) -> None:
        self._entries: OrderedDict[K, tuple[float, T]] = OrderedDict()

    def put(self, key: K, entry: T) -> None:
        self.drop(key)
        self._entries[key] = (time.monotonic() + LIFETIME, entry)

    def get(self, key: K) -> T | None:
        self._expire()
        return self._entries[key][1] if key in self._entries else None

    def drop(self, key: K) -> None:
        self._expire()
        self._entries.pop(key, None)

    def _expire(self) -> None:
        while self._entries and next(iter(self._entries.values()))[0] < time.monotonic():
            self._entries.popitem(last=False)


class Tokens:
    def __init__(self) -> None:
        # By message id.
        self.tables: Expiring[int, Editor] = Expiring()
        # By table id and person id, like the next.
        self.hands: Expiring[tuple[str, int], OpenHand] = Expiring()
        self._answers: dict[tuple[str, int], asyncio.Event] = {}

    @contextmanager
    def answering(self, table_id: str, person_id: int) -> Iterator[None]:
        """While a press is being answered, this person's DM waits: the answer may say it all."""
        done = self._answers[table_id, person_id] = asyncio.Event()
        try:
            yield
        finally:
            done.set()
            if self._answers.get((table_id, person_id)) is done:
                del self._answers[table_id, person_id]

    async def answered(self, table_id: str, person_id: int) -> None:
        if done := self._answers.get((table_id, person_id)):
            await done.wait()
