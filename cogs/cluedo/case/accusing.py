"""The accusation: a form, a page to confirm on so that no double tap makes it, and the result."""

from collections.abc import Sequence

from cogs.cluedo.accusing import warning
from cogs.cluedo.case import story
from cogs.cluedo.case.controls import button, control, on, reminder_button, resume_button
from cogs.cluedo.case.notebook import notebook_picture, remark
from cogs.cluedo.case.posts import trail
from cogs.cluedo.case.wording import effort, heading
from cogs.cluedo.pictures.spreads import envelope_picture
from cogs.cluedo.vocabulary import EMOJI, KIND_NAMES, trio
from cogs.ui.screen import Block, Button, Choice, Field, Form, Row
from cogs.ui.text import timestamp
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.record import Record


def accusation_form(words: Words, view: CaseView) -> Form:
    """It covers the notebook, so each card comes with its remark. It starts as at a table."""
    notes = view.notes()

    def choice(card: Card) -> Choice:
        emoji = "❌" if notes.is_crossed_out(card) else EMOJI[card]
        chosen = card in notes.best_guess()
        return Choice(
            card, words(f"card-{card}"), remark(words, view, notes, card) or None, emoji, chosen
        )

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
        notebook_picture(words, view, view.notes()),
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
    reminded: bool,
) -> list[Block]:
    attempt = view.attempt
    assert view.solution
    assert attempt.accusation
    suspect, weapon, room = view.solution
    solution = (suspect, weapon, room)
    if attempt.solved:
        verdict = words("case-result.solved", effort=effort(words, attempt.hints, attempt.seconds))
    else:
        suspect, weapon, room = attempt.accusation
        verdict = words("case-result.missed", trio=trio(words, (suspect, weapon, room)))
    # A double tap on the accusation lands on the first of these, so that one posts nothing.
    buttons = [button(words, attempt, "reasoning", first=True)]
    if not attempt.practice:
        buttons.append(button(words, attempt, "share"))
    if in_server and not attempt.practice:
        buttons.append(Button(words("case-button.board"), control("board", attempt.number)))
    buttons.append(button(words, attempt, "menu"))
    if unfinished:
        buttons.append(resume_button(words, unfinished))
    elif not reminded:
        buttons.append(reminder_button(words, reminded=False))
    best = record.best_streak if record.best_streak > record.streak else 0
    return [
        heading(words, attempt),
        envelope_picture(words, solution),
        words("case-result.held", trio=trio(words, solution)),
        f"> *{story.confession(words, attempt.number, solution[0])}*\n",
        verdict,
        words("case-result.practice") if attempt.practice else trail(view),
        words("case-streak", streak=record.streak, best=best),
        # After practice, today's case may still be waiting.
        "" if attempt.practice else "-# " + words("case-result.next", when=timestamp(next_at)),
        Row(tuple(buttons)),
    ]
