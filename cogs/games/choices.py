"""A setting on a screen: its name, what it does, and a button for each of its values."""

from collections.abc import Mapping

from cogs.games.frame import personal
from cogs.ui.screen import Block, Button, Divider, Row
from cogs.ui.words import Words


def setting(
    words: Words, name: str, values: Mapping[str, object], current: object, *verb: str
) -> list[Block]:
    """Each button names the value that it sets, so a double click has one effect."""
    buttons = tuple(
        Button(words(f"{name}-{value}"), personal(*verb, value), "primary", "✅")
        if meaning == current
        else Button(words(f"{name}-{value}"), personal(*verb, value))
        for value, meaning in values.items()
    )
    key = "-".join(verb)
    return [Divider(), f"**{words(key)}**", f"-# {words(f'{key}.note')}", Row(buttons)]
