"""The controls of a case, and its menu.

A control names the case by its number, and holds only what its reader chose.
"""

from cogs.cluedo.case.wording import heading
from cogs.ui.screen import Block, Button, Control, Kind, rows
from cogs.ui.words import Words
from engine.cluedo.case.attempt import Attempt, CaseView

DAILY, PRACTICE = "daily", "practice"
# Stands for the envelope where a column is named by its seat.
ENVELOPE = "envelope"
# For public messages: it opens the case of the day in private.
OPEN_TODAY = Control(Kind.PUBLIC, "case-open", lasting=True)
_SETTINGS = Control.of(Kind.PERSONAL, "settings", lasting=True)


def control(verb: str, *arguments: object) -> Control:
    return Control.of(Kind.PERSONAL, f"case-{verb}", *arguments, lasting=True)


def on(attempt: Attempt, verb: str, *arguments: object) -> Control:
    return control(verb, attempt.number, PRACTICE if attempt.practice else DAILY, *arguments)


def button(
    words: Words, attempt: Attempt, verb: str, *arguments: object, first: bool = False
) -> Button:
    """Labelled after its verb. The likeliest of a screen comes `first`."""
    label = words(f"case-button.{verb}")
    return Button(label, on(attempt, verb, *arguments), "primary" if first else "secondary")


def menu_page(
    words: Words, view: CaseView, *, in_server: bool, text_mode: bool, to_practise: int | None
) -> list[Block]:
    attempt = view.attempt
    buttons = [button(words, attempt, "result" if view.solution else "clues", first=True)]
    if attempt.told and not view.solution:
        buttons.append(button(words, attempt, "hinted", len(attempt.told)))
    if in_server:
        buttons.append(Button(words("case-button.board"), control("board")))
    if attempt.practice:
        buttons.append(Button(words("case-button.today"), control("open")))
    if to_practise:
        buttons.append(Button(words("case-button.practise"), control("open", to_practise)))
    switch = "off" if text_mode else "on"
    buttons.append(Button(words(f"button-text-{switch}"), on(attempt, "text", switch)))
    buttons.append(Button(words("case-button.settings"), _SETTINGS))
    parts = ("goal", "clues", "notebook", "accuse")
    return [
        heading(words, attempt, words("case-button.menu")),
        *(f"- {words(f'case-rules.{part}')}" for part in parts),
        *rows(buttons, 3),
    ]
