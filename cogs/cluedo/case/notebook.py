"""The second page of a case: its notebook, and a pencil for each column."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cogs.cluedo.case.clues import moves
from cogs.cluedo.case.controls import ENVELOPE, button, on
from cogs.cluedo.case.wording import either, heading, player
from cogs.cluedo.pictures.sheet import Clue, Sheet, sheet_picture
from cogs.cluedo.vocabulary import card_label
from cogs.ui.screen import Block, Choice, Menu, Picture, Row, number, one_of
from cogs.ui.words import Words
from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.model import YOU, Pencil
from engine.cluedo.case.notes import Notes

# The pencil's choices that are not a mark: rubbing one out, and crossing out a column's blanks.
CLEAR, REST = "clear", "rest"
_MARKS: dict[str, Mark | None] = {"yes": "yes", "no": "no", CLEAR: None}


def notebook_page(words: Words, view: CaseView) -> list[Block]:
    notes, attempt = view.notes(), view.attempt
    pencils = [] if view.solution else [_pencil(words, view, notes, to) for to in notes.holders]
    return [
        heading(words, attempt, words("case-button.notes")),
        f"-# {_hand_sizes(words, view.position.hands)}",
        notebook_picture(words, notes),
        *(pencil for pencil in pencils if pencil.choices),
        Row((button(words, attempt, "clues"), *moves(words, view))),
    ]


def pencilled(view: CaseView, column: str, picked: str) -> list[Pencil]:
    """What a choice of one of the pencils writes."""
    holder = None if column == ENVELOPE else number(column)
    if picked == REST:
        return [(card, holder, "no") for card in _blanks(view.notes(), holder)]
    card, _, mark = picked.partition(":")
    return [(card, holder, one_of(_MARKS, mark))]


def notebook_picture(words: Words, notes: Notes, *, footnotes: bool = True) -> Picture:
    sheet = Sheet(
        kinds=[[c for c in kind if c not in notes.position.mine] for kind in notes.position.kinds],
        heads=[player(words, seat) for seat in range(len(notes.position.hands))],
        you=YOU,
        entries=notes.entries,
        clues=[Clue(seat, cards, index + 1) for index, seat, cards in notes.unseen_answers()],
        footnotes=len(notes.unseen_answers()) if footnotes else 0,
    )
    rows = [_row(words, notes, card) for card in notes.deck if card not in notes.position.mine]
    alt = " ".join([words("sheet-alt"), *(f"{row}." for row in rows)])
    return replace(sheet_picture(words, sheet), alt=alt, text="\n".join(rows))


def _hand_sizes(words: Words, sizes: Sequence[int]) -> str:
    if len(set(sizes)) == 1:
        return words("case-clues.equal", cards=sizes[YOU])
    rivals = sorted(range(YOU + 1, len(sizes)), key=sizes.__getitem__)
    groups = []
    for size, seats in groupby(rivals, sizes.__getitem__):
        names = [player(words, seat) for seat in seats]
        groups.append(
            words("case-clues.hold", names=words.join(names), count=len(names), cards=size)
        )
    return ", ".join(groups) + "."


def _column(words: Words, holder: Holder) -> str:
    return words("envelope.the") if holder is None else player(words, holder)


def remark(words: Words, notes: Notes, card: Card) -> str:
    """What a card's row says."""
    if card in notes.position.mine:
        return words("case-form.yours")
    return ", ".join(_known(words, notes, card))


def _row(words: Words, notes: Notes, card: Card) -> str:
    return words("case-row", card=card_label(words, card), known=remark(words, notes, card))


def _known(words: Words, notes: Notes, card: Card) -> Iterator[str]:
    def columns(*entries: str) -> list[str]:
        return [_column(words, to) for to in notes.holders if notes.entry(card, to) in entries]

    if placed := columns("seen-has", "deduced-has"):
        yield placed[0]
        return
    if ticked := columns("yes"):
        yield words("case-row.yes", names=either(words, ticked))
        return
    told = {"not": columns("seen-lacks", "deduced-lacks"), "no": columns("no")}
    yield from (words(f"case-row.{key}", names=either(words, it)) for key, it in told.items() if it)
    shown_by = [
        f"{player(words, seat)}\u00a0({index + 1})"
        for index, seat, cards in notes.unseen_answers()
        if card in cards and not notes.entry(card, seat).endswith("-lacks")
    ]
    if shown_by:
        yield words("case-row.maybe", names=either(words, shown_by))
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
        label = words(f"case-pencil.{mark}", card=card_label(words, card))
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
