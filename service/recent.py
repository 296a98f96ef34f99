"""What is kept in memory of the things that were last in use."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class Latest(OrderedDict[K, T]):
    """Keeps only the entries that were put last."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def put(self, key: K, entry: T) -> None:
        self[key] = entry
        self.move_to_end(key)
        if len(self) > self._most:
            self.popitem(last=False)


class Recent(Generic[T]):
    """The results of slow work. Those who ask for the same thing at once share one piece of work.
    A failure is not kept.
    """

    def __init__(self, most: int) -> None:
        self._tasks: Latest[Hashable, asyncio.Task[T]] = Latest(most)

    async def get(self, key: Hashable, work: Callable[[], Coroutine[None, None, T]]) -> T:
        task = self._tasks.get(key) or asyncio.create_task(work())
        self._tasks.put(key, task)
        try:
            return await asyncio.shield(task)
        except Exception:
            self._tasks.pop(key, None)
            raise
