"""Where a room's name, pawns and weapons go, so that even a full room hides no letter."""

import math
from collections.abc import Iterator, Sequence
from functools import cache

from cogs.cluedo.pictures.geometry import CELL, SLANT, Bounds, bounds, ground_under
from cogs.cluedo.pictures.tokens import PLATE_HEIGHT
from cogs.drawing.canvas import Point
from engine.cluedo.layout import Layout

_PAWN_GAP, _WEAPON_GAP = 54, 60
_SIDE = 32
_MOST_WITH_GAPS = 6
_STAIRS_INSET = 42


@cache
def name_spot(layout: Layout, room: str) -> Point:
    """At the foot of the room, clear of any door there."""
    box = bounds(layout, room)
    door_below = any(d.room == room and d.outside[1] > d.inside[1] for d in layout.doors)
    return box.middle[0], box.bottom - PLATE_HEIGHT / 2 / SLANT - (13 if door_below else 6)


@cache
def passage_spot(layout: Layout, room: str, to: str) -> tuple[Point, float]:
    """The corner farthest from where a secret passage leads, and its heading in degrees."""
    box = bounds(layout, room)
    (x, y), (far_x, far_y) = box.middle, bounds(layout, to).middle
    across = box.left + _STAIRS_INSET if far_x > x else box.right - _STAIRS_INSET
    down = box.top + _STAIRS_INSET if far_y > y else box.bottom - _STAIRS_INSET
    return (across, down), math.degrees(math.atan2(far_y - y, far_x - x))


@cache
def spots(
    layout: Layout, room: str, pawns: int, weapons: int
) -> tuple[Sequence[Point], Sequence[Point]]:
    """The pawns stand above the name. The weapons lie beside them, or else above them."""
    box = bounds(layout, room)
    front = name_spot(layout, room)[1] - (PLATE_HEIGHT / 2 + 26) / SLANT
    # A weapon on its own lies to one side, clear of the furniture in the middle.
    first = 2 if (pawns, weapons) == (0, 1) else pawns
    if (first + weapons - 1) * _WEAPON_GAP <= box.size[0] - 2 * _SIDE - 30:
        row = [(x, front) for x in _across(box, first + weapons, _WEAPON_GAP)]
        return row[:pawns], row[first:]
    # Pawns too many for one rank stand in two, each behind a gap in the other.
    crowded = (pawns - 1) * (_PAWN_GAP - 6) > box.size[0] - 2 * _SIDE
    # With no gaps left, the back rank must look over the heads of the front.
    stagger = (32 if pawns <= _MOST_WITH_GAPS else 46) / SLANT if crowded else 0
    ranks = [
        (x, front - stagger * (n % 2 == 0)) for n, x in enumerate(_across(box, pawns, _PAWN_GAP))
    ]
    shelf = max(_top_shelf(layout, room), front - stagger - 62 / SLANT) if pawns else front
    return ranks, [(x, shelf) for x in _across(box, weapons, _WEAPON_GAP)]


def _top_shelf(layout: Layout, room: str) -> float:
    """As high as a weapon may lie: lower where the garden cuts off a corner."""
    box = bounds(layout, room)
    return box.top + (20 if ground_under(layout, box.left, box.top) == room else CELL)


def _across(box: Bounds, count: int, gap: float) -> Iterator[float]:
    gap = min(gap, (box.size[0] - 2 * _SIDE) / max(1, count - 1))
    return (box.middle[0] + (n - (count - 1) / 2) * gap for n in range(count))
