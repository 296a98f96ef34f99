"""Slow screens that many people ask for alike, worked out and drawn once for them all."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from cogs.table.presenter import Scene
from cogs.table.screens.context import ScreenContext
from cogs.ui.screen import Block, Drawing, Picture
from service import threads
from service.workers import ResultCache

SCREENS_KEPT = 64

BlocksOf = Callable[[Scene[Any]], Sequence[Block]]


class SharedScreens:
    def __init__(self) -> None:
        self._recent: ResultCache[list[Block]] = ResultCache(SCREENS_KEPT)

    async def review(self, context: ScreenContext) -> list[Block]:
        return await self._once(context.presenter.review, context)

    async def watchers_hand(self, context: ScreenContext, hand: BlocksOf) -> list[Block]:
        return await self._once(hand, context)

    def forget(self) -> None:
        """They name people."""
        self._recent = ResultCache(SCREENS_KEPT)

    async def _once(self, blocks: BlocksOf, context: ScreenContext) -> list[Block]:
        table, scene = context.table, context.scene
        seen_by = scene.view.seat, scene.words, scene.sitters
        key = blocks, table.id, table.moves, table.status, seen_by
        return await self._recent.get(
            key, lambda: threads.background(lambda: [*map(_kept, blocks(scene))])
        )


def _kept(block: Block) -> Block:
    if isinstance(block, Picture) and not isinstance(block.draw, Drawing):
        return replace(block, draw=cache(block.draw))
    return block
