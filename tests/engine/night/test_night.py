from itertools import combinations
from statistics import mean

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.night import points, seating, signup
from engine.night.model import Night
from engine.table.model import Person


def repeats(tables, earlier):
    met = {frozenset(pair) for table in earlier for pair in combinations(table, 2)}
    return sum(frozenset(pair) in met for table in tables for pair in combinations(table, 2))


@pytest.mark.parametrize("most", [4, 5, 6, 9])
def test_people_make_the_fewest_tables_as_even_as_can_be(most):
    for people in range(2, 61):
        sizes = seating.table_sizes(people, most)
        assert sum(sizes) == people > (len(sizes) - 1) * most
        assert 2 <= min(sizes) >= max(sizes) - 1 < most
    assert seating.table_sizes(9, 5) == [5, 4]


def test_without_a_past_the_tables_follow_the_ranking():
    assert seating.seat([8, 3, 5, 1, 0], 3, []) == [[8, 3, 5], [1, 0]]


@pytest.mark.parametrize(("people", "most"), [(9, 5), (23, 5), (23, 6), (60, 6)])
def test_reseating_spares_repeats_and_keeps_the_leaders_above_the_last(people, most):
    """The worst case: the ranking alone would seat everyone as before."""
    ranked = Chance(b"ranking").shuffled(range(people))
    first = seating.seat(ranked, most, [])
    second = seating.seat(ranked, most, first)
    assert sorted(player for table in second for player in table) == list(range(people))
    assert [len(table) for table in second] == seating.table_sizes(people, most)
    assert repeats(second, first) <= repeats(first, first) / 2
    top, bottom = (mean(map(ranked.index, table)) for table in (second[0], second[-1]))
    assert top < bottom


def test_a_seat_is_worth_the_same_on_average_at_a_table_of_any_size():
    chance = Chance(b"places")
    for size in [*range(2, 10)] * 20:
        scored = points.for_places([1 + chance.below(size) for _ in range(size)])
        assert mean(scored) == pytest.approx(50, abs=0.5)
    assert points.for_places([1, 2, 3, 4, 5]) == [100, 75, 50, 25, 0]
    assert points.for_places([2, 1, 2]) == [25, 100, 25]


def test_a_night_holds_sixty_and_a_leaver_makes_room():
    night = Night(
        id="", guild_id=1, channel_id=1, seed=b"", game="", options={}, games=3, opened_at=0
    )
    for id in range(60):
        night = signup.join(night, Person(id, "", "en"), 0)
    with pytest.raises(Refusal, match="night-full"):
        signup.join(night, Person(60, "", "en"), 0)
    assert len(signup.join(signup.leave(night, 7), Person(60, "", "en"), 0).people) == 60
