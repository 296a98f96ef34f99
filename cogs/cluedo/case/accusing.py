"""Accusing: a form, then a page to confirm on, so that no double tap can do it."""

from collections.abc import Sequence

from cogs.cluedo.case.controls import button, on
from cogs.cluedo.case.notebook import notes_of
from cogs.cluedo.case.wording import heading
from cogs.cluedo.pictures.spreads import trio_picture
from cogs.cluedo.vocabulary import KIND_NAMES, trio
from cogs.ui.screen import Block, Button, Choice, Field, Form, Row
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import CaseView


def accusation_form(words: Words, view: CaseView) -> Form:
    """It hides the notebook, so it recalls the ticks that its reader made. It picks nothing."""
    notes = notes_of(view)

    def choice(card: Card) -> Choice:
        note = None
        if card in view.position.mine:
            note = words("case-form.yours")
        elif notes.entry(card, None) == "yes":
            note = words("case-form.ticked")
        return Choice(card, words(f"card-{card}"), note)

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
        trio_picture(words, (suspect, weapon, room), accusation=True),
        words("case-confirm", trio=trio(words, (suspect, weapon, room))),
        Row((accuse, Button(words("case-confirm.no"), button(words, attempt, "notes").control))),
    ]
