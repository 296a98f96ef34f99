"""The results of slow work, kept for the few things that were asked for last."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Those who ask for the same thing at once share one piece of work. A failure is not kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._tasks: OrderedDict[Hashable, asyncio.Task[T]] = OrderedDict()

    async def get(self, key: Hashable, work: Callable[[], Coroutine[None, None, T]]) -> T:
        task = self._tasks.pop(key, None) or asyncio.create_task(work())
        self._tasks[key] = task
        if len(self._tasks) > self._most:
            self._tasks.popitem(last=False)
        try:
            return await asyncio.shield(task)
        except Exception:
            self._tasks.pop(key, None)
            raise
