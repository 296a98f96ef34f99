"""Floors and furniture, seen from above.

Floors are flat repeating patterns, which keeps the PNG small. A piece of furniture that has a back
has it at the top until it is turned.
"""

from itertools import cycle, product

from cogs.cluedo.pictures import paints as p
from cogs.drawing.canvas import Canvas

Edges = tuple[float, float, float, float]

_SPINES = (p.CRIMSON, p.BRASS, p.DENIM, p.CREAM, p.BAIZE, p.CLAY, p.MAUVE)
Size = tuple[int, int]


def tiles(canvas: Canvas, size: Size, light: str, dark: str, side: int) -> None:
    canvas.box((0, 0, *size), light)
    for x, y in product(range(0, size[0], side), range(0, size[1], side)):
        if (x + y) // side % 2:
            canvas.box((x, y, x + side - 0.4, y + side - 0.4), dark)


def diamonds(canvas: Canvas, size: Size, ground: str, figure: str, reach: float) -> None:
    canvas.box((0, 0, *size), ground)
    for x, y in product(range(0, size[0] + 1, 36), range(0, size[1] + 1, 36)):
        canvas.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], figure)


def planks(canvas: Canvas, size: Size, wood: str, joint: str) -> None:
    canvas.box((0, 0, *size), wood)
    for row, y in enumerate(range(0, size[1], 12)):
        canvas.box((0, y, size[0], y + 0.6), joint)
        for x in range(row % 3 * 24, size[0], 72):
            canvas.box((x, y, x + 0.6, y + 12), joint)


def parquet(canvas: Canvas, size: Size, light: str, dark: str) -> None:
    canvas.box((0, 0, *size), light)
    for x, y, strip in product(range(0, size[0], 36), range(0, size[1], 36), (0, 12, 24)):
        if (x + y) // 36 % 2:
            canvas.box((x + strip, y, x + strip + 0.6, y + 36), dark)
        else:
            canvas.box((x, y + strip, x + 36, y + strip + 0.6), dark)
        canvas.box((x, y, x + 0.6, y + 36), dark)
        canvas.box((x, y, x + 36, y + 0.6), dark)


def rug(canvas: Canvas, edges: Edges, field: str, border: str, thread: str = p.BRASS) -> None:
    left, top, right, bottom = edges
    canvas.box(edges, border)
    canvas.box((left + 8, top + 8, right - 8, bottom - 8), field, thread, 2)
    for x in (left + 19, right - 19):
        for y in (top + 19, bottom - 19):
            canvas.polygon([(x - 5, y), (x, y - 5), (x + 5, y), (x, y + 5)], thread)


def rosette(canvas: Canvas, x: float, y: float, radius: float, first: str, second: str) -> None:
    """An eight-pointed star, as inlaid in a floor."""
    for turn in (45, 135, 225, 315, 0, 90, 180, 270):
        with canvas.at(x, y, radius / (14 if turn % 90 else 10), turn):
            canvas.path("M0 0L0 -10 2.4 -2.4Z", first)
            canvas.path("M0 0L0 -10 -2.4 -2.4Z", second)


def table(canvas: Canvas, edges: Edges, wood: str = p.MAHOGANY, radius: float = 3) -> None:
    canvas.box(edges, wood, p.EBONY, 2, radius)


def chair(canvas: Canvas, x: float, y: float, turn: float, cloth: str) -> None:
    with canvas.at(x, y, turn=turn):
        canvas.box((-9, -8, 9, 9), cloth, p.EBONY, 1.5, 4)
        canvas.box((-10, -11, 10, -6), p.WALNUT, p.EBONY, 1.5, 2)


def sofa(
    canvas: Canvas, x: float, y: float, turn: float, cloths: tuple[str, str], seats: int = 1
) -> None:
    cushion, frame = cloths
    half = 11 * seats
    with canvas.at(x, y, turn=turn):
        canvas.box((-half - 7, -16, half + 7, 13), frame, p.EBONY, 1.5, 7)
        for left in range(-half, half, 22):
            canvas.box((left, -7, left + 22, 16), cushion, p.EBONY, 1.5, 4)


