"""A cache of drawn pictures. A table, its record and its hands often show the same ones."""

from collections.abc import Callable
from hashlib import blake2b
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from cogs.ui.screen import Drawing
from service import threads

# About what five hundred tables have on show.
CACHE_BYTES = 6_000_000


class Png(NamedTuple):
    content: bytes
    digest: bytes


async def drawn(draw: Callable[[], bytes]) -> Png:
    if not isinstance(draw, Drawing):
        return await threads.pictures(_png, draw)
    # A picture that is ready must not wait for the thread behind those that are not.
    with _lock:
        ready = _cache.get(draw)
    return ready or await threads.pictures(_cached_png, draw)


def _png(draw: Callable[[], bytes]) -> Png:
    content = draw()
    return Png(content, blake2b(content, digest_size=16).digest())


_cache = LRUCache[Drawing, Png](CACHE_BYTES, getsizeof=lambda png: len(png.content))
_lock = Lock()
_cached_png = cached(_cache, key=lambda draw: draw, lock=_lock)(_png)
