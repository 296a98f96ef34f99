import asyncio

from cogs.ui.drawn import CACHE_BYTES, drawn
from cogs.ui.screen import Drawing


async def test_a_picture_is_drawn_once_until_newer_ones_fill_the_cache():
    calls = []

    def draw(name, size):
        calls.append(name)
        return bytes(size)

    small = Drawing.of(draw, "small", 10)
    await asyncio.gather(drawn(small), drawn(small))
    await drawn(small)
    assert calls == ["small"]

    await drawn(Drawing.of(draw, "large", CACHE_BYTES))
    await drawn(small)
    assert calls == ["small", "large", "small"]
