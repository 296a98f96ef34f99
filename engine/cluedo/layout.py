"""Reads a plan's text into rooms, corridor squares and doors."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase

# A column and a row, from 0 at the top left.
Cell = tuple[int, int]

CORRIDOR, COURTYARD, GARDEN = ".", "#", "~"
ARROWS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}


@dataclass(frozen=True)
class Door:
    room: str
    inside: Cell
    outside: Cell


@dataclass(frozen=True, eq=False)
class Layout:
    columns: int
    rows: int
    # What lies on each cell: a room's id, CORRIDOR, COURTYARD or GARDEN.
    ground: Mapping[Cell, str]
    doors: tuple[Door, ...]

    def cells(self, ground: str) -> list[Cell]:
        return [cell for cell, found in self.ground.items() if found == ground]


def square_at(cell: Cell) -> str:
    """A cell's name, as in a spreadsheet: `H12`."""
    column, row = cell
    return f"{ascii_uppercase[column]}{row + 1}"


def read(grid: str, legend: Mapping[str, str]) -> Layout:
    """Raises ValueError, naming the square, for a plan that makes no sense."""
    lines = grid.split()
    if len({len(line) for line in lines}) != 1 or len(lines[0]) > len(ascii_uppercase):
        raise ValueError("The plan's rows must be of one length, 26 squares at most")
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line)}
    ground, doors = {}, []
    for (x, y), mark in marks.items():
        if mark in ARROWS:
            dx, dy = ARROWS[mark]
            room, outside = legend.get(marks.get((x - dx, y - dy), "")), (x + dx, y + dy)
            if room is None or marks.get(outside) != CORRIDOR:
                raise ValueError(f"The door at {square_at((x, y))} must join a room to a corridor")
            doors.append(Door(room, (x, y), outside))
            ground[x, y] = room
        elif mark in legend or mark in (CORRIDOR, COURTYARD, GARDEN):
            ground[x, y] = legend.get(mark, mark)
        else:
            raise ValueError(f"The plan has an unknown {mark!r} at {square_at((x, y))}")
    return Layout(len(lines[0]), len(lines), ground, tuple(doors))
