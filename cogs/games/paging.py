"""Long lists, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.games.frame import personal
from cogs.ui.screen import Block, Button, Row, number
from cogs.ui.words import Words


@dataclass(frozen=True)
class Page:
    # From 1.
    number: int
    last: int
    size: int

    @classmethod
    def nearest(cls, asked: str, *, size: int, total: int) -> "Page":
        """The list may have shrunk since the button was drawn."""
        last = max(-(-total // size), 1)
        return cls(min(max(number(asked or "1"), 1), last), last, size)

    @property
    def skipped(self) -> int:
        return (self.number - 1) * self.size

    def turners(self, words: Words, *verb: str, then: Sequence[str] = ()) -> list[Block]:
        buttons = tuple(
            Button(words(label), personal(*verb, number, *then), emoji=emoji)
            for label, emoji, number in (
                ("page-previous", "◀️", self.number - 1),
                ("page-next", "▶️", self.number + 1),
            )
            if 1 <= number <= self.last
        )
        where = words("page-number", number=self.number, last=self.last)
        return [f"-# {where}", Row(buttons)] if buttons else []
