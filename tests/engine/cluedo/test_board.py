import hashlib
import math
import random
from itertools import combinations, pairwise, product
from statistics import mean

import pytest

from engine.cluedo.layout import read
from engine.cluedo.standard import BOARD, ROOMS

LAYOUT, NEIGHBOURS, PASSAGES, SQUARES = (
    BOARD.layout,
    BOARD.neighbours,
    BOARD.passages,
    BOARD.squares,
)
distance, nearest_room, towards, walks = (
    BOARD.distance,
    BOARD.nearest_room,
    BOARD.towards,
    BOARD.walks,
)
plan = BOARD.plan
LINES = plan.grid.split()
STEPS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}


def mark(x, y):
    return LINES[y][x] if 0 <= y < len(LINES) and 0 <= x < len(LINES[0]) else "~"


def links():
    """Which place touches which, read from the text without the engine's help."""
    touching = {}
    for x, y, (arrow, (dx, dy)) in product(range(26), range(len(LINES)), STEPS.items()):
        if mark(x + dx, y + dy) != "." or mark(x, y) not in (".", arrow):
            continue
        here = f"{chr(65 + x)}{y + 1}" if mark(x, y) == "." else plan.legend[mark(x - dx, y - dy)]
        there = f"{chr(65 + x + dx)}{y + dy + 1}"
        touching.setdefault(here, set()).add(there)
        touching.setdefault(there, set()).add(here)
    return touching


LINKS = links()


def brute_force(start, steps, occupied):
    """Tries every walk, pruning nothing. Gives each legal destination."""
    rooms, by_length = set(), {}

    def go(path):
        by_length.setdefault(len(path) - 1, set()).add(path[-1])
        for place in LINKS[path[-1]] if len(path) <= steps else ():
            if place in ROOMS and place != start:
                rooms.add(place)
            elif place not in path and place not in occupied:
                go([*path, place])

    go([start])
    return rooms | by_length.get(steps, set()) or by_length[max(by_length)]


def positions(count):
    chance = random.Random(7)
    for _ in range(count):
        start = chance.choice([*sorted(SQUARES), *ROOMS * 8])
        close = sorted({far for near in LINKS[start] for far in (near, *LINKS[near])} - {start})
        others = chance.sample(close, min(len(close), chance.randint(0, 5)))
        yield start, chance.randint(1, 6) + chance.randint(1, 6), others


def test_legal_moves_agree_with_a_brute_force_walk():
    cut_short = 0
    for start, steps, others in positions(300):
        found = walks(start, steps, [start, *others])
        assert set(found) == brute_force(start, steps, others)
        for end, path in found.items():
            assert (path[0], path[-1]) == (start, end)
            assert len(set(path)) == len(path) <= steps + 1
            assert all(there in LINKS[here] for here, there in pairwise(path))
            assert all(place in SQUARES for place in path[1:-1])
            assert not set(path[1:]) & set(others) - set(ROOMS)
        cut_short += any(end in SQUARES and len(path) <= steps for end, path in found.items())
    assert cut_short


def test_rule_6_crossing_a_door_is_one_step():
    assert walks("study", 1) == {"H21": ("study", "H21")}


def test_rule_6_rooms_hold_any_number_of_pawns():
    assert "study" in walks("hall", 4, ["study"] * 5)


def test_rule_7_entering_a_room_ends_the_move():
    assert walks("H21", 12)["study"] == ("H21", "study")


def test_rule_7_a_room_cannot_be_left_and_entered_again():
    assert "ballroom" not in walks("ballroom", 12)


def test_rule_8_a_pawn_that_cannot_use_its_roll_walks_as_far_as_it_can():
    assert walks("D7", 9, ["E7"]) == {"B7": ("D7", "C7", "B7")}


def test_rule_8_a_pawn_that_is_shut_in_stays():
    assert walks("study", 7, ["H21"]) == {"study": ("study",)}
    assert walks("B7", 7, ["C7"]) == {"B7": ("B7",)}


def test_towards_picks_the_legal_walk_that_ends_closest():
    for (start, steps, others), room in product(positions(40), ROOMS):
        legal = walks(start, steps, others)
        path, left = towards(start, steps, others, room)
        assert path == legal[path[-1]]
        assert left == distance(path[-1], room) == min(distance(end, room) for end in legal)


def test_distance_is_the_least_roll_that_reaches_a_room():
    for start, room in product([*ROOMS, "H12", "B7"], ROOMS):
        if 1 < (steps := distance(start, room)) <= 12:
            assert room in walks(start, steps)
            assert room not in walks(start, steps - 1)


def test_the_nearest_room_is_the_one_with_the_shortest_walk():
    assert [nearest_room(p) for p in ("H21", "M17", "kitchen")] == ["study", "hall", "kitchen"]


def test_the_manor_plays_like_the_classic_board():
    assert (LAYOUT.columns, LAYOUT.rows) == (25, 24)
    doors = {"hall": 3, "ballroom": 4} | dict.fromkeys(PASSAGES, 1)
    assert all(len(NEIGHBOURS[room]) == doors.get(room, 2) for room in ROOMS)
    lengths = [distance(*pair) for pair in combinations(ROOMS, 2)]
    assert (min(lengths), max(lengths), round(mean(lengths))) == (4, 28, 14)
    rolls = product(ROOMS, range(1, 7), range(1, 7))
    assert 0.85 <= mean(bool(walks(room, a + b).keys() & ROOMS) for room, a, b in rolls) <= 0.9


def bearing(room):
    x, y = map(mean, zip(*LAYOUT.cells(room), strict=True))
    return math.atan2(x - LAYOUT.columns / 2, y - LAYOUT.rows / 2)


def test_the_rooms_stand_in_a_ring_in_the_order_of_their_cards():
    assert tuple(sorted(ROOMS, key=lambda r: (bearing(r) - bearing("hall")) % math.tau)) == ROOMS


def test_rule_9_passages_join_opposite_corners():
    for room, other in PASSAGES.items():
        assert PASSAGES[other] == room
        assert abs(bearing(room) - bearing(other)) == pytest.approx(math.pi, abs=0.2)


def test_the_corridors_do_not_change_without_a_new_version():
    digest = hashlib.sha256(" ".join(sorted(SQUARES)).encode()).hexdigest()
    assert (plan.version, digest[:12]) == (1, "3e18993bc4a6")


@pytest.mark.parametrize(
    ("grid", "complaint"),
    [("hh.\nh.", "one length"), ("h>~", "door at B1"), ("..\n.?", "'\\?' at B2")],
)
def test_a_slip_in_the_plan_is_named(grid, complaint):
    with pytest.raises(ValueError, match=complaint):
        read(grid, plan.legend)
