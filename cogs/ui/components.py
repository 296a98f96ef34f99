"""discord.py's views and modals, built from our screens and forms.

Each is stopped before it is sent. discord.py keeps every view that is still running, and our
presses are routed by their ids alone.
"""

from collections.abc import Iterable
from typing import Any

from discord import ButtonStyle, ChannelType, MediaGalleryItem, Object, SelectOption, ui

from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import (
    Aside,
    Block,
    Button,
    Choice,
    Form,
    Menu,
    Picture,
    Row,
    ServerMenu,
    TextField,
)
from cogs.ui.text import label

ALT_TEXT_LENGTH = 1024

_CHANNELS = [ChannelType.text, ChannelType.news]
_PLACES = [*_CHANNELS, ChannelType.forum, ChannelType.voice]


def layout_view(blocks: Iterable[Block], accent: int | None, address: Address) -> ui.LayoutView:
    """For a Components V2 message. Raises `ValueError` if Discord would find it too large."""
    items = [_item(block, address) for block in blocks]
    view = ui.LayoutView(timeout=None)
    for item in items if accent is None else [ui.Container(*items, accent_colour=accent)]:
        view.add_item(item)
    view.stop()
    return view


def rows_view(rows: Iterable[Row], address: Address) -> ui.View:
    """For an ordinary message, which has at most five rows."""
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in _controls(row, address):
            control.row = number
            view.add_item(control)
    view.stop()
    return view


def modal(form: Form, address: Address) -> ui.Modal:
    shown = ui.Modal(title=label(form.title, 45), custom_id=custom_id.write(address, form.control))
    for field in form.fields:
        if isinstance(field, str):
            shown.add_item(ui.TextDisplay(field))
            continue
        if isinstance(field, TextField):
            line: ui.TextInput[Any] = ui.TextInput(
                custom_id=field.name,
                default=field.value or None,
                max_length=field.longest,
                required=False,
            )
            shown.add_item(ui.Label(text=label(field.label, 45), component=line))
            continue
        options = [_option(choice) for choice in field.choices]
        select: ui.Select[Any] = ui.Select(
            custom_id=field.name,
            options=options,
            min_values=int(field.required),
            max_values=field.most,
            required=field.required,
        )
        hint = field.hint and label(field.hint, 100)
        shown.add_item(ui.Label(text=label(field.label, 45), description=hint, component=select))
    shown.stop()
    return shown


def alt_text(picture: Picture) -> str:
    return label(picture.alt, ALT_TEXT_LENGTH)


def _item(block: Block, address: Address) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Row() | Menu() | ServerMenu():
            return ui.ActionRow(*_controls(block, address))
        case Picture():
            return ui.MediaGallery(MediaGalleryItem(_url(block), description=alt_text(block)))
        case Aside(text, Picture() as picture):
            thumbnail: ui.Item[Any] = ui.Thumbnail(_url(picture), description=alt_text(picture))
            return ui.Section(text, accessory=thumbnail)
        case Aside(text, Button() as button):
            return ui.Section(text, accessory=_button(button, address))
        case _:
            return ui.Separator()


def _controls(row: Row | Menu | ServerMenu, address: Address) -> list[ui.Item[Any]]:
    if isinstance(row, Row):
        return [_button(button, address) for button in row.buttons]
    return [_select(row, address)]


def _button(button: Button, address: Address) -> ui.Item[Any]:
    text = label(button.label, 80)
    if isinstance(button.control, str):
        return ui.Button(label=text, emoji=button.emoji, url=button.control)
    return ui.Button(
        label=text,
        emoji=button.emoji,
        style=ButtonStyle[button.style],
        disabled=button.disabled,
        custom_id=custom_id.write(address, button.control),
    )


def _select(menu: Menu | ServerMenu, address: Address) -> ui.Item[Any]:
    common: dict[str, Any] = {
        "custom_id": custom_id.write(address, menu.control),
        "placeholder": label(menu.placeholder, 150),
        "max_values": menu.most,
    }
    if isinstance(menu, Menu):
        return ui.Select(**common, options=[_option(choice) for choice in menu.choices])
    common |= {"min_values": 0, "default_values": [Object(id) for id in menu.chosen]}
    if menu.of == "roles":
        return ui.RoleSelect(**common)
    return ui.ChannelSelect(**common, channel_types=_PLACES if menu.of == "places" else _CHANNELS)


def _option(choice: Choice) -> SelectOption:
    return SelectOption(
        label=label(choice.label, 100),
        value=choice.value,
        description=choice.note and label(choice.note, 100),
        emoji=choice.emoji,
        default=choice.chosen,
    )


def _url(picture: Picture) -> str:
    return f"attachment://{picture.filename}"
