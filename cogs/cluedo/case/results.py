"""After the accusation: the envelope, the verdict and the streak."""

from dataclasses import replace

from cogs.cluedo.case.clues import resume_row
from cogs.cluedo.case.controls import button, control
from cogs.cluedo.case.wording import heading
from cogs.cluedo.pictures.confession import confession
from cogs.cluedo.pictures.spreads import envelope_picture
from cogs.cluedo.vocabulary import trio
from cogs.ui.screen import Block, Button, Row
from cogs.ui.text import timestamp
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.record import Record


def result_page(
    words: Words,
    view: CaseView,
    record: Record,
    next_at: float,
    unfinished: int | None,
    *,
    in_server: bool,
) -> list[Block]:
    attempt = view.attempt
    assert view.solution
    assert attempt.accusation
    suspect, weapon, room = view.solution
    solution = (suspect, weapon, room)
    if attempt.solved:
        verdict = words("case-result.solved", hints=attempt.hints)
    else:
        suspect, weapon, room = attempt.accusation
        verdict = words("case-result.missed", trio=trio(words, (suspect, weapon, room)))
    # A double tap on the accusation lands on the first of these, so that one posts nothing.
    buttons = [button(words, attempt, "reasoning", first=True)]
    if not attempt.practice:
        buttons.append(button(words, attempt, "share"))
    if in_server and not attempt.practice:
        buttons.append(Button(words("case-button.board"), control("board", attempt.number)))
    held = words("case-result.held", trio=trio(words, solution))
    return [
        heading(words, attempt),
        replace(envelope_picture(words, solution), text=held),
        verdict,
        f"> *{confession(words, solution)}*\n",
        words("case-result.practice") if attempt.practice else _streak(words, record),
        "-# " + words("case-result.next", when=timestamp(next_at)),
        Row((*buttons, button(words, attempt, "menu"))),
        *resume_row(words, unfinished),
    ]


def _streak(words: Words, record: Record) -> str:
    key = "best" if record.best_streak > record.streak else "now"
    return words(f"case-streak.{key}", streak=record.streak, best=record.best_streak)
