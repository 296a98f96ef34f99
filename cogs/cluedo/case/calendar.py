"""One's last four weeks of cases, from which a missed one opens for practice."""

from collections.abc import Sequence

from cogs.cluedo.case import pictures, story
from cogs.cluedo.case.controls import control
from cogs.cluedo.case.wording import day
from cogs.cluedo.pictures import paints
from cogs.ui.screen import Block, Choice, Drawing, Menu, Picture
from cogs.ui.words import Words
from engine.cluedo.case.attempt import Attempt
from engine.cluedo.case.model import weekday
from service.cluedo.casebook import day_of

_DAYS, _MOST_CHOICES = 28, 25
_SQUARES: dict[bool | None, pictures.Square] = {
    True: ("seen-has", paints.MINT),
    False: ("seen-lacks", paints.BLUSH),
    None: ("blank", paints.CREAM),
}


def calendar(words: Words, attempts: Sequence[Attempt], today: int) -> list[Block]:
    sunday = today - weekday(today) + 6
    numbers = range(sunday - _DAYS + 1, sunday + 1)
    results = {it.number: it.solved for it in attempts if it.accusation and not it.practice}
    days = tuple(
        (str(day_of(n).day) if n <= today else " ", _SQUARES[results.get(n)]) for n in numbers
    )

    def dated(number: int) -> str:
        return words("case-calendar.date", day=day(words, number), date=day_of(number).day)

    told = [
        words(f"case-calendar.{key}", dates=", ".join(dates))
        for key, solved in (("solved", True), ("missed", False))
        if (dates := [str(day_of(n).day) for n in numbers if results.get(n) is solved])
    ]
    text = " ".join([words("case-calendar"), *told])
    heads = tuple(words(f"case-day.short-{index}") for index in range(7))
    done = {it.number for it in attempts if it.accusation}
    missed = [n for n in range(today - 1, max(numbers[0] - 1, 0), -1) if n not in done]
    choices = [Choice(str(n), dated(n), story.title(words, n)) for n in missed[:_MOST_CHOICES]]
    return [
        Picture("calendar.png", text, Drawing.of(pictures.calendar, heads, days), text),
        *([Menu(words("case-calendar.open"), control("practise"), choices)] if choices else []),
    ]
