"""Where the plan's cells, walls and doors fall in the painting, and then in the picture.

The manor is painted with square cells. The picture is smaller, and a little lower still, as if
seen at a slant: on a phone, height is what a table is short of.
"""

from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from cogs.drawing.canvas import Point
from engine.cluedo.layout import GARDEN, Cell, Door, Layout

CELL = 36
MARGIN = 36
# A cell ends as 22 pixels by 19. Whole numbers keep floors repeating, and so the PNG small.
SCALE, SLANT = 11 / 18, 19 / 22
# How many times larger than the painting its parts are sketched.
OVERSAMPLING = 2


def painting_size(layout: Layout) -> tuple[int, int]:
    return layout.columns * CELL + 2 * MARGIN, layout.rows * CELL + 2 * MARGIN


def pixel(x: float, y: float) -> tuple[int, int]:
    """Where a point of the painting falls in the picture."""
    return round(x * SCALE), round(y * SCALE * SLANT)


class Bounds(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)


def corner(cell: Cell) -> tuple[int, int]:
    """The top left of a cell."""
    return MARGIN + cell[0] * CELL, MARGIN + cell[1] * CELL


def centre(cell: Cell) -> tuple[int, int]:
    x, y = corner(cell)
    return x + CELL // 2, y + CELL // 2


def threshold(door: Door) -> Point:
    (ax, ay), (bx, by) = centre(door.inside), centre(door.outside)
    return (ax + bx) / 2, (ay + by) / 2


def ground_under(layout: Layout, x: float, y: float) -> str:
    return layout.ground.get((int((x - MARGIN) // CELL), int((y - MARGIN) // CELL)), GARDEN)


@cache
def bounds(layout: Layout, ground: str) -> Bounds:
    columns, rows = zip(*layout.cells(ground), strict=True)
    return Bounds(*corner((min(columns), min(rows))), *corner((max(columns) + 1, max(rows) + 1)))


def edges(cells: Collection[Cell]) -> Iterator[tuple[Cell, Cell, Cell]]:
    """The sides around some cells, clockwise: where each starts and ends, and the cell beyond."""
    for x, y in cells:
        sides = (
            ((x, y), (x + 1, y), (x, y - 1)),
            ((x + 1, y), (x + 1, y + 1), (x + 1, y)),
            ((x + 1, y + 1), (x, y + 1), (x, y + 1)),
            ((x, y + 1), (x, y), (x - 1, y)),
        )
        yield from (side for side in sides if side[2] not in cells)


@cache
def outline(layout: Layout, room: str) -> tuple[Point, ...]:
    """A room's corners, clockwise. Where the garden bites off a cell, the wall cuts across it."""
    onward = {start: (end, beyond) for start, end, beyond in edges(set(layout.cells(room)))}
    ring = [min(onward)]
    while (end := onward[ring[-1]][0]) != ring[0]:
        ring.append(end)

    def bitten(before: Cell, here: Cell) -> bool:
        beyond = onward[here][1]
        return beyond == onward[before][1] and layout.ground.get(beyond) == GARDEN

    ring = [here for i, here in enumerate(ring) if not bitten(ring[i - 1], here)]
    turns = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]], strict=False)
    return tuple(
        corner((x, y))
        for (ax, ay), (x, y), (bx, by) in turns
        if (x - ax, y - ay) != (bx - x, by - y)
    )
