"""What a finished game does to each player's tally and rating."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from engine.game import Outcome, View
from engine.table import coaching
from engine.table.model import Person, Seat, Table

# A rating is openskill's cautious estimate, mu - 3 sigma, on a scale that reads like chess's.
FIRST_RATING = 1000
RATING_SCALE = 25
# A game that is given up before this turn has ended leaves no trace.
UNDER_WAY_AFTER = 3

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


def as_counted(table: Table, view: View) -> Outcome:
    """The game's outcome as the records count it. Whoever is away at the end, or was for most of
    the game, comes last, however well their stand-in did, and the best of the rest wins.
    """
    assert view.outcome is not None
    last = len(table.seats) + 1
    places = tuple(
        last if forfeits(seat, view) else place
        for seat, place in zip(table.seats, view.outcome.places, strict=True)
    )
    best = min(places) if view.outcome.winners and min(places) < last else None
    return Outcome(tuple(seat for seat, place in enumerate(places) if place == best), places)


def forfeits(seat: Seat, view: View) -> bool:
    return seat.computer is None and (not seat.present or 2 * seat.turns_away > view.turn)


def losers_if_cut_short(table: Table, before: Table) -> dict[int, str]:
    """Of a game that was given up when it was well under way: those who had left it, those who were
    out, and someone who was alone with computers.
    """
    if table.cause not in ("stopped", "empty", "idle") or before.state is None:
        return {}
    view, alone = before.view(), coaching.pupil(table) is not None
    return {
        seat.person.id: seat.person.name
        for number, seat in enumerate(table.seats)
        if seat.person and view.turn > UNDER_WAY_AFTER
        if alone or seat.given_up or number not in view.contenders
    }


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
    winning = (table.seats[seat] for seat in as_counted(table, table.view()).winners)
    winners = [seat.person.id for seat in winning if seat.person]
    found = []
    for id, name in players(table).items():
        # The win is that of whoever holds the seat at the end, as the table announces it.
        tally = tallied_with(earlier[id], won=id in winners)
        standing = replace(
            now.get(id, tally), won=tally.won, streak=tally.streak, best_streak=tally.best_streak
        )
        found.append(Result(id, name, earlier[id], standing))
    return found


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
    outcome = as_counted(table, table.view())
    tallied = [
        tallied_with(standing, won=number in outcome.winners)
        for number, standing in enumerate(standings)
    ]
    # A draw would lower everyone's doubt, and so raise their ratings, for nothing.
    if not outcome.winners or any(seat.computer is not None for seat in table.seats):
        return tallied
    return _rated(tallied, [*outcome.places])


def tallied_with(standing: Standing, *, won: bool) -> Standing:
    streak = standing.streak + 1 if won else 0
    return replace(
        standing,
        played=standing.played + 1,
        won=standing.won + won,
        streak=streak,
        best_streak=max(standing.best_streak, streak),
    )


def _rated(standings: Sequence[Standing], ranks: list[float]) -> list[Standing]:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = []
    for standing, [skill] in zip(standings, _MODEL.rate(teams, ranks=ranks), strict=True):
        rating = FIRST_RATING + round(RATING_SCALE * skill.ordinal())
        moved = replace(standing, mu=skill.mu, sigma=skill.sigma, rating=rating)
        rated.append(replace(moved, rated=standing.rated + 1, change=rating - standing.rating))
    return rated
