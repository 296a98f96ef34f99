"""The form for several marks, and those that the first release's buttons still open."""

from functools import partial

from cogs.cluedo import choices
from cogs.cluedo.pickers import card_choice
from cogs.cluedo.remarks import remark
from cogs.cluedo.vocabulary import EMOJI, KIND_NAMES, CluedoScene, listed_name, pawn
from cogs.ui.screen import BadControl, Choice, Field, Form, one_of
from engine.cluedo.cards import CARDS, KINDS
from engine.cluedo.legality import check_suggestion, check_turn
from engine.cluedo.notebook import Notebook
from engine.game import Refusal


def form(scene: CluedoScene, choice: str) -> Form:
    if scene.view.mode == "flash" and choice != "note":
        raise BadControl
    return one_of({"suggest": _suggestion, "accuse": _accusation, "note": _note}, choice)(scene)


def holder_choices(scene: CluedoScene) -> list[Choice]:
    """Whoever a note may be about, by the number that `/cluedo note` takes."""
    seats = [
        Choice(str(seat + 1), sitter.plain, emoji=pawn(scene, seat))
        for seat, sitter in enumerate(scene.sitters)
    ]
    return [*seats, Choice(str(choices.ENVELOPE_NUMBER), scene.words("envelope"), emoji="✉️")]


def _suggestion(scene: CluedoScene) -> Form:
    check_suggestion(scene.view)
    words, room, notebook = scene.words, scene.view.place, Notebook(scene.view)
    known = remark(scene, notebook, room, partial(listed_name, scene))
    about_room = words("suggestion-form.room", room=words(f"card-{room}"), remark=known)
    return Form(
        words("suggestion-form", room=words(f"card-{room}.in")),
        choices.SUGGEST,
        [f"{EMOJI[room]} {about_room}", *_card_fields(scene, notebook)[:2]],
    )


def _accusation(scene: CluedoScene) -> Form:
    check_turn(scene.view)
    fields = _card_fields(scene, Notebook(scene.view), solving=True)
    words = scene.words
    return Form(words("accusation-form"), choices.CONFIRM, [words("accusation-form.hint"), *fields])


def _note(scene: CluedoScene) -> Form:
    if scene.view.outcome:
        raise Refusal("game-over")
    words, notebook = scene.words, Notebook(scene.view)
    cards = [
        card_choice(scene, notebook, card)
        for card in CARDS
        if not notebook.holders(card, "seen-has")
    ] or [card_choice(scene, notebook, card) for card in CARDS]
    others = [
        choice
        for holder, choice in zip(scene.view.holders, holder_choices(scene), strict=True)
        if holder != scene.view.seat
    ]
    marks = [Choice(mark, words(f"mark-{mark}")) for mark in choices.MARKS]
    fields = [
        Field("card", words("note-form.cards"), cards, most=len(cards)),
        Field("player", words("note-form.holder"), others),
        Field("mark", words("note-form.mark"), marks, hint=words("note-form.hint")),
    ]
    return Form(words("note-form"), choices.NOTE, fields)


def _card_fields(scene: CluedoScene, notebook: Notebook, *, solving: bool = False) -> list[Field]:
    guess = notebook.best_guess() if solving else []
    return [
        Field(
            name,
            scene.words(f"{name}.question"),
            [card_choice(scene, notebook, card, chosen=card in guess) for card in cards],
        )
        for name, cards in zip(KIND_NAMES, KINDS, strict=True)
    ]
