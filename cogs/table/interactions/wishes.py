"""The options that someone asked for, in a form that is short enough for a button."""

from collections.abc import Sequence

from cogs.ui.screen import BadControl, number
from cogs.ui.words import LANGUAGES
from engine.game import AnyGame
from engine.table import lobby
from service.opening import Wishes


def _fields(game: AnyGame) -> dict[str, Sequence[str]]:
    return {**lobby.all_options(game, LANGUAGES), "character": ("", *game.all_characters)}


def write(wishes: Wishes, game: AnyGame) -> str:
    """The computers, then each value by its place in its list."""
    chosen = {**wishes.options, "character": wishes.character or ""}
    numbers = (
        values.index(chosen[name]) if chosen[name] in values else 0
        for name, values in _fields(game).items()
    )
    return ".".join(map(str, (wishes.computers, *numbers)))


def read(game: AnyGame, code: str) -> Wishes:
    computers, *numbers = map(number, code.split("."))
    try:
        fields = zip(_fields(game).items(), numbers, strict=True)
        chosen = {name: values[at] for (name, values), at in fields}
    except (IndexError, ValueError):
        raise BadControl from None
    character = chosen.pop("character") or None
    return Wishes(game.id, chosen["language"], chosen, computers, character)
