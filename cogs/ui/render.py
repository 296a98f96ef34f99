"""A screen with its pictures drawn, in each form that a message can take."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from itertools import groupby
from typing import Any

import discord
import msgspec

from cogs.ui.components import alt_text, layout_view, rows_view
from cogs.ui.custom_id import Address
from cogs.ui.drawn import Png, drawn
from cogs.ui.screen import Aside, Block, Picture, Row, Screen
from cogs.ui.text import clip

# What an ordinary message holds.
CONTENT_LENGTH = 2000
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
    def components(self) -> list[Any]:
        return list(self.view.to_components())  # type: ignore[no-untyped-call]

    @cached_property
    def digests(self) -> dict[str, bytes]:
        """Of each picture, by its file's name."""
        return {p.filename: png.digest for p, png in self.pictures}

    @cached_property
    def fingerprint(self) -> int:
        """Equal for two that would show the same."""
        return hash((msgspec.json.encode(self.components), *self.digests.values()))

    @property
    def allowed_mentions(self) -> discord.AllowedMentions:
        """For silent messages and edits too: a phone may not name a mention that is not allowed."""
        role, users = self.screen.role, [discord.Object(id) for id in self.screen.mentions]
        roles = [discord.Object(role)] if role else []
        return discord.AllowedMentions(everyone=False, users=users or False, roles=roles or False)

    def files(self, but: Container[str] = ()) -> list[discord.File]:
        """Fresh for each request, which uses them up. `but` names those to leave out."""
        return [
            discord.File(BytesIO(png.content), picture.filename, description=alt_text(picture))
            for picture, png in self.pictures
            if picture.filename not in but
        ]

    def message(self) -> dict[str, Any]:
        """As the keywords of discord.py's `send`."""
        body = {"files": self.files(), "allowed_mentions": self.allowed_mentions}
        if not self.screen.plain:
            return {**body, "view": self.view}
        lines = [block for block in self.screen.blocks if isinstance(block, str)]
        content = clip("".join(map(str, _paragraphs(lines))), CONTENT_LENGTH)
        rows = [block for block in self.screen.blocks if isinstance(block, Row)]
        return {**body, "content": content, "view": rows_view(rows, self.address)}

    def without_pictures(self) -> "Rendered":
        blocks = list(_without_pictures(self.screen.blocks))
        return Rendered(replace(self.screen, blocks=blocks), self.address, ())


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
