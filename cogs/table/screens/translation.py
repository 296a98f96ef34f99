"""The button that shows a public message again, in private and in its reader's language."""

from collections.abc import Callable, Collection
from functools import partial

from cogs.table.screens.context import ScreenContext, verb
from cogs.ui.screen import BadControl, Block, Button, Control, Menu, Row, Screen
from cogs.ui.text import timestamp
from cogs.ui.words import LANGUAGES, Words


def buttons(
    words: Words, read_here: Collection[str], control: Callable[[str, str], Control]
) -> list[Button]:
    """One that names every other language read here, or none. `control` is given the message's
    language and the first of those.
    """
    others = [code for code in LANGUAGES if code in read_here and code != words.language]
    label = " / ".join(words.choice("language", code) for code in others)
    return [Button(label, control(words.language, others[0]))] if others else []


def of_table(context: ScreenContext, first_turn: int = 0) -> list[Button]:
    """Only where someone seated reads another language, so that other tables stay as they are."""
    read_here = {seat.person.language for seat in context.table.seats if seat.person}
    return buttons(context.words, read_here, partial(verb, "translate", first_turn))


def copy(context: ScreenContext, table: Screen, made_at: float) -> Screen:
    """Moves stay on the table itself, which alone is kept up to date."""
    words = context.words
    body = without_controls(table)
    note = "-# " + words("translated", time=timestamp(made_at, "t"))
    again = verb("translate", 0, context.table.language, words.language)
    return Screen([*body, note, Row((Button(words("translated.again"), again),))], table.accent)


def without_controls(screen: Screen) -> list[Block]:
    return [block for block in screen.blocks if not isinstance(block, Row | Menu)]


def language_for(reader: str, written_in: str, other: str) -> str:
    """The reader's own, unless the message is in it already: they then asked for the other."""
    if other not in LANGUAGES:
        raise BadControl
    return other if reader == written_in else reader
