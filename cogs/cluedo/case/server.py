"""What a server sees of a case: its announcement, shared results and the board of the day.

None of it takes a case or a view, so none of it can spoil one.
"""

from collections.abc import Sequence

from cogs.cluedo.case.controls import OPEN_TODAY, control
from cogs.cluedo.case.wording import day
from cogs.ui.screen import Block, Button, Choice, Menu, Row, Screen
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words
from engine.cluedo.case.attempt import Attempt
from engine.cluedo.case.model import weekday
from engine.cluedo.case.week import WEEK
from service.cluedo.cases import BoardLine
from storage.cases import Turnout

ACCENT = 0x8E2F3C
LINES_A_PAGE = 10


def announcement(words: Words, number: int) -> Screen:
    """For a channel. Its button opens the case of the day, privately, for whoever presses it."""
    today = WEEK[weekday(number)]
    return Screen(
        [
            "### 🔎 " + words("case-heading", number=str(number), about=day(words, number)),
            words("case-announcement", cards=sum(today.deck), clues=today.clues),
            Row((Button(words("case-button.today"), OPEN_TODAY, "primary"),)),
        ],
        ACCENT,
    )


def shared(words: Words, name: str, attempt: Attempt, streak: int) -> Screen:
    number, hints, solved = attempt.number, attempt.hints, attempt.solved
    details = {"name": escaped(name), "number": str(number), "day": day(words, number)}
    told = words("case-shared.solved" if solved else "case-shared.missed", hints=hints, **details)
    return Screen(
        [
            f"🔎 {told}",
            *([words("case-shared.streak", streak=streak)] if streak > 1 else []),
            Row((Button(words("case-button.today"), OPEN_TODAY),)),
        ],
        ACCENT,
    )


def to_paste(words: Words, attempt: Attempt, streak: int) -> str:
    """Alone in its message, so that a phone's Copy Text takes nothing else."""
    key = "solved" if attempt.solved else "missed"
    told = words(f"case-pasted.{key}", number=str(attempt.number), hints=attempt.hints)
    return "\n".join([f"🔎 {told}", *([words("case-shared.streak", streak=streak)] * (streak > 1))])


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
    others = turnout.missed
    return [
        "### " + words("case-heading", number=str(number), about=words("case-button.board")),
        words("case-board", count=turnout.solvers),
        *(f"- {_line(words, line)}" for line in lines),
        *([f"-# {words('case-board.others', count=others)}"] if others else []),
        Row(tuple(buttons)),
    ]


def _line(words: Words, line: BoardLine) -> str:
    told = words("case-board.line", name=escaped(line.name), hints=line.hints)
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
