"""What is posted about a case: its announcement, a shared result and the reminder. No card is."""

from collections.abc import Sequence

from cogs.cluedo.case import story
from cogs.cluedo.case.controls import OPEN_TODAY, control, reminder_button
from cogs.cluedo.case.wording import day, effort
from cogs.ui.screen import Button, Row, Screen
from cogs.ui.text import escaped
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.model import weekday
from service.cluedo.cases import BoardLine
from storage.cases import Turnout

ACCENT = 0x8E2F3C
MOST_NAMED = 5


def announcement(
    words: Words, number: int, solvers: Sequence[BoardLine], turnout: Turnout, streak: int
) -> Screen:
    """`solvers` are yesterday's best. The button opens the day's case for whoever presses it."""
    names = [f"**{escaped(line.name)}**" for line in solvers]
    if others := turnout.solvers - len(names):
        names.append(words("case-post.others", count=others))
    return Screen(
        [
            "### 🔎 " + words("case-heading", number=str(number), about=day(words, number)),
            f"**{story.title(words, number)}**",
            story.opening(words, number),
            "-# " + words(f"case-flavour.day-{weekday(number)}"),
            words("case-post.solvers", names=words.join(names), count=turnout.solvers),
            words("case-post.streak", streak=streak) if streak else "",
            Row((Button(words("case-button.today"), OPEN_TODAY, "primary"),)),
        ],
        ACCENT,
    )


def shared(words: Words, view: CaseView, streak: int, name: str) -> Screen:
    button = Button(words("case-button.today"), OPEN_TODAY)
    return Screen([result(words, view, streak, escaped(name)), Row((button,))], ACCENT)


def result(words: Words, view: CaseView, streak: int, name: str = "") -> str:
    """Without a name, it is for its reader to paste."""
    it = view.attempt
    told = words(
        f"case-{'shared' if name else 'pasted'}.{'solved' if it.solved else 'missed'}",
        name=name,
        number=str(it.number),
        title=story.title(words, it.number),
        effort=effort(words, it.hints, it.seconds),
    )
    lines = [f"🔎 {told}", trail(view)]
    return "\n".join([*lines, words("case-shared.streak", streak=streak)] if streak > 1 else lines)


def trail(view: CaseView) -> str:
    """A sign for each step of the chain: told by a hint, found, or not found. Then the verdict."""
    notes, solved = view.notes(), view.attempt.solved
    steps = (
        "💡" if step in view.told else "🟩" if solved or notes.shows(step) else "⬛"
        for step in view.chain
    )
    return "".join(steps) + ("✅" if solved else "❌")


def reminder(words: Words, number: int, *, last: bool) -> Screen:
    lines = [words("case-reminder", number=str(number), title=story.title(words, number))]
    lines.append(words("case-reminder.last") if last else story.opening(words, number))
    buttons = [Button(words("case-button.today"), control("open"), "primary")]
    buttons += [] if last else [reminder_button(words, reminded=True)]
    return Screen([*lines, Row(tuple(buttons))], plain=True)
