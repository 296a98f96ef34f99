"""Keeps text to what a phone shows at once."""

from collections.abc import Iterable, Sequence

from cogs.ui.screen import Block, Divider

# The characters that fill a page of ordinary text, 390 pixels wide.
PAGE_LENGTH = 460


def fitting(lines: Iterable[str], room: int) -> list[str]:
    """As many of the first lines as fit in so many characters."""
    kept = []
    for line in lines:
        room -= len(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept


def page_of(lines: Sequence[str], room: int = PAGE_LENGTH) -> list[str]:
    """The first lines that fill a page: one at least, however long."""
    return fitting(lines, room) or [*lines[:1]]


def in_pages(sections: Iterable[Sequence[str]]) -> list[Block]:
    """With a divider wherever a page is full. Only a section longer than a page is split."""
    blocks: list[Block] = []
    used = 0
    for section in sections:
        for index, line in enumerate(section):
            needed = len(line) if index else sum(map(len, section))
            if used and used + needed > PAGE_LENGTH:
                blocks.append(Divider())
                used = 0
            blocks.append(line)
            used += len(line)
    return blocks
