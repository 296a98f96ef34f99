"""Work that is too slow for the event loop, on threads."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")

# Whom the current task works for: a person's id, or a worker's key.
working_for: ContextVar[Hashable] = ContextVar("working_for", default=None)


class WorkerThread:
    """Runs `at_once` pieces of work at a time, off the loop. Those whom it works for take turns."""

    def __init__(self, name: str, at_once: int = 1) -> None:
        self._executor = ThreadPoolExecutor(at_once, name)
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        # With one piece each in the executor's line, nobody waits for two of someone else's.
        async with self._turns.setdefault(working_for.get(), asyncio.Lock()):
            return await loop.run_in_executor(self._executor, partial(work, *args, **kwargs))


# All pictures are drawn here, since a font cannot be used by two threads at once.
pictures = WorkerThread("pictures")
# What a player is waiting for: private screens, and computers' moves. Threads share the core, so a
# quick piece of work ends without waiting for another table's long count.
play = WorkerThread("play", at_once=4)
# What must hold up no move: reviews, replays, watchers' screens, and making a case.
background = WorkerThread("background")
