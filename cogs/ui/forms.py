"""discord.py's modal for a form."""

from typing import Any

import discord
from discord import ui

from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import Choice, Form
from cogs.ui.text import clip


def modal(form: Form, address: Address) -> ui.Modal:
    shown = ui.Modal(title=clip(form.title, 45), custom_id=custom_id.write(address, form.control))
    for field in form.fields:
        if isinstance(field, str):
            shown.add_item(ui.TextDisplay(field))
            continue
        options = [option(choice) for choice in field.choices]
        select: ui.Select[Any] = ui.Select(
            custom_id=field.name, options=options, max_values=field.most
        )
        hint = field.hint and clip(field.hint, 100)
        shown.add_item(ui.Label(text=clip(field.label, 45), description=hint, component=select))
    shown.stop()
    return shown


def option(choice: Choice) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(choice.label, 100),
        value=choice.value,
        description=choice.note and clip(choice.note, 100),
        emoji=choice.emoji,
        default=choice.chosen,
    )
