"""A detective's sheet as plain data, for any deck and up to ten seats, and its picture."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from cogs.cluedo.looks import drawn_name, look
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures import sheet_tiles as tiles
from cogs.cluedo.pictures.sheet_tiles import PENCIL, Tile
from cogs.drawing.fonts import drawable
from cogs.drawing.palette import png
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import Picture
from cogs.ui.text import clip
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.notebook import Cell, Entry, Notebook, is_pencilled_out
from engine.cluedo.view import CluedoView

WIDTH = 600
_NARROWEST_NAMES, _ENVELOPE, _WIDEST_COLUMN = 178, 80, 110
_LONGEST_ALT = 1024
# How many of the latest clues are written out at the foot.
_FOOTNOTES = 3
# With more cards, a sheet fits a phone only with closer rows and a single clue at the foot.
_MOST_AT_EASE = 24
# The letters that all the heads of a sheet can share, and still be read on a phone.
_LETTERS = 32
_LETTERS_IN_A_CLUE = 10


@dataclass(frozen=True)
class Clue:
    """A seat showed one of these cards, and the reader does not know which."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Sheet:
    # The deck: its suspects, its weapons and its rooms.
    kinds: Sequence[Sequence[Card]]
    # A short name for each seat.
    heads: Sequence[str]
    # What a sentence calls each seat, where there is more room than above a column.
    names: Sequence[str] = ()
    # The reader's seat, which needs no column: their cards say that they are theirs.
    you: int | None = None
    # By card and seat, or None for the envelope. What is missing is blank.
    entries: Mapping[Cell, Entry] = field(default_factory=dict)
    # The percent chance that each card in doubt is in the envelope.
    odds: Mapping[Card, int] = field(default_factory=dict)
    # The same for seats. They take the place of the clues' numbers.
    seat_odds: Mapping[Cell, int] = field(default_factory=dict)
    # The odds are approximate.
    about: bool = False
    # Oldest first.
    clues: Sequence[Clue] = ()
    face_up: Sequence[Card] = ()
    # The suspect that each seat plays, if there are pawns.
    pawns: Sequence[Card] = ()

    @property
    def columns(self) -> list[int]:
        return [seat for seat in range(len(self.heads)) if seat != self.you]

    def entry(self, card: Card, holder: int | None) -> Entry:
        return self.entries.get((card, holder), "blank")

    def holder(self, card: Card) -> int | None:
        """The seat that is known to hold a card."""
        seats = range(len(self.heads))
        return next((seat for seat in seats if self.entry(card, seat).endswith("-has")), None)

    def solves(self, card: Card) -> bool:
        return self.entry(card, None).endswith("-has")

    def clears(self, card: Card) -> bool:
        """Whether a card is known not to be in the envelope."""
        held = self.holder(card) is not None or card in self.face_up
        return held or self.entry(card, None).endswith("-lacks")

    def pencils_out(self, card: Card) -> bool:
        seats = (self.entry(card, seat) for seat in self.columns)
        return is_pencilled_out(self.entry(card, None), seats)

    def colour(self, seat: int) -> str:
        return p.PAWNS[self.pawns[seat]] if self.pawns else p.SAND

    @cached_property
    def numbered_clues(self) -> list[tuple[int, Clue]]:
        """Each seat's are numbered from 1, which keeps the numbers short."""
        seats = [clue.seat for clue in self.clues]
        return [(seats[: at + 1].count(clue.seat), clue) for at, clue in enumerate(self.clues)]


def is_long(kinds: Sequence[Sequence[Card]]) -> bool:
    """Whether a deck is so long that its sheet and its screens must save height."""
    return sum(map(len, kinds)) > _MOST_AT_EASE


def sheet_picture(words: Words, sheet: Sheet) -> Picture:
    return Picture("notebook.png", _alt(words, sheet), partial(_drawn, words, sheet))


def _name(words: Words, card: Card) -> str:
    return drawn_name(words, card, ".short")


def _told(words: Words, clue: Clue, name: str) -> str:
    *others, last = (_name(words, card) for card in clue.cards)
    cards = words("sheet.or", others=", ".join(others), last=last) if others else last
    return words("sheet.clue", name=name, cards=cards)


def _alt(words: Words, sheet: Sheet) -> str:
    """What is left to find. Text mode has the whole notebook."""

    def chance(card: Card) -> str:
        name, key = words(f"card-{card}"), "about" if sheet.about else "odds"
        percent = sheet.odds.get(card)
        return words(f"sheet-alt.{key}", card=name, percent=percent) if percent else name

    lines = [words("sheet-alt")]
    for kind in sheet.kinds:
        if found := [words(f"card-{card}") for card in kind if sheet.solves(card)]:
            lines.append(words("sheet-alt.found", card=found[0]))
        else:
            left = (
                chance(card) for card in kind if not (sheet.clears(card) or sheet.pencils_out(card))
            )
            lines.append(words("sheet-alt.open", cards=words.join(left)))
    names = sheet.names or sheet.heads
    lines += (f"{_told(words, clue, names[clue.seat])}." for clue in reversed(sheet.clues))
    return clip(" ".join(lines), _LONGEST_ALT)


