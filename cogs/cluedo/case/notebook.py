"""The page on which a case is solved: its notebook, its clues, and the lists that make marks."""

from collections.abc import Iterator

from cogs.cluedo.case import pictures
from cogs.cluedo.case.clues import clue_lines, your_cards
from cogs.cluedo.case.controls import ENVELOPE, moves, on
from cogs.cluedo.case.wording import about, heading, holder_name, in_sentence
from cogs.cluedo.pictures import paints
from cogs.cluedo.vocabulary import EMOJI, KIND_NAMES
from cogs.ui.screen import Block, Choice, Drawing, Menu, Picture, number, one_of
from cogs.ui.words import Words
from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.making import MOST_BLANKS
from engine.cluedo.case.model import YOU, Pencil, weekday
from engine.cluedo.case.notes import Notes

# The choices that are not a mark: rubbing one out, and crossing out the rest of a full hand.
CLEAR, REST = "clear", "rest"
_MARKS: dict[str, Mark | None] = {"yes": "yes", "no": "no", CLEAR: None}


def notebook_page(words: Words, view: CaseView) -> list[Block]:
    """After the accusation it stays as it was then, to be compared with the reasoning."""
    notes, solving = view.notes(), not view.solution
    return [
        heading(words, view.attempt),
        your_cards(words, view),
        *clue_lines(words, view),
        notebook_picture(words, view, notes),
        *([_lesson(words, view, notes)] if solving and not weekday(view.attempt.number) else []),
        *(menu for mark in ("yes", "no") if solving for menu in _lists(words, view, notes, mark)),
        moves(words, view, "clues"),
    ]


def pencilled(view: CaseView, picked: str) -> list[Pencil]:
    """What a choice of one of the lists writes: `card:mark:holder`, or `rest:holder`."""
    card, mark, column, *_ = *picked.split(":"), "", ""
    column = mark if card == REST else column
    holder = None if column == ENVELOPE else number(column)
    if card == REST:
        return [(blank, holder, "no") for blank in view.notes().blanks(holder)]
    return [(card, holder, one_of(_MARKS, mark))]


def notebook_picture(words: Words, view: CaseView, notes: Notes) -> Picture:
    holders, sizes = (YOU, *notes.holders), view.position.hands
    hands = [
        words("case-sheet.hand", name=holder_name(words, view, seat), count=sizes[seat])
        for seat in range(YOU + 1, len(sizes))
    ]
    columns = tuple(
        tuple(
            (words(f"card-{card}.short"), tuple(_square(notes, card, to) for to in holders))
            for card in kind
        )
        for kind in view.position.kinds
    )
    labels = (words("case-sheet.you"), *hands, words("envelope.label"))
    titles = tuple(words(f"{name}.plural") for name in KIND_NAMES)
    lines = [words("case-sheet", hands=", ".join(hands))]
    for title, kind in zip(titles, view.position.kinds, strict=True):
        rows = (_row(words, view, notes, c) for c in kind if c not in view.position.mine)
        lines.append(words("case-sheet.kind", title=title, cards=", ".join(rows)))
    text, drawing = " ".join(lines), Drawing.of(pictures.notebook, labels, titles, columns)
    return Picture("notebook.png", text.replace("**", ""), drawing, f"-# {text}")


def remark(words: Words, view: CaseView, notes: Notes, card: Card) -> str:
    """What the notebook says of a card; "" for nothing."""
    if card in view.position.mine:
        return words("case-remark.yours")

    def name(holder: Holder) -> str:
        return words("case-remark.envelope") if holder is None else holder_name(words, view, holder)

    if holders := [name(to) for to in notes.holders if notes.has(card, to)]:
        return words("case-remark.has", names=words.join(holders))
    lacking = [to for to in notes.holders if notes.has(card, to) is False]
    # Once the envelope has a card of this kind, it goes without saying that it lacks the others.
    if any(notes.has(other, None) for other in view.position.kind_of(card)):
        lacking.remove(None)
    return ", ".join(words("case-remark.lacks", name=name(to)) for to in lacking)


def _row(words: Words, view: CaseView, notes: Notes, card: Card) -> str:
    label, known = words(f"card-{card}.short"), remark(words, view, notes, card)
    return words("case-ground", what=label, why=known) if known else label


def _square(notes: Notes, card: Card, holder: Holder) -> pictures.Square:
    """Only the cells that are still to be filled are light."""
    has = notes.has(card, holder)
    ground = paints.CREAM if has is None else paints.GOLD if has and holder is None else paints.SAND
    return notes.entry(card, holder), ground


def _lesson(words: Words, view: CaseView, notes: Notes) -> str:
    """Monday's case says what to look for next. It reads only the notebook."""
    found = sum(bool(notes.has(card, None)) for card in notes.deck)
    if found == len(view.position.kinds):
        return words("case-lesson.accuse")
    if any(_is_full(view, notes, seat) for seat in notes.holders):
        return words("case-lesson.full")
    for index, clue in enumerate(view.position.suggestions):
        held = [notes.has(card, clue.refuter) for card in clue.cards]
        if clue.refuter and held.count(False) == 2 and None in held:
            name = holder_name(words, view, clue.refuter)
            return words("case-lesson.showed", clue=index + 1, name=name)
    return words("case-lesson.envelope")


def _is_full(view: CaseView, notes: Notes, holder: Holder) -> bool:
    """Whether all the cards of a hand are ticked, and the others are still to be crossed out."""
    held = sum(bool(notes.has(card, holder)) for card in notes.deck)
    return bool(holder and held >= view.position.hands[holder] and notes.blanks(holder))


def _lists(words: Words, view: CaseView, notes: Notes, mark: str) -> Iterator[Menu]:
    """One list, unless a case from version 0.1.0 has too many cells for it."""
    choices = []
    for holder in notes.holders:
        column, whose = holder or ENVELOPE, about(words, view, holder)
        if mark == "no" and _is_full(view, notes, holder):
            choices.append(
                Choice(f"{REST}:{column}", words("case-pencil.rest", **whose), emoji="🚫")
            )
        for card in notes.deck:
            entry = notes.entry(card, holder)
            said = words(f"case-pencil.{mark}", card=in_sentence(words, card), **whose)
            if entry == mark:
                label = words("case-pencil.clear", mark=said)
                choices.append(Choice(f"{card}:{CLEAR}:{column}", label, emoji="🧽"))
            elif entry in _MARKS or notes.has(card, holder) is None:
                choices.append(Choice(f"{card}:{mark}:{column}", said, emoji=EMOJI[card]))
    for start in range(0, len(choices), MOST_BLANKS):
        control = on(view.attempt, "mark", f"{mark}{start}")
        yield Menu(words(f"case-list.{mark}"), control, choices[start : start + MOST_BLANKS])
