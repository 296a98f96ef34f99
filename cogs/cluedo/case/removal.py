"""A moderator takes a name off the server's boards of the day."""

from collections.abc import Sequence

from cogs.cluedo.case.controls import control
from cogs.ui.screen import Block, Button, Choice, Menu, Row
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words
from service.cluedo.cases import BoardLine


def removal_menu(words: Words, number: int, lines: Sequence[BoardLine]) -> list[Block]:
    # Numbered, since a name may be blank or someone else's too.
    choices = [
        Choice(str(line.person_id), f"{place}. {plain(line.name)}")
        for place, line in enumerate(lines, 1)
    ]
    return [Menu(words("case-removal"), control("unlist", number), choices)] if choices else []


def removal_page(words: Words, number: int, person_id: int, name: str) -> list[Block]:
    keep = Button(words("case-removal.no"), control("board", number))
    remove = Button(words("case-removal.yes"), control("unlist-now", number, person_id), "danger")
    return [words("case-removal.question", name=escaped(name)), Row((keep, remove))]
