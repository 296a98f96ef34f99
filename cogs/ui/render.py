"""Turns screens and forms into discord.py's components."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from typing import Any

import discord
from discord import ui

from cogs.ui import custom_id, threads
from cogs.ui.custom_id import Address
from cogs.ui.screen import Aside, Block, Button, Choice, Form, Menu, Picture, Row, Screen
from cogs.ui.text import clip

ALT_TEXT_LENGTH = 1024
# Without a blank line here, markdown would take what follows for part of the last item.
_END_OF_LIST = re.compile(r"^(-|\d+\.) .*\n(?!-#? |\d+\. |\n)", re.MULTILINE)


@dataclass(frozen=True)
class Rendered:
    view: ui.LayoutView
    pictures: Sequence[tuple[Picture, bytes]]

    def files(self, but: Container[str] = ()) -> list[discord.File]:
        """Fresh for each request, which uses them up. `but` names those to leave out."""
        return [
            discord.File(BytesIO(png), picture.filename, description=_alt(picture))
            for picture, png in self.pictures
            if picture.filename not in but
        ]


async def render(screen: Screen, address: Address, *, pictures: bool = True) -> Rendered:
    blocks = screen.blocks if pictures else list(_without_pictures(screen.blocks))
    shown = [block.beside if isinstance(block, Aside) else block for block in blocks]
    drawn = [(p, await threads.pictures(p.draw)) for p in shown if isinstance(p, Picture)]
    items = [_item(block, address) for block in _paragraphs(blocks)]
    view = ui.LayoutView(timeout=None)
    if screen.accent is not None:
        items = [ui.Container(*items, accent_colour=screen.accent)]
    for item in items:
        view.add_item(item)
    # discord.py keeps every view that is still running; ours are routed by their ids alone.
    view.stop()
    return Rendered(view, drawn)


def modal(form: Form, address: Address) -> ui.Modal:
    shown = ui.Modal(title=clip(form.title, 45), custom_id=custom_id.write(address, form.control))
    for field in form.fields:
        if isinstance(field, str):
            shown.add_item(ui.TextDisplay(field))
            continue
        select: ui.Select[Any] = ui.Select(
            custom_id=field.name, options=_options(field.choices), max_values=field.most
        )
        hint = field.hint and clip(field.hint, 100)
        shown.add_item(ui.Label(text=clip(field.label, 45), description=hint, component=select))
    shown.stop()
    return shown


def _without_pictures(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Aside) and isinstance(block.beside, Picture):
            yield from (block.beside.text, block.text)
        else:
            yield block.text if isinstance(block, Picture) else block


def _paragraphs(blocks: Sequence[Block]) -> Iterator[Block]:
    for is_text, run in groupby(filter(None, blocks), lambda block: isinstance(block, str)):
        if is_text:
            yield _END_OF_LIST.sub("\\g<0>\n", "\n".join(map(str, run)))
        else:
            yield from run


def _item(block: Block, address: Address) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Row():
            return ui.ActionRow(*(_button(button, address) for button in block.buttons))
        case Menu():
            select: ui.Select[Any] = ui.Select(
                custom_id=custom_id.write(address, block.control),
                placeholder=clip(block.placeholder, 150),
                options=_options(block.choices),
                max_values=block.most,
            )
            return ui.ActionRow(select)
        case Picture():
            item = discord.MediaGalleryItem(_url(block), description=_alt(block))
            return ui.MediaGallery(item)
        case Aside(text, Picture() as picture):
            thumbnail: ui.Item[Any] = ui.Thumbnail(_url(picture), description=_alt(picture))
            return ui.Section(text, accessory=thumbnail)
        case Aside(text, Button() as button):
            return ui.Section(text, accessory=_button(button, address))
        case _:
            return ui.Separator()


def _button(button: Button, address: Address) -> ui.Button[Any]:
    label = clip(button.label, 80)
    if isinstance(button.control, str):
        return ui.Button(label=label, url=button.control, emoji=button.emoji)
    return ui.Button(
        label=label,
        custom_id=custom_id.write(address, button.control),
        style=discord.ButtonStyle[button.style],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _options(choices: Sequence[Choice]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(choice.label, 100),
            value=choice.value,
            description=choice.note and clip(choice.note, 100),
            emoji=choice.emoji,
            default=choice.chosen,
        )
        for choice in choices
    ]


def _url(picture: Picture) -> str:
    return f"attachment://{picture.filename}"


def _alt(picture: Picture) -> str:
    return clip(picture.alt, ALT_TEXT_LENGTH)
