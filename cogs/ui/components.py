"""discord.py's component for each block of a screen, and its modal for a form."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import Aside, Block, Button, Choice, Form, Menu, Picture, Row, ServerMenu
from cogs.ui.text import clip

ALT_TEXT_LENGTH = 1024


def item(block: Block, address: Address) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Row() | Menu():
            return ui.ActionRow(*controls(block, address))
        case ServerMenu():
            return ui.ActionRow(_server_menu(block, address))
        case Picture():
            shown = discord.MediaGalleryItem(_url(block), description=alt_text(block))
            return ui.MediaGallery(shown)
        case Aside(text, Picture() as picture):
            thumbnail: ui.Item[Any] = ui.Thumbnail(_url(picture), description=alt_text(picture))
            return ui.Section(text, accessory=thumbnail)
        case Aside(text, Button() as button):
            return ui.Section(text, accessory=_button(button, address))
        case _:
            return ui.Separator()


def controls(block: Row | Menu, address: Address) -> list[ui.Item[Any]]:
    if isinstance(block, Row):
        return [_button(button, address) for button in block.buttons]
    select: ui.Select[Any] = ui.Select(
        custom_id=custom_id.write(address, block.control),
        placeholder=clip(block.placeholder, 150),
        options=_options(block.choices),
        max_values=block.most,
    )
    return [select]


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


def _server_menu(menu: ServerMenu, address: Address) -> ui.Item[Any]:
    settings: dict[str, Any] = {
        "custom_id": custom_id.write(address, menu.control),
        "placeholder": clip(menu.placeholder, 150),
        "default_values": [discord.Object(id) for id in menu.chosen],
        "min_values": 0,
        "max_values": menu.most,
    }
    if menu.of == "roles":
        return ui.RoleSelect(**settings)
    kinds = [discord.ChannelType.text, discord.ChannelType.news]
    kinds += [discord.ChannelType.forum, discord.ChannelType.voice] if menu.of == "places" else []
    return ui.ChannelSelect(channel_types=kinds, **settings)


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


def alt_text(picture: Picture) -> str:
    return clip(picture.alt, ALT_TEXT_LENGTH)
