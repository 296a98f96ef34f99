"""Background work that ends when it is done, at most one task to a key."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class Crew(Generic[K]):
    """Runs `work(key)` when woken, and once more if it is woken meanwhile."""

    def __init__(self, work: Callable[[K], Coroutine[None, None, None]]) -> None:
        self._work = work
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._woken: set[K] = set()
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._dismissed = False

    def wake(self, key: K) -> None:
        self._cancel_timer(key)
        self._woken.add(key)
        if key not in self._tasks and not self._dismissed:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def wake_in(self, seconds: float, key: K) -> None:
        """Replaces the key's timer, if it has one."""
        self._cancel_timer(key)
        if not self._dismissed:
            self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.wake, key)

    def has_in_hand(self, key: K) -> bool:
        return key in self._tasks or key in self._timers

    async def dismiss(self) -> None:
        self._dismissed = True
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
