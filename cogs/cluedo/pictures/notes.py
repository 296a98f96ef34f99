"""A table's notebook, copied onto a detective's sheet."""

from cogs.cluedo.pictures.sheet import Clue, Sheet, sheet_picture
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import Picture
from engine.cluedo.cards import CARDS, KINDS
from engine.cluedo.notebook import Notebook
from engine.cluedo.view import CluedoView

# The letters that all the heads of a sheet can share, and still be read on a phone.
_LETTERS = 32


def notebook_picture(
    scene: Scene[CluedoView], notebook: Notebook, *, seat_odds: bool = False
) -> Picture:
    """With `seat_odds`, every cell in doubt has its odds, and not the envelope's alone."""
    return sheet_picture(scene.words, sheet_of(scene, notebook, seat_odds=seat_odds))


def sheet_of(scene: Scene[CluedoView], notebook: Notebook, *, seat_odds: bool = False) -> Sheet:
    view = scene.view
    cells = [(card, holder) for card in CARDS for holder in view.holders]
    weighed = (cell for cell in cells if seat_odds or cell[1] is None)
    odds = {cell: percent for cell in weighed if (percent := notebook.percent(*cell))}
    return Sheet(
        kinds=KINDS,
        heads=[_head(sitter, len(scene.sitters)) for sitter in scene.sitters],
        you=view.seat,
        entries={cell: notebook.entry(*cell) for cell in cells},
        odds={card: percent for (card, holder), percent in odds.items() if holder is None},
        seat_odds={cell: percent for cell, percent in odds.items() if cell[1] is not None},
        clues=[Clue(lead.seat, lead.cards) for lead in notebook.leads()],
        about=notebook.approximate,
        face_up=view.face_up,
        pawns=[suspect for suspect in view.characters if suspect],
    )


def _head(sitter: Sitter, seats: int) -> str:
    fits = len(sitter.plain) <= _LETTERS // max(seats, 4)
    return sitter.plain if fits else sitter.short or sitter.plain
