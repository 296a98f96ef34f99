"""All that lies between the rooms: garden, corridors, courtyard and the squares' coordinates."""

from itertools import product
from string import ascii_uppercase

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.geometry import (
    CELL,
    FINENESS,
    HEIGHT,
    MARGIN,
    WIDTH,
    bounds,
    centre,
    corner,
)
from cogs.drawing.canvas import Canvas, Sketch
from engine.cluedo.board import LAYOUT
from engine.cluedo.layout import CORRIDOR, COURTYARD, GARDEN


def grounds() -> Image.Image:
    canvas = Sketch(WIDTH, HEIGHT, p.NIGHT, fineness=FINENESS)
    for cell in LAYOUT.cells(GARDEN):
        _shrub(canvas, *centre(cell))
    for cell in LAYOUT.cells(CORRIDOR):
        x, y = corner(cell)
        canvas.box((x, y, x + CELL - 0.5, y + CELL - 0.5), p.STONE)
        slab = p.SAND if sum(cell) % 2 else p.IVORY
        canvas.box((x + 1, y + 1, x + CELL - 1.5, y + CELL - 1.5), slab)
    _courtyard(canvas)
    _porch(canvas)
    for column in range(LAYOUT.columns):
        canvas.text(centre((column, 0))[0], 16, ascii_uppercase[column], 24, p.SAND)
    for row, x in product(range(LAYOUT.rows), (16, WIDTH - 16)):
        canvas.text(x, centre((0, row))[1], str(row + 1), 22, p.SAND)
    return canvas.finish()


def _shrub(canvas: Canvas, x: float, y: float) -> None:
    for dx, dy in ((-6, -5), (6, -6), (7, 5), (-5, 7)):
        canvas.oval(x + dx, y + dy, 9, p.YEW)
    for dx, dy in ((-5, -4), (4, -5), (0, 3)):
        canvas.oval(x + dx, y + dy, 5, p.FERN)


def _courtyard(canvas: Canvas) -> None:
    yard = bounds(COURTYARD)
    canvas.box(yard, p.PEWTER)
    across, down = (side / 2 - 11 for side in yard.size)
    for turn, flip in product((0, 180), (False, True)):
        with canvas.at(*yard.middle, turn=turn, flip=flip):
            canvas.box((13, 13, across, down), p.FERN, p.YEW, 6, 5)
            for x, y in ((16, 16), (36, 14), (15, 36)):
                canvas.oval(across - x, down - y, 7, p.BAIZE)
                canvas.oval(across - x, down - y, 3.5, p.BLUSH if x == y else p.CREAM)
    with canvas.at(*yard.middle):
        canvas.oval(0, 0, 63, p.PEWTER)
        canvas.oval(0, 0, 52, p.STEEL, p.SLATE, 2)
        canvas.oval(0, 0, 43, p.DENIM, p.NAVY, 3)
        canvas.oval(0, 0, 35, ink=p.SKY, width=1)
        # The envelope, on an island that nobody can reach.
        with canvas.at(0, 0, turn=-10):
            canvas.box((-31, -21, 31, 21), p.CREAM, p.INK, 2, 2)
            canvas.path("M-30 -20L0 4 30 -20M-30 20L-8 -2M30 20L8 -2", ink=p.STONE, width=1.5)
            canvas.oval(0, 2, 12, p.CRIMSON)
            canvas.text(0, 2, "?", 20, p.CREAM, "serif-black")


def _porch(canvas: Canvas) -> None:
    hall = bounds("hall")
    with canvas.at(hall.middle[0], hall.bottom):
        for half, depth, stone in ((74, 22, p.SLATE), (62, 16, p.PEWTER), (50, 10, p.STEEL)):
            canvas.box((-half, -6, half, depth), stone, radius=6)
        canvas.box((-26, 0, 26, MARGIN), p.CRIMSON)
        for side in (-1, 1):
            canvas.oval(side * 90, 14, 6, p.GOLD, p.BRASS, 2)
