"""Finished games' reviews, worked out and drawn once for all their pages and presses."""

from dataclasses import replace
from functools import cache

from cogs.table.screens.context import ScreenContext
from cogs.ui import threads
from cogs.ui.screen import Block, Picture
from service.recent import Recent

REVIEWS_KEPT = 32


class Reviews:
    def __init__(self) -> None:
        self._recent: Recent[list[Block]] = Recent(REVIEWS_KEPT)

    async def of(self, context: ScreenContext) -> list[Block]:
        scene = context.scene
        key = (context.table.id, scene.view.seat, scene.words, scene.sitters)
        return await self._recent.get(key, lambda: threads.reviews(_review, context))

    def forget(self) -> None:
        """They name people."""
        self._recent = Recent(REVIEWS_KEPT)


def _review(context: ScreenContext) -> list[Block]:
    return [
        replace(block, draw=cache(block.draw)) if isinstance(block, Picture) else block
        for block in context.presenter.review(context.scene)
    ]
