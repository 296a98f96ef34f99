"""Work that is too slow for the event loop. Each kind has a thread, so none waits for another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)

    async def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._executor, partial(work, *args, **kwargs))


# All pictures are drawn here, since a font cannot be used by two threads at once.
painter = Worker("painter")
# Private screens, which may have to count deals.
scribe = Worker("scribe")
thinker = Worker("thinker")
reviewer = Worker("reviewer")
