"""Long lists and long texts, a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from cogs.ui.screen import Block, Button, Control, Divider, Row
from cogs.ui.words import Words

T = TypeVar("T")
# The control that opens a page, given its number.
TurnTo = Callable[[int], Control]

# In pixels, what a page's frame and buttons leave of a phone's screen.
_PAGE_HEIGHT = 500
# By the markdown that starts it: how many letters a line holds, and its height.
_TYPE = {"": (30, 22), "-#": (38, 20), "###": (30, 32)}


@dataclass(frozen=True)
class Page:
    # From 1.
    number: int
    last: int
    size: int

    @classmethod
    def nearest(cls, number: int, *, size: int, total: int) -> Self:
        """The list may have shrunk since the button was drawn."""
        last = max(-(-total // size), 1)
        return cls(min(max(number, 1), last), last, size)

    @property
    def skipped(self) -> int:
        return (self.number - 1) * self.size

    def of(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.skipped : self.skipped + self.size]

    def turners(self, words: Words, turn_to: TurnTo) -> list[Block]:
        """For a list, which has buttons of its own: only those that lead somewhere."""
        buttons = tuple(
            Button(words(label), turn_to(number), emoji=emoji)
            for label, emoji, number in (
                ("page-previous", "◀️", self.number - 1),
                ("page-next", "▶️", self.number + 1),
            )
            if 1 <= number <= self.last
        )
        return self.footer(words, buttons)

    def footer(self, words: Words, buttons: tuple[Button, ...]) -> list[Block]:
        where = words("page-number", number=self.number, last=self.last)
        return [f"-# {where}", Row(buttons)] if self.last > 1 else []


def paged(blocks: Sequence[Block], words: Words, number: int, turn_to: TurnTo) -> list[Block]:
    """One of the pages that dividers cut a text into. Its two buttons keep their places."""
    pages = pages_of(blocks)
    page = Page.nearest(number, size=1, total=len(pages))
    here = page.number
    previous = Button(words("page-previous"), turn_to(here - 1), disabled=here == 1)
    following = Button(words("page-next"), turn_to(here + 1), "primary", disabled=here == page.last)
    return [*pages[here - 1], *page.footer(words, (previous, following))]


def pages_of(blocks: Sequence[Block]) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if isinstance(block, Divider):
            pages.append([])
        else:
            pages[-1].append(block)
    return [page for page in pages if any(page)] or [[]]


def halves(sections: Sequence[Sequence[str]]) -> list[list[str]]:
    """These sections on one page if they fit, and else on two that are as even as can be."""

    def cut_at(place: int) -> list[list[str]]:
        parts = (sections[:place], sections[place:])
        return [[line for section in part for line in section] for part in parts if part]

    if fits(cut_at(0)):
        return cut_at(0)
    return min(map(cut_at, range(len(sections))), key=lambda pages: max(map(_height, pages)))


def fits(pages: Sequence[Sequence[str]]) -> bool:
    return all(_height(page) <= _PAGE_HEIGHT for page in pages)


def _height(texts: Sequence[str]) -> int:
    """About how many pixels these take on a phone."""
    height = 0
    for line in "\n".join(texts).replace("**", "").splitlines():
        letters, pixels = _TYPE.get(line.partition(" ")[0], _TYPE[""])
        height += pixels * math.ceil(len(line) / letters)
    return height
