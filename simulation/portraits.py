"""Avatars and emojis on SimCord's own CDN, which is a dictionary and stores neither by itself."""

from io import BytesIO

import discord
import simcord
from PIL import Image, ImageOps

from cogs.drawing.canvas import Canvas
from cogs.table.portraits import SIDE


def face(colour: str, *, ground: bool = True) -> bytes:
    """On a gradient, as a photograph has, or on nothing, like an emoji."""
    canvas = Canvas(SIDE, SIDE)
    canvas.oval(64, 66, 48, colour, "#222222", 4)
    for x in (46, 82):
        canvas.oval(x, 56, 7, "#222222")
    canvas.path("M40 80Q64 104 88 80", ink="#222222", width=6)
    sky = ImageOps.colorize(Image.linear_gradient("L").resize((SIDE, SIDE)), "#203070", colour)
    picture = Image.alpha_composite(sky.convert("RGBA"), canvas.finish())
    (picture if ground else canvas.finish()).save(file := BytesIO(), "PNG")
    return file.getvalue()


def set_avatar(env: simcord.Env, person_id: int, content: bytes | None) -> None:
    """With None, Discord names an avatar that it then does not find."""
    env.backend.get_user(person_id).avatar = "face"
    if content is not None:
        url = f"{discord.Asset.BASE}/avatars/{person_id}/face.png?size={SIDE}"
        env.backend.cdn._blobs[url] = content


def add_emoji(env: simcord.Env, guild_id: int, name: str, content: bytes) -> str:
    """Returns its id."""
    emoji = env.backend.create_emoji(guild_id, name, env.backend.bot_user.id)
    env.backend.cdn._blobs[f"{discord.Asset.BASE}/emojis/{emoji.id}.png"] = content
    return str(emoji.id)
