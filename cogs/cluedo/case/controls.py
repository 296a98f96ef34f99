"""The controls of a case, and its menu.

A control names the case by its number, and holds only what its reader chose.
"""

from dataclasses import replace

from cogs.cluedo.case.wording import heading
from cogs.ui.screen import Block, Button, Control, Kind, Row, rows
from cogs.ui.words import Words
from engine.cluedo.case.attempt import Attempt, CaseView

DAILY, PRACTICE = "daily", "practice"
# Stands for the envelope where a holder is named by its seat.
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


def moves(words: Words, view: CaseView, page: str, *, first: bool = False) -> Row:
    """The way to another page, then buttons that never move. Once it is over, the result."""
    attempt = view.attempt
    turn = button(words, attempt, page, first=first)
    if view.solution:
        return Row((turn, button(words, attempt, "result")))
    hint = replace(button(words, attempt, "hint", attempt.hints + 1), disabled=not view.hints_left)
    return Row((turn, button(words, attempt, "accuse"), hint, button(words, attempt, "menu")))


def resume_button(words: Words, number: int) -> Button:
    return Button(words("case-button.resume", number=str(number)), control("open", number))


def reminder_button(words: Words, *, reminded: bool) -> Button:
    switch = "off" if reminded else "on"
    return Button(words(f"case-button.remind-{switch}"), control("remind", switch))


def menu_page(
    words: Words, view: CaseView, *, in_server: bool, text_mode: bool, reminded: bool
) -> list[Block]:
    attempt = view.attempt
    buttons = [button(words, attempt, "result" if view.solution else "notes", first=True)]
    if attempt.told and not view.solution:
        buttons.append(button(words, attempt, "hinted", len(attempt.told)))
    if in_server:
        buttons.append(Button(words("case-button.board"), control("board")))
    if attempt.practice:
        buttons.append(Button(words("case-button.today"), control("open")))
    buttons.append(Button(words("case-button.calendar"), control("calendar")))
    buttons.append(reminder_button(words, reminded=reminded))
    switch = "off" if text_mode else "on"
    buttons.append(Button(words(f"button-text-{switch}"), on(attempt, "text", switch)))
    buttons.append(Button(words("case-button.settings"), _SETTINGS))
    parts = ("goal", "clues", "notebook", "accuse")
    return [
        heading(words, attempt, words("case-button.menu")),
        *(f"- {words(f'case-rules.{part}')}" for part in parts),
        *rows(buttons, 3),
    ]
