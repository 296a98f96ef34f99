"""What a finished game does to each player's tally and rating."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from engine.game import Outcome
from engine.table.model import Person, Table

# A rating is openskill's cautious estimate, mu - 3 sigma, on a scale that reads like chess's.
FIRST_RATING = 1000
RATING_SCALE = 25

# Doubt never grows, so a win never lowers a rating.
_MODEL = PlackettLuce(limit_sigma=True)


class Standing(Struct, frozen=True):
    """One person at one game in one server, ever or in a month. The defaults are a newcomer's."""

    played: int = 0
    won: int = 0
    # Wins in a row.
    streak: int = 0
    best_streak: int = 0
    # The games with a winner and no computer seat. Only those move the four fields after it.
    rated: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rating: int = FIRST_RATING
    change: int = 0


def just_played_out(before: Table | None, table: Table) -> bool:
    """True of one change in a table's life at most, and of none if the game was cut short."""
    return table.cause == "played" and before is not None and before.status != "over"


class Result(NamedTuple):
    person_id: int
    name: str
    before: Standing
    after: Standing


def players(table: Table) -> dict[int, str]:
    """Everyone who has held a seat in the game, by id."""
    former_players = {f.person_id: f.name for f in table.former_players if f.seat is not None}
    return former_players | {
        seat.person.id: seat.person.name for seat in table.seats if seat.person
    }


def results(table: Table, earlier: Mapping[int, Standing]) -> list[Result]:
    """A seat's rating is that of whoever began the game there. Those who came later are tallied."""
    begun = _as_begun(table)
    ids = [seat.person.id if seat.person else 0 for seat in begun.seats]
    now = dict(zip(ids, after(begun, [earlier.get(id, Standing()) for id in ids]), strict=True))
    outcome = table.view().outcome
    winning = (table.seats[seat] for seat in (outcome.winners if outcome else ()))
    winners = [seat.person.id for seat in winning if seat.person and seat.present]
    return [
        Result(id, name, earlier[id], now.get(id) or _tallied(earlier[id], won=id in winners))
        for id, name in players(table).items()
    ]


def _as_begun(table: Table) -> Table:
    """With those who lost their seats back in them, and away."""
    first = {
        f.seat: Person(f.person_id, f.name, table.language) for f in table.former_players if f.rated
    }
    seats = (
        replace(seat, person=first.get(number), away=True)
        if seat.taken_over or number in first
        else seat
        for number, seat in enumerate(table.seats)
    )
    return replace(table, seats=tuple(seats))


def after(table: Table, standings: Sequence[Standing]) -> list[Standing]:
    """Each seat's standing, given what it was before this game."""
    outcome = table.view().outcome
    assert outcome is not None
    tallied = [
        _tallied(standing, won=seat.present and number in outcome.winners)
        for number, (seat, standing) in enumerate(zip(table.seats, standings, strict=True))
    ]
    # A draw would lower everyone's doubt, and so raise their ratings, for nothing.
    if not outcome.winners or any(seat.computer is not None for seat in table.seats):
        return tallied
    return _rated(tallied, places(table, outcome))


def _tallied(standing: Standing, *, won: bool) -> Standing:
    streak = standing.streak + 1 if won else 0
    return replace(
        standing,
        played=standing.played + 1,
        won=standing.won + won,
        streak=streak,
        best_streak=max(standing.best_streak, streak),
    )


def places(table: Table, outcome: Outcome) -> list[float]:
    """Whoever is away at the end comes last, however well their stand-in did."""
    last = len(table.seats) + 1
    placed = zip(table.seats, outcome.places, strict=True)
    return [place if seat.present else last for seat, place in placed]


def _rated(standings: Sequence[Standing], ranks: list[float]) -> list[Standing]:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = []
    for standing, [skill] in zip(standings, _MODEL.rate(teams, ranks=ranks), strict=True):
        rating = FIRST_RATING + round(RATING_SCALE * skill.ordinal())
        moved = replace(standing, mu=skill.mu, sigma=skill.sigma, rating=rating)
        rated.append(replace(moved, rated=standing.rated + 1, change=rating - standing.rating))
    return rated
