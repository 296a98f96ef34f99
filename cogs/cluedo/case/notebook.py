"""The second page of a case: its notebook, and a pencil for each column."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.cluedo.case.clues import hand_sizes, moves
from cogs.cluedo.case.controls import ENVELOPE, button, on
from cogs.cluedo.case.wording import brief, briefly, either, heading, player
from cogs.cluedo.pictures.sheet import Clue, Sheet, sheet_picture
from cogs.ui.screen import Block, Choice, Menu, Picture, Row, number, one_of
from cogs.ui.words import Words
from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import CaseView, Pencil
from engine.cluedo.case.model import YOU
from engine.cluedo.case.notes import Notes

# The pencil's choices that are not a mark: rubbing one out, and crossing out a column's blanks.
CLEAR, REST = "clear", "rest"
_MARKS: dict[str, Mark | None] = {"yes": "yes", "no": "no", CLEAR: None}
# Of the sheet, cards and footnotes together, so that its pencils fit on a phone too.
_MOST_LINES = 18


def notes_of(view: CaseView) -> Notes:
    """After the accusation it stays as it was then, to be compared with the reasoning."""
    return Notes(view.position, view.steps[: view.attempt.hints], view.attempt.marks)


def notebook_page(words: Words, view: CaseView) -> list[Block]:
    notes, attempt = notes_of(view), view.attempt
    pencils = [] if view.solution else [_pencil(words, view, notes, to) for to in notes.holders]
    return [
        heading(words, attempt, words("case-button.notes")),
        notebook_picture(words, notes),
        *(pencil for pencil in pencils if pencil.choices),
        Row((button(words, attempt, "clues"), *moves(words, view))),
    ]


def pencilled(view: CaseView, column: str, picked: str) -> list[Pencil]:
    """What a choice of one of the pencils writes."""
    holder = None if column == ENVELOPE else number(column)
    if picked == REST:
        return [(card, holder, "no") for card in _blanks(notes_of(view), holder)]
    card, _, mark = picked.partition(":")
    return [(card, holder, one_of(_MARKS, mark))]


def notebook_picture(words: Words, notes: Notes, *, footnotes: bool = True) -> Picture:
    """Each column is headed by a name and the size of its hand."""
    answers, sizes = notes.unseen_answers(), notes.position.hands
    sheet = Sheet(
        kinds=notes.position.kinds,
        heads=[f"{player(words, seat)} ({size})" for seat, size in enumerate(sizes)],
        you=YOU,
        entries=notes.entries,
        clues=[Clue(seat, cards, index + 1) for index, seat, cards in answers],
        footnotes=_MOST_LINES - len(notes.deck) if footnotes else 0,
    )
    rows = [_row(words, notes, card) for card in notes.deck if card not in notes.position.mine]
    yours = words("case-clues.yours", cards=briefly(words, notes.position.mine))
    alt = " ".join([words("sheet-alt"), hand_sizes(words, sizes), *(f"{row}." for row in rows)])
    text = "\n".join([yours, f"-# {hand_sizes(words, sizes)}", *rows])
    return replace(sheet_picture(words, sheet), alt=alt, text=text)


def _column(words: Words, holder: Holder) -> str:
    return words("envelope.the") if holder is None else player(words, holder)


def _row(words: Words, notes: Notes, card: Card) -> str:
    return words("case-row", card=brief(words, card), known="; ".join(_known(words, notes, card)))


def _known(words: Words, notes: Notes, card: Card) -> Iterator[str]:
    def columns(*entries: str) -> list[str]:
        return [_column(words, to) for to in notes.holders if notes.entry(card, to) in entries]

    if placed := columns("seen-has", "deduced-has"):
        yield placed[0]
        return
    told = {"not": columns("seen-lacks", "deduced-lacks")}
    told |= {"yes": columns("yes"), "no": columns("no")}
    yield from (words(f"case-row.{key}", names=either(words, it)) for key, it in told.items() if it)
    answers = [str(index + 1) for index, _, cards in notes.unseen_answers() if card in cards]
    if answers:
        yield words("case-row.clues", numbers=", ".join(answers), count=len(answers))
    elif not any(told.values()):
        yield words("case-row.open")


def _blanks(notes: Notes, holder: Holder) -> list[Card]:
    """A card that is ticked in another column needs no mark in this one."""
    ticked = {card for other in notes.holders for card in notes.cards(other, "yes")}
    return [card for card in notes.blanks(holder) if card not in ticked]


def _pencil(words: Words, view: CaseView, notes: Notes, holder: Holder) -> Menu:
    """Ticks come first, as they are wanted most."""
    blanks = _blanks(notes, holder)
    cards = sorted([*blanks, *notes.cards(holder, "yes", "no")], key=notes.deck.index)

    def choice(card: Card, mark: str, emoji: str) -> Choice:
        if notes.entry(card, holder) == mark:
            mark, emoji = CLEAR, "🧽"
        label = words(f"case-pencil.{mark}", card=brief(words, card))
        return Choice(f"{card}:{mark}", label, emoji=emoji)

    choices = [choice(card, "yes", "✅") for card in cards]
    if holder is not None and len(blanks) > 1:
        choices.append(Choice(REST, words("case-pencil.rest"), emoji="🚫"))
    choices += (choice(card, "no", "❌") for card in cards)
    key = "envelope" if holder is None else "seat"
    placeholder = words(f"case-pencil.{key}", name=_column(words, holder))
    return Menu(
        placeholder, on(view.attempt, "mark", ENVELOPE if holder is None else holder), choices
    )
