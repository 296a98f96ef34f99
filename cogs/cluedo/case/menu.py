"""What is seldom wanted in a case: how to play, earlier hints, the board, practice, text mode."""

from cogs.cluedo.case.controls import button, control, on
from cogs.cluedo.case.wording import heading
from cogs.ui.screen import Block, Button, Control, Kind, rows
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView

_SETTINGS = Control.of(Kind.PERSONAL, "settings", lasting=True)


def menu_page(
    words: Words, view: CaseView, *, in_server: bool, text_mode: bool, to_practise: int | None
) -> list[Block]:
    attempt = view.attempt
    buttons = [button(words, attempt, "result" if view.solution else "clues", first=True)]
    if attempt.hints and not view.solution:
        buttons.append(button(words, attempt, "hinted", attempt.hints))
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
