"""A server's board of the day, and taking a name off it."""

from collections.abc import Sequence

from cogs.cluedo.case.controls import control
from cogs.cluedo.case.wording import duration
from cogs.ui.screen import Block, Button, Choice, Menu, Row
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words
from service.cluedo.cases import BoardLine
from storage.cases import Turnout

LINES_A_PAGE = 8


def board_page(
    words: Words, number: int, page: int, turnout: Turnout, lines: Sequence[BoardLine]
) -> list[Block]:
    """It names those who solved the case, and only counts the others."""
    buttons = [Button(words("case-button.today"), control("open"))]
    if page > 1:
        buttons.append(Button(words("case-button.previous"), control("board", number, page - 1)))
    if page * LINES_A_PAGE < turnout.solvers:
        buttons.append(Button(words("case-button.next"), control("board", number, page + 1)))
    if number > 1:
        buttons.append(Button(words("case-button.day-before"), control("board", number - 1, 1)))
    others, first = turnout.missed, (page - 1) * LINES_A_PAGE + 1
    return [
        "### " + words("case-heading", number=str(number), about=words("case-button.board")),
        words("case-board", count=turnout.solvers),
        *(f"{place}. {_line(words, it)}" for place, it in enumerate(lines, first)),
        *([f"-# {words('case-board.others', count=others)}"] if others else []),
        Row(tuple(buttons)),
    ]


def _line(words: Words, line: BoardLine) -> str:
    told = words("case-board.line", name=escaped(line.name), hints=line.hints)
    if line.seconds is not None:
        told = words("case-board.time", line=told, time=duration(words, line.seconds))
    return words("case-board.streak", line=told, streak=line.streak) if line.streak > 1 else told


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
