"""A screen with its pictures drawn, in each form that a message can take."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from itertools import groupby

import discord
import msgspec

from cogs.ui.components import alt_text, layout_view, rows_view
from cogs.ui.custom_id import Address
from cogs.ui.drawn import Png, drawn
from cogs.ui.screen import Aside, Block, Button, Menu, Picture, Row, Screen

# What an ordinary message holds.
CONTENT_LENGTH = 2000
MOST_ROWS = 5
# Without a blank line here, markdown would take what follows for part of the last item.
_END_OF_LIST = re.compile(r"^(-|\d+\.) .*\n(?!-#? |\d+\. |\n)", re.MULTILINE)


@dataclass(frozen=True)
class Rendered:
    screen: Screen
    address: Address
    pictures: Sequence[tuple[Picture, Png]]

    @cached_property
    def view(self) -> discord.ui.LayoutView:
        return layout_view(_paragraphs(self.screen.blocks), self.screen.accent, self.address)

    @cached_property
    def digests(self) -> dict[str, bytes]:
        """Of each picture, by its file's name."""
        return {p.filename: png.digest for p, png in self.pictures}

    @cached_property
    def fingerprint(self) -> int:
        """Equal for two that would show the same."""
        components = self.view.to_components()  # type: ignore[no-untyped-call]
        return hash((msgspec.json.encode(components), *self.digests.values()))

    def files(self, but: Container[str] = ()) -> list[discord.File]:
        """Fresh for each request, which uses them up. `but` names those to leave out."""
        return [
            discord.File(BytesIO(png.content), picture.filename, description=alt_text(picture))
            for picture, png in self.pictures
            if picture.filename not in but
        ]

    def as_ordinary(self, alert: str) -> tuple[str, discord.ui.View] | None:
        """The content and buttons of an ordinary message that opens on these words, the only kind
        whose text a phone shows in a notification. None if it would not hold the screen.
        """
        lines: list[Block] = [alert]
        controls: list[Row | Menu] = []
        for block in self.screen.blocks:
            if isinstance(block, str | Aside):
                lines.append(block if isinstance(block, str) else block.text)
            if isinstance(block, Aside) and isinstance(block.beside, Button):
                controls.append(Row((block.beside,)))
            elif isinstance(block, Row | Menu):
                controls.append(block)
        content = "".join(map(str, _paragraphs(lines)))
        if len(content) > CONTENT_LENGTH or len(controls) > MOST_ROWS:
            return None
        return content, rows_view(controls, self.address)

    def without_pictures(self) -> "Rendered":
        blocks = list(_without_pictures(self.screen.blocks))
        return Rendered(Screen(blocks, self.screen.accent), self.address, ())


async def render(screen: Screen, address: Address, *, pictures: bool = True) -> Rendered:
    if not pictures:
        return Rendered(screen, address, ()).without_pictures()
    shown = [block.beside if isinstance(block, Aside) else block for block in screen.blocks]
    pngs = [(p, await drawn(p.draw)) for p in shown if isinstance(p, Picture)]
    return Rendered(screen, address, pngs)


def _without_pictures(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Aside) and isinstance(block.beside, Picture):
            yield from (block.beside.text, block.text)
        else:
            yield block.text if isinstance(block, Picture) else block


def _paragraphs(blocks: Sequence[Block]) -> Iterator[Block]:
    for is_text, run in groupby(filter(None, blocks), lambda block: isinstance(block, str)):
        if is_text:
            yield _END_OF_LIST.sub(lambda item: item[0] + "\n", "\n".join(map(str, run)))
        else:
            yield from run
