"""Walking about the manor, by rules 6 to 9.

A place is a room's id or a corridor square such as `H12`. A path lists the places of a walk, its
start included, so a path of n steps has n + 1 places.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct

from engine.cluedo.cards import Card
from engine.cluedo.layout import ARROWS, CORRIDOR, read, square_at

Path = tuple[str, ...]


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    # One character a square, and the room that each letter stands for.
    grid: str
    legend: dict[str, Card]
    # The room in which the pawns start.
    start: Card
    passages: tuple[tuple[Card, Card], ...] = ()


class Approach(NamedTuple):
    path: Path
    # Steps still to walk once the path ends; 0 when it ends in the room.
    left: int


class Board:
    def __init__(self, plan: Plan, rooms: tuple[Card, ...]) -> None:
        """Raises ValueError for a plan that cannot be played on."""
        self.plan, self.rooms = plan, rooms
        self.layout = read(plan.grid, plan.legend)
        self.squares = {square_at(cell): cell for cell in self.layout.cells(CORRIDOR)}
        self.passages = {a: b for ends in plan.passages for a, b in (ends, ends[::-1])}
        if unknown := {plan.start, *plan.legend.values(), *self.passages} - set(rooms):
            raise ValueError(f"the plan names {min(unknown)}, which is not one of the rooms")
        if len(self.passages) != 2 * len(plan.passages):
            raise ValueError("a room can have only one end of one passage")
        # The places one step from each place.
        self.neighbours = self._neighbours()
        self._distances = cache(self._measure)
        self._walks = lru_cache(maxsize=512)(self._find_walks)
        self._check_ways()

    def _check_ways(self) -> None:
        for room in self.rooms:
            if not self.neighbours[room]:
                raise ValueError(f"{room} has no door")
        for room in self.rooms:
            if apart := self.neighbours.keys() - self._distances(room).keys():
                raise ValueError(f"no corridor leads from {room} to {min(apart)}")
        if apart := self.squares.keys() - self._distances(min(self.squares)).keys():
            raise ValueError(f"no corridor leads from {min(self.squares)} to {min(apart)}")

    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        beside: dict[str, list[str]] = {room: [] for room in self.rooms}
        for square, (x, y) in self.squares.items():
            around = ((x + dx, y + dy) for dx, dy in ARROWS.values())
            beside[square] = [square_at(c) for c in around if self.layout.ground.get(c) == CORRIDOR]
        for door in self.layout.doors:
            beside[door.room].append(square_at(door.outside))
            beside[square_at(door.outside)].append(door.room)
        return {place: tuple(others) for place, others in beside.items()}

    def walks(self, start: str, steps: int, occupied: Iterable[str] = ()) -> Mapping[str, Path]:
        """Every place where a roll may end, with one path to each.

        `occupied` is where the pawns are; rooms and `start` in it are ignored. A pawn that can
        neither use the whole roll nor enter a room walks as far as it can, and one that is shut in
        gets `{start: (start,)}`.
        """
        near = self._distances(start)
        in_the_way = (p for p in occupied if p in self.squares and 0 < near[p] <= steps)
        return self._walks(start, steps, frozenset(in_the_way))

    def towards(self, start: str, steps: int, occupied: Iterable[str], room: str) -> Approach:
        """The legal walk that ends closest to a room. Of two as close, one that ends in a room."""
        left = self._distances(room)
        paths = self.walks(start, steps, occupied)
        end = min(paths, key=lambda place: (left[place], place in self.squares))
        return Approach(paths[end], left[end])

    def distance(self, place: str, room: str) -> int:
        """Steps along empty corridors, through no other room and no secret passage."""
        return self._distances(room)[place]

    def nearest_room(self, place: str) -> str:
        return min(self.rooms, key=lambda room: self.distance(place, room))

    def _measure(self, start: str) -> dict[str, int]:
        return {
            place: len(path) - 1
            for place, path in self._shortest(start, len(self.squares), frozenset())
        }

    def _shortest(
        self, start: str, steps: int, blocked: frozenset[str]
    ) -> Iterator[tuple[str, Path]]:
        """A shortest path to each place within reach, nearest first."""
        seen = {start, *blocked}
        paths: list[Path] = [(start,)]
        for path in paths:
            here = path[-1]
            yield here, path
            if len(path) <= steps and (here in self.squares or here == start):
                for place in self.neighbours[here]:
                    if place not in seen:
                        seen.add(place)
                        paths.append((*path, place))

    def _find_walks(self, start: str, steps: int, blocked: frozenset[str]) -> Mapping[str, Path]:
        ends = {
            place: path
            for place, path in self._shortest(start, steps, blocked)
            if place not in self.squares and place != start
        }
        ends.update(self._whole_rolls(start, steps, blocked))
        if not ends:
            return self._walks(start, steps - 1, blocked)
        return MappingProxyType(ends)

    def _whole_rolls(self, start: str, steps: int, blocked: frozenset[str]) -> dict[str, Path]:
        """The squares at the end of a walk of exactly so many steps, on no square twice."""
        if steps == 0:
            return {start: (start,)}
        found = {}
        for end in self._distances(start):
            if end in self.squares and end != start and end not in blocked:
                path = self._wander([start], end, steps, self._distances(end), blocked)
                if path:
                    found[end] = path
        return found

    def _wander(
        self,
        path: list[str],
        end: str,
        steps: int,
        to_end: Mapping[str, int],
        blocked: frozenset[str],
    ) -> Path | None:
        """Extends a path to reach `end` in exactly so many steps, if that can be done."""
        for square in self.neighbours[path[-1]]:
            spare = steps - 1 - to_end[square]
            # Corridors are a chequerboard: a detour always costs an even number of steps.
            if (
                spare < 0
                or spare % 2
                or square not in self.squares
                or square in blocked
                or square in path
            ):
                continue
            if square == end:
                if steps == 1:
                    return (*path, end)
                continue
            path.append(square)
            whole = self._wander(path, end, steps - 1, to_end, blocked)
            path.pop()
            if whole:
                return whole
        return None