def plant(canvas: Canvas, x: float, y: float, radius: float, bloom: str | None = None) -> None:
    canvas.oval(x, y, radius * 0.55, p.CLAY, p.EBONY, 1.5)
    for leaf in range(10):
        with canvas.at(x, y, radius / (10 if leaf < 5 else 12), leaf * 72 + leaf // 5 * 36):
            canvas.path("M0 0Q5 -6 0 -11Q-5 -6 0 0Z", p.FERN if leaf < 5 else p.LEAF)
    if bloom:
        canvas.oval(x, y, radius / 4, bloom)


def lamp(canvas: Canvas, x: float, y: float) -> None:
    canvas.oval(x, y, 12, p.WALNUT, p.EBONY, 1.5)
    canvas.oval(x, y, 8, p.GOLD)
    canvas.oval(x, y, 3, p.WHITE)


def dish(canvas: Canvas, x: float, y: float, radius: float, food: str = p.STEEL) -> None:
    canvas.oval(x, y, radius, p.WHITE, p.PEWTER, 1)
    canvas.oval(x, y, radius * 0.6, food)


def bookcase(canvas: Canvas, x: float, y: float, turn: float, length: int) -> None:
    """From its left end, along a wall."""
    with canvas.at(x, y, turn=turn):
        canvas.box((0, 0, length, 22), p.EBONY)
        books = zip(range(3, length - 6, 6), cycle(_SPINES), cycle((16, 13, 17, 14)), strict=False)
        for left, spine, depth in books:
            canvas.box((left, 2, left + 4.6, depth + 1.6), spine)
        canvas.box((0, 20, length, 23.6), p.WALNUT)


def open_book(canvas: Canvas, x: float, y: float, turn: float) -> None:
    with canvas.at(x, y, turn=turn):
        canvas.box((-13, -9, 13, 9), p.CREAM, p.WINE, 2)
        canvas.line([(0, -9), (0, 9)], p.WINE, 1)
        for line in (-4, 0, 4):
            canvas.line([(-9, line), (-3, line)], p.STONE, 1)
            canvas.line([(3, line), (9, line)], p.STONE, 1)


def fireplace(canvas: Canvas, x: float, y: float, turn: float = 0) -> None:
    """From the middle of its back."""
    with canvas.at(x, y, turn=turn):
        canvas.box((-38, 0, 38, 30), p.SAND, p.EBONY, 1.5, 3)
        canvas.box((-24, 4, 24, 27), p.INK, radius=5)
        canvas.path("M-17 25Q-21 16 -12 10L-8 16Q-6 8 1 5Q3 12 7 15L12 9Q21 17 17 25Z", p.FLAME)
        canvas.path("M-8 25Q-8 18 0 13Q8 19 8 25Z", p.GOLD)
        canvas.line([(-20, 27), (20, 27)], p.BRASS, 3)


def piano(canvas: Canvas, x: float, y: float, turn: float) -> None:
    with canvas.at(x, y, turn=turn):
        canvas.path("M-26 20L-26 -28C-26 -48 2 -48 4 -26C6 -10 26 -14 26 4L26 20Z", p.INK)
        canvas.path("M-20 10L-20 -27C-20 -39 -4 -39 -2 -25C0 -6 19 -8 20 10Z", p.BRASS)
        for string, end in ((-15, -30), (-9, -30), (-3, -14), (3, -5), (9, -1)):
            canvas.line([(string, 9), (string, end)], p.WALNUT, 1)
        canvas.box((-26, 17, 26, 29), p.WHITE, p.INK, 2)
        for key in (-20, -15, -7, -2, 3, 11, 16, 21):
            canvas.box((key - 1, 17, key + 1, 24), p.INK)
        canvas.box((-14, 34, 14, 45), p.CRIMSON, p.EBONY, 1.5, 3)


def cat(canvas: Canvas, x: float, y: float) -> None:
    """Asleep, and the only witness."""
    with canvas.at(x, y):
        canvas.oval(0, 0, (13, 10), p.INK)
        canvas.path("M-17 5L-18 -8 -12 -4 -8 -4 -3 -8 -3 5Q-10 12 -17 5Z", p.INK, p.SLATE, 1)
        canvas.path("M11 3Q13 15 -4 14", ink=p.INK, width=4)
        canvas.path("M-15 2L-12 3M-8 3L-5 2", ink=p.GOLD, width=1)


def stairs(canvas: Canvas, x: float, y: float, heading: float) -> None:
    """A secret passage, with an arrow towards the corner that it leads to."""
    with canvas.at(x, y):
        canvas.box((-20, -20, 20, 20), p.INK, p.BRASS, 3, 3)
        for step, stone in enumerate((p.STEEL, p.PEWTER, p.SLATE, p.EBONY)):
            canvas.box((-17 + step, 11 - step * 8, 17 - step, 17 - step * 8), stone)
    with canvas.at(x, y, turn=heading):
        canvas.path("M-14 -4L2 -4 2 -11 16 0 2 11 2 4 -14 4Z", p.GOLD, p.INK, 2)
