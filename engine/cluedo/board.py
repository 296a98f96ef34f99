"""Walking about the manor, by rules 6 to 9.

A place is a room's id or a corridor square such as `H12`. A path lists the places of a walk, its
start included, so a path of n steps has n + 1 places.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from engine.cluedo import plan
from engine.cluedo.cards import ROOMS
from engine.cluedo.layout import ARROWS, CORRIDOR, Cell, read, square_at

Path = tuple[str, ...]

LAYOUT = read(plan.GRID, plan.LEGEND)
SQUARES: Mapping[str, Cell] = {square_at(cell): cell for cell in LAYOUT.cells(CORRIDOR)}
PASSAGES: Mapping[str, str] = {
    "study": "kitchen",
    "kitchen": "study",
    "lounge": "conservatory",
    "conservatory": "lounge",
}


def _neighbours() -> dict[str, tuple[str, ...]]:
    beside: dict[str, list[str]] = {room: [] for room in ROOMS}
    for square, (x, y) in SQUARES.items():
        around = ((x + dx, y + dy) for dx, dy in ARROWS.values())
        beside[square] = [square_at(c) for c in around if LAYOUT.ground.get(c) == CORRIDOR]
    for door in LAYOUT.doors:
        beside[door.room].append(square_at(door.outside))
        beside[square_at(door.outside)].append(door.room)
    return {place: tuple(others) for place, others in beside.items()}


# The places one step from each place.
NEIGHBOURS: Mapping[str, tuple[str, ...]] = _neighbours()


class Approach(NamedTuple):
    path: Path
    # Steps still to walk once the path ends; 0 when it ends in the room.
    left: int


def walks(start: str, steps: int, occupied: Iterable[str] = ()) -> Mapping[str, Path]:
    """Every place where a roll may end, with one path to each.

    `occupied` is where the pawns are; rooms and `start` in it are ignored. A pawn that can neither
    use the whole roll nor enter a room walks as far as it can, and one that is shut in gets
    `{start: (start,)}`.
    """
    near = _distances(start)
    in_the_way = (p for p in occupied if p in SQUARES and 0 < near[p] <= steps)
    return _walks(start, steps, frozenset(in_the_way))


def towards(start: str, steps: int, occupied: Iterable[str], room: str) -> Approach:
    """The legal walk that ends closest to a room. Of two as close, one that ends in a room."""
    left = _distances(room)
    paths = walks(start, steps, occupied)
    end = min(paths, key=lambda place: (left[place], place in SQUARES))
    return Approach(paths[end], left[end])


def distance(place: str, room: str) -> int:
    """Steps along empty corridors, through no other room and no secret passage."""
    return _distances(room)[place]


def nearest_room(place: str) -> str:
    return min(ROOMS, key=lambda room: distance(place, room))


@cache
def _distances(start: str) -> dict[str, int]:
    return {place: len(path) - 1 for place, path in _shortest(start, len(SQUARES), frozenset())}


def _shortest(start: str, steps: int, blocked: frozenset[str]) -> Iterator[tuple[str, Path]]:
    """A shortest path to each place within reach, nearest first."""
    seen = {start, *blocked}
    paths: list[Path] = [(start,)]
    for path in paths:
        here = path[-1]
        yield here, path
        if len(path) <= steps and (here in SQUARES or here == start):
            for place in NEIGHBOURS[here]:
                if place not in seen:
                    seen.add(place)
                    paths.append((*path, place))


@lru_cache(maxsize=512)
def _walks(start: str, steps: int, blocked: frozenset[str]) -> Mapping[str, Path]:
    ends = {
        place: path
        for place, path in _shortest(start, steps, blocked)
        if place not in SQUARES and place != start
    }
    ends.update(_whole_rolls(start, steps, blocked))
    if not ends:
        return _walks(start, steps - 1, blocked)
    return MappingProxyType(ends)


def _whole_rolls(start: str, steps: int, blocked: frozenset[str]) -> dict[str, Path]:
    """The squares at the end of a walk of exactly so many steps, on no square twice."""
    if steps == 0:
        return {start: (start,)}
    found = {}
    for end in _distances(start):
        if end in SQUARES and end != start and end not in blocked:
            path = _wander([start], end, steps, _distances(end), blocked)
            if path:
                found[end] = path
    return found


def _wander(
    path: list[str], end: str, steps: int, to_end: Mapping[str, int], blocked: frozenset[str]
) -> Path | None:
    """Extends a path to reach `end` in exactly so many steps, if that can be done."""
    for square in NEIGHBOURS[path[-1]]:
        spare = steps - 1 - to_end[square]
        # Corridors are a chequerboard: a detour always costs an even number of steps.
        if spare < 0 or spare % 2 or square not in SQUARES or square in blocked or square in path:
            continue
        if square == end:
            if steps == 1:
                return (*path, end)
            continue
        path.append(square)
        whole = _wander(path, end, steps - 1, to_end, blocked)
        path.pop()
        if whole:
            return whole
    return None
