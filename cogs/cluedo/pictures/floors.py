"""Floors, as flat repeating patterns: they are what keeps the PNG small."""

from itertools import product

from cogs.drawing.canvas import Canvas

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
