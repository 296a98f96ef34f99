"""Background tasks that end when they are done, and a cache of their results."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Generic, TypeVar

from cachetools import LRUCache

from service.threads import working_for

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

# Timers may ring a little early.
MARGIN = 0.001


class Workers(Generic[K]):
    """Runs `work(key)` when woken, and once more if it is woken meanwhile. A key has one task.

    Work that nobody is waiting for goes in the backlog, of which only `at_once` run, newest first.
    """

    def __init__(self, work: Callable[[K], Coroutine[None, None, None]], at_once: int = 1) -> None:
        self._work = work
        self._free_places = at_once
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._woken: set[K] = set()
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._backlog: dict[K, None] = {}
        self._closed = False

    def wake(self, key: K, *, backlog: bool = False) -> None:
        self._cancel_timer(key)
        self._backlog.pop(key, None)
        if key in self._tasks:
            self._woken.add(key)
        elif backlog:
            self._backlog[key] = None
            self._fill_places()
        else:
            self._start(key, from_backlog=False)

    def wake_in(self, seconds: float, key: K, *, backlog: bool = False) -> None:
        """Replaces the key's timer, if it has one."""
        self._cancel_timer(key)
        if not self._closed:
            wake = partial(self.wake, key, backlog=backlog)
            self._timers[key] = asyncio.get_running_loop().call_later(seconds, wake)

    def hurry(self, key: K) -> None:
        """Starts now a key that waits for its timer, or in the backlog."""
        if key in self._timers or key in self._backlog:
            self.wake(key)

    def is_scheduled(self, key: K) -> bool:
        return key in self._tasks or key in self._timers

    async def finished(self, key: K) -> None:
        if task := self._tasks.get(key):
            await asyncio.wait([task])

    async def close(self) -> None:
        self._closed = True
        for key in list(self._timers):
            self._cancel_timer(key)
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def drop_backlog(self) -> None:
        self._backlog.clear()

    def _cancel_timer(self, key: K) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    def _fill_places(self) -> None:
        while self._backlog and self._free_places:
            self._start(self._backlog.popitem()[0], from_backlog=True)

    def _start(self, key: K, *, from_backlog: bool) -> None:
        if not self._closed:
            self._free_places -= from_backlog
            self._woken.add(key)
            self._tasks[key] = asyncio.create_task(self._run(key, from_backlog))

    async def _run(self, key: K, from_backlog: bool) -> None:
        working_for.set(key)
        try:
            while key in self._woken:
                self._woken.remove(key)
                await self._work(key)
        finally:
            del self._tasks[key]
            self._free_places += from_backlog
            self._fill_places()


class ResultCache(Generic[T]):
    """The results of slow work. Those who ask for the same thing at once share one piece of work.
    A failure is not kept.
    """

    def __init__(self, most: int) -> None:
        self._tasks: LRUCache[Hashable, asyncio.Task[T]] = LRUCache(most)

    async def get(self, key: Hashable, work: Callable[[], Coroutine[None, None, T]]) -> T:
        task = self._tasks[key] = self._tasks.get(key) or asyncio.create_task(work())
        try:
            return await asyncio.shield(task)
        except Exception:
            self._tasks.pop(key, None)
            raise
