"""The accusation: a form, a page to confirm on so that no double tap makes it, and the result."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.cluedo.accusing import warning
from cogs.cluedo.case.clues import resume_row
from cogs.cluedo.case.controls import button, control, on
from cogs.cluedo.case.notebook import notebook_picture, remark
from cogs.cluedo.case.wording import heading
from cogs.cluedo.pictures.spreads import confession, envelope_picture
from cogs.cluedo.vocabulary import EMOJI, KIND_NAMES, trio
from cogs.ui.screen import Block, Button, Choice, Field, Form, Row
from cogs.ui.text import timestamp
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.record import Record


def accusation_form(words: Words, view: CaseView) -> Form:
    """It covers the notebook, so each card comes with its row. It starts as at a table."""
    notes = view.notes()

    def choice(card: Card) -> Choice:
        emoji = "❌" if notes.is_crossed_out(card) else EMOJI[card]
        chosen = card in notes.best_guess()
        return Choice(card, words(f"card-{card}"), remark(words, notes, card), emoji, chosen)

    fields = [
        Field(name, words(f"{name}.question"), [choice(card) for card in kind])
        for name, kind in zip(KIND_NAMES, view.position.kinds, strict=True)
    ]
    return Form(words("case-form"), on(view.attempt, "confirm"), fields)


def confirmation_page(words: Words, view: CaseView, cards: Sequence[Card]) -> list[Block]:
    attempt, (suspect, weapon, room) = view.attempt, cards
    accuse = Button(words("case-button.accuse"), on(attempt, "commit", *cards), "danger")
    return [
        heading(words, attempt, words("case-form")),
        notebook_picture(words, view.notes(), footnotes=False),
        words("case-confirm", trio=trio(words, (suspect, weapon, room))),
        *warning(words, view.notes(), cards),
        Row((accuse, Button(words("case-confirm.no"), button(words, attempt, "notes").control))),
    ]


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
