"""The doctor's messages: small, but built as a table's are."""

from io import BytesIO
from typing import Any, cast

import discord
from discord import ui
from PIL import Image

from cogs.table.delivery.attachments import Kept

PICTURE = "doctor.png"
TEXT = "Fine Mouche is checking that it can host games here. This message will delete itself."
_SIZE = (300, 100)


def picture(colour: str) -> discord.File:
    png = BytesIO()
    Image.new("RGB", _SIZE, colour).save(png, "PNG")
    png.seek(0)
    return discord.File(png, PICTURE, description=f"A plain {colour} rectangle")


def table(step: str, *, with_picture: bool = True, button: str | None = None) -> ui.LayoutView:
    """`button` is the id of one that can be pressed."""
    frame: ui.Container[Any] = ui.Container(ui.TextDisplay(f"{TEXT}\n-# {step}"))
    if with_picture:
        frame.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{PICTURE}")))
    frame.add_item(ui.ActionRow(_button(button)))
    return ui.LayoutView(timeout=None).add_item(frame)


def buttons() -> ui.View:
    """For an ordinary message."""
    return ui.View(timeout=None).add_item(_button())


def picture_id(message: discord.Message) -> int | None:
    """The attachment that a table's picture is, as Discord sent it back."""
    for frame in message.components:
        for part in frame.children if isinstance(frame, discord.Container) else ():
            if isinstance(part, discord.MediaGalleryComponent):
                return part.items[0].media.attachment_id
    return None


def kept(attachment_id: int) -> discord.Attachment:
    return cast(discord.Attachment, Kept(attachment_id, PICTURE, digest=b""))


def _button(custom_id: str | None = None) -> ui.Button[Any]:
    return ui.Button(label="A button", custom_id=custom_id or "doctor", disabled=not custom_id)
