"""Background work: tasks that end when they are done, and threads for what is slow."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Generic, ParamSpec, TypeVar

K = TypeVar("K", bound=Hashable)
P = ParamSpec("P")
T = TypeVar("T")


class Thread:
    """Runs one piece of work at a time, off the event loop."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)

    async def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._executor, partial(work, *args, **kwargs))


class Workers(Generic[K]):
    """Runs `work(key)` when woken, and once more if it is woken meanwhile. A key has one task."""

    def __init__(self, work: Callable[[K], Coroutine[None, None, None]]) -> None:
        self._work = work
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._woken: set[K] = set()
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._closed = False

    def wake(self, key: K) -> None:
        self._cancel_timer(key)
        self._woken.add(key)
        if key not in self._tasks and not self._closed:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def wake_in(self, seconds: float, key: K) -> None:
        """Replaces the key's timer, if it has one."""
        self._cancel_timer(key)
        if not self._closed:
            self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.wake, key)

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

    def _cancel_timer(self, key: K) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def _run(self, key: K) -> None:
        try:
            while key in self._woken:
                self._woken.remove(key)
                await self._work(key)
        finally:
            del self._tasks[key]
