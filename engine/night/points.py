"""Points that are fair between tables of different sizes, and the standings that they make."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.night.model import Night, Score
from engine.table import standings
from engine.table.model import Table

WIN = 100
DRAW = WIN // 2


class Rank(NamedTuple):
    # From 1. Equals share one.
    place: int
    player: int
    points: int
    wins: int


def for_places(places: Sequence[float]) -> list[int]:
    """The share of the table that each has beaten, a tie counting half. So the average is 50 at a
    table of any size, whatever its result.
    """

    def beaten(place: float) -> float:
        return sum(other > place for other in places) + (places.count(place) - 1) / 2

    return [round(WIN * beaten(place) / (len(places) - 1)) for place in places]


def scores(night: Night, players: Sequence[int], table: Table) -> tuple[Score, ...]:
    """A game that was cut short counts as it stands. Whoever is away at its end scores nothing."""
    outcome = standings.as_counted(table, table.view())
    points = for_places(outcome.places)
    found = []
    for player in players:
        seat = seat_of(night, player, table)
        if seat is None:
            found.append(Score(player, 0))
        else:
            found.append(Score(player, points[seat], seat in outcome.winners))
    return tuple(found)


def seat_of(night: Night, player: int, table: Table) -> int | None:
    """None unless they are still there."""
    seat = table.find(night.people[player].id) if player in night.people else None
    return seat if seat is not None and table.seats[seat].present else None


def ranking(night: Night) -> list[Rank]:
    """Everyone who has finished a game, by points and then by wins. The erased are left out."""
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for table in (table for tables in night.rounds for table in tables):
        for score in table.scores or ():
            points[score.player] += score.points
            wins[score.player] += score.won
    merits = {player: (points[player], wins[player]) for player in points if player in night.people}
    return sorted(
        Rank(1 + sum(other > merit for other in merits.values()), player, *merit)
        for player, merit in merits.items()
    )


def winners(night: Night) -> list[int]:
    return [rank.player for rank in ranking(night) if rank.place == 1 and rank.points]
