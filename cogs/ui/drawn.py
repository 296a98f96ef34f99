"""The pictures that were asked for last. A table, its record and its hands show the same ones."""

from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from cogs.ui import threads
from cogs.ui.screen import Drawing

# About what a thousand tables have on show.
MOST_BYTES = 12_000_000


class Png(NamedTuple):
    content: bytes
    digest: bytes


class DrawnPictures:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[Drawing, Png] = OrderedDict()

    async def get(self, draw: Callable[[], bytes]) -> Png:
        if not isinstance(draw, Drawing):
            return await threads.pictures(_png, draw)
        if png := self._kept.get(draw):
            self._kept.move_to_end(draw)
            return png
        png = await threads.pictures(_png_once, draw)
        if draw not in self._kept:
            self._kept[draw] = png
            self._room -= len(png.content)
        while self._room < 0:
            self._room += len(self._kept.popitem(last=False)[1].content)
        return png


def _png(draw: Callable[[], bytes]) -> Png:
    content = draw()
    return Png(content, blake2b(content, digest_size=16).digest())


# For the screens that ask for a picture while it is being drawn.
_png_once = lru_cache(maxsize=32)(_png)