def _told_apart(names: Sequence[str]) -> list[str]:
    """Numbered by seat if two would read the same, once cut to the head of a column."""
    heads = [drawable(name, str(seat + 1)) for seat, name in enumerate(names)]
    if len({tiles.as_head(head) for head in heads}) == len(heads):
        return heads
    return [f"{seat + 1} {drawable(name, '')}".strip() for seat, name in enumerate(names)]


def _drawn(words: Words, sheet: Sheet) -> bytes:
    seats = sheet.columns
    column = min((WIDTH - _NARROWEST_NAMES - _ENVELOPE) // max(1, len(seats)), _WIDEST_COLUMN)
    names = WIDTH - _ENVELOPE - column * len(seats)
    heads = _told_apart(sheet.heads)
    title = words("sheet.title" if sheet.you is not None else "sheet.public")
    about = words("sheet.about") if sheet.about and sheet.odds else ""
    columns = tuple((heads[seat], sheet.colour(seat)) for seat in seats)

    strips = [[tiles.heading(title, about, columns, (names, _ENVELOPE, column))]]
    long = is_long(sheet.kinds)
    for kind in sheet.kinds:
        for card in kind:
            row = _row(words, sheet, card, names, column)
            strips.append([tiles.trimmed(tile) if long else tile for tile in row])
        strips.append([tiles.rule(WIDTH)])
    if not sheet.seat_odds:
        for number, clue in sheet.numbered_clues[-1 if long else -_FOOTNOTES :]:
            told = _told(words, clue, drawable((sheet.names or heads)[clue.seat], heads[clue.seat]))
            strips.append([tiles.footnote(number, told, sheet.colour(clue.seat), WIDTH)])
    return png(tiles.joined(strips))


def _row(words: Words, sheet: Sheet, card: Card, names: int, column: int) -> Iterator[Tile]:
    seats, holder, solved = sheet.columns, sheet.holder(card), sheet.solves(card)
    cleared, envelope = sheet.clears(card), sheet.entry(card, None)
    ground = p.GOLD if solved else p.IVORY if cleared else p.CREAM
    strike = p.SLATE if cleared else PENCIL if sheet.pencils_out(card) else None
    yield tiles.name(_name(words, card), look(words, card).colour, strike, names, ground)

    if card in sheet.face_up or (holder is not None and holder == sheet.you):
        said = words("sheet.face-up" if card in sheet.face_up else "sheet.yours")
        yield tiles.remark(said, WIDTH - names, ground)
        return
    # Once a card is placed, the rest of its row goes without saying. That leaves room to say
    # in a word how it is known, which is how the signs explain themselves.
    edges = (0, *range(_ENVELOPE, WIDTH - names + 1, column))
    if solved:
        yield tiles.finding(envelope, words("sheet.solved"), 0, edges, ground)
        return
    if holder is not None:
        entry = sheet.entry(card, holder)
        yield tiles.finding(entry, words(f"sheet.{entry}"), 1 + seats.index(holder), edges, ground)
        return
    if card in sheet.odds and not cleared:
        yield tiles.odds(sheet.odds[card], envelope, sheet.about, _ENVELOPE)
    else:
        yield tiles.cell(envelope, (), _ENVELOPE, ground)
    clues = [(number, clue.seat) for number, clue in sheet.numbered_clues if card in clue.cards]
    for seat in seats:
        entry = sheet.entry(card, seat)
        if (card, seat) in sheet.seat_odds:
            yield tiles.odds(sheet.seat_odds[card, seat], "blank", False, column, p.SKY, ground)
        else:
            ruled_out = entry.endswith("-lacks")
            discs = tuple(
                (n, sheet.colour(seat)) for n, by in clues if by == seat and not ruled_out
            )
            yield tiles.cell(entry, discs, column, ground)


def notebook_picture(
    scene: Scene[CluedoView], notebook: Notebook, *, seat_odds: bool = False
) -> Picture:
    """With `seat_odds`, every cell in doubt has its odds, and not the envelope's alone."""
    return sheet_picture(scene.words, sheet_of(scene, notebook, seat_odds=seat_odds))


def sheet_of(scene: Scene[CluedoView], notebook: Notebook, *, seat_odds: bool = False) -> Sheet:
    """A table's notebook, copied onto a sheet."""
    view = scene.view
    cells = [(card, holder) for card in view.edition.cards for holder in view.holders]
    weighed = (cell for cell in cells if seat_odds or cell[1] is None)
    odds = {cell: percent for cell in weighed if (percent := notebook.percent(*cell))}
    return Sheet(
        kinds=view.edition.kinds,
        heads=[_head(sitter, _LETTERS // max(len(scene.sitters), 4)) for sitter in scene.sitters],
        names=[_head(sitter, _LETTERS_IN_A_CLUE) for sitter in scene.sitters],
        you=view.seat,
        entries={cell: notebook.entry(*cell) for cell in cells},
        odds={card: percent for (card, holder), percent in odds.items() if holder is None},
        seat_odds={cell: percent for cell, percent in odds.items() if cell[1] is not None},
        clues=[Clue(lead.seat, lead.cards) for lead in notebook.leads()],
        about=notebook.approximate,
        face_up=view.face_up,
        pawns=[suspect for suspect in view.characters if suspect],
    )


def _head(sitter: Sitter, letters: int) -> str:
    return sitter.plain if len(sitter.plain) <= letters else sitter.short or sitter.plain
