"""Discord's JSON for each block of a screen. discord.py's classes would give the same, at several
times the cost.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from discord import ButtonStyle, ChannelType, ComponentType, PartialEmoji, ui

from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.forms import option
from cogs.ui.screen import ROW_WIDTH, Aside, Block, Button, Menu, Picture, Row, ServerMenu
from cogs.ui.text import clip

Json = dict[str, Any]

ALT_TEXT_LENGTH = 1024
MOST_COMPONENTS = 40

_TYPES = {kind.name: kind.value for kind in ComponentType}
_STYLES = {style.name: style.value for style in ButtonStyle}
_CHANNELS = [ChannelType.text.value, ChannelType.news.value]
_PLACES = [*_CHANNELS, ChannelType.forum.value, ChannelType.voice.value]


class Layout(ui.LayoutView):
    """Carries a message's components through discord.py."""

    def __init__(self, components: list[Json], *, v2: bool) -> None:
        super().__init__(timeout=None)
        # Discord's refusal would read as trouble with the channel, not as a fault of ours.
        if _count(components) > MOST_COMPONENTS:
            raise ValueError(f"a screen has more than {MOST_COMPONENTS} components")
        self._json = components
        self._v2 = v2
        # discord.py keeps every view that is still running; ours are routed by their ids alone.
        self.stop()

    def to_components(self) -> list[Json]:
        return self._json

    def has_components_v2(self) -> bool:
        return self._v2


def frame(components: list[Json], accent: int) -> Json:
    return _typed("container", accent_color=accent, spoiler=False, components=components)


def component(block: Block, address: Address) -> Json:
    match block:
        case str():
            return _typed("text_display", content=block)
        case Row(buttons) if len(buttons) > ROW_WIDTH:
            raise ValueError(f"a row has more than {ROW_WIDTH} buttons")
        case Row(buttons):
            return _typed("action_row", components=[_button(each, address) for each in buttons])
        case Picture():
            return _typed("media_gallery", items=[_media(block)])
        case Menu() | ServerMenu():
            return _typed("action_row", components=[_select(block, address)])
        case Aside(text, beside):
            accessory = (
                _typed("thumbnail", **_media(beside))
                if isinstance(beside, Picture)
                else _button(beside, address)
            )
            return _typed("section", components=[component(text, address)], accessory=accessory)
        case _:
            return _typed("separator", divider=True, spacing=1)


def alt_text(picture: Picture) -> str:
    return clip(picture.alt, ALT_TEXT_LENGTH)


def _count(components: Iterable[Json]) -> int:
    return sum(
        1 + ("accessory" in each) + (_count(each["components"]) if "components" in each else 0)
        for each in components
    )


def _button(button: Button, address: Address) -> Json:
    shown = _typed("button", label=clip(button.label, 80), emoji=_emoji(button.emoji))
    if isinstance(button.control, str):
        return shown | {"style": _STYLES["link"], "disabled": False, "url": button.control}
    id = custom_id.write(address, button.control)
    return shown | {"style": _STYLES[button.style], "disabled": button.disabled, "custom_id": id}


def _select(menu: Menu | ServerMenu, address: Address) -> Json:
    required = isinstance(menu, Menu)
    common: Json = {
        "custom_id": custom_id.write(address, menu.control),
        "placeholder": clip(menu.placeholder, 150),
        "min_values": int(required),
        "max_values": menu.most,
        "disabled": False,
        "required": required,
    }
    if isinstance(menu, Menu):
        return _typed("select", **common, options=[option(each).to_dict() for each in menu.choices])
    kind = "role" if menu.of == "roles" else "channel"
    return _typed(
        f"{kind}_select",
        **common,
        default_values=[{"id": id, "type": kind} for id in menu.chosen] or None,
        channel_types={"channels": _CHANNELS, "places": _PLACES}.get(menu.of),
    )


def _media(picture: Picture) -> Json:
    url = f"attachment://{picture.filename}"
    return _without_blanks(media={"url": url}, spoiler=False, description=alt_text(picture))


@cache
def _emoji(emoji: str | None) -> object:
    return emoji and PartialEmoji.from_str(emoji).to_dict()


def _typed(kind: str, **fields: object) -> Json:
    return _without_blanks(type=_TYPES[kind], **fields)


def _without_blanks(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None and value != ""}
