"""What a night does by itself, as time passes and its tables end."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from engine.game import AnyGame
from engine.night import points, seating, tables
from engine.night.model import EndCause, Night, NightTable, Score
from engine.table.model import Moment, Table
from engine.table.timing import DAY, MINUTE

FEWEST_PLAYERS = 2
REMINDER_LEAD = 10 * MINUTE
IDLE_SIGNUP = DAY
# After an outage, a night that is this late would begin without its players.
TOO_LATE = 60 * MINUTE
# Time to read the end of the last game. It follows the scale of pauses.
BREAK = 20.0
OFFER_TO_STOP = 10 * MINUTE
STOP = 20 * MINUTE

# Those of the latest game's tables that exist, by id. None for one that cannot be read.
Opened = Mapping[str, Table | None]


def advance(night: Night, game: AnyGame, opened: Opened, moment: Moment, unix_time: float) -> Night:
    if night.status == "signup":
        return _await_start(night, game, unix_time)
    # A game that is stopped with its night counts only if one of its tables had finished.
    if night.status == "over" and all(planned.scores is None for planned in night.tables):
        return night
    for planned in night.tables:
        if planned.scores is None:
            night = _follow(night, planned, opened, moment)
    if night.status == "over" or any(planned.scores is None for planned in night.tables):
        return night
    if len(night.rounds) == night.games:
        return end(night, "played")
    if night.resumes_at is None:
        night = replace(night, resumes_at=moment.now + BREAK * moment.pause_scale)
    return next_game(night, game) if moment.now >= (night.resumes_at or 0) else night


def next_game(night: Night, game: AnyGame) -> Night:
    if len(night.players) < FEWEST_PLAYERS:
        return end(night, "too_few")
    number, lots = len(night.rounds), night.chance.fork("seating", len(night.rounds))
    places = {rank.player: rank.place for rank in points.ranking(night)}
    ranked = sorted(lots.shuffled(night.players), key=lambda it: places.get(it, night.arrivals))
    earlier = (table.players for played in night.rounds for table in played)
    groups = seating.seat(ranked, most_seats(night, game), earlier)
    planned = tuple(
        # Shuffled, or the leader would always move first.
        NightTable(id=tables.table_id(night, number, n), players=tuple(lots.shuffled(group)))
        for n, group in enumerate(groups)
    )
    return replace(night, status="playing", rounds=(*night.rounds, planned), resumes_at=None)


def most_seats(night: Night, game: AnyGame) -> int:
    return game.variant(night.options).seats[-1]


def end(night: Night, cause: EndCause) -> Night:
    return night if night.status == "over" else replace(night, status="over", cause=cause)


def with_table(night: Night, table_id: str, **changes: Any) -> Night:
    latest = tuple(replace(it, **changes) if it.id == table_id else it for it in night.tables)
    return replace(night, rounds=(*night.rounds[:-1], latest))


def must_stop(night: Night, planned: NightTable, moment: Moment) -> bool:
    too_slow = planned.slow_since is not None and moment.now >= planned.slow_since + STOP
    return planned.scores is None and (too_slow or night.status == "over")


def next_alarm(night: Night, moment: Moment, unix_time: float) -> float | None:
    """In how many seconds it next has something to do, if no table ends first."""
    if night.status == "signup":
        if night.starts_at is None:
            return night.opened_at + IDLE_SIGNUP - unix_time
        return (night.starts_at if night.reminded else _reminder_at(night)) - unix_time
    alarms = [
        table.slow_since + (STOP if table.overdue else OFFER_TO_STOP)
        for table in night.tables
        if table.slow_since is not None
    ]
    alarms += [] if night.resumes_at is None else [night.resumes_at]
    return min(alarms) - moment.now if alarms and night.status == "playing" else None


def _await_start(night: Night, game: AnyGame, unix_time: float) -> Night:
    if not night.players:
        return end(night, "too_few")
    if night.starts_at is None:
        return end(night, "idle") if unix_time >= night.opened_at + IDLE_SIGNUP else night
    if unix_time >= night.starts_at + TOO_LATE:
        return end(night, "idle")
    if unix_time >= night.starts_at:
        return next_game(night, game)
    return replace(night, reminded=unix_time >= _reminder_at(night))


def _reminder_at(night: Night) -> float:
    assert night.starts_at is not None
    return night.starts_at - min(REMINDER_LEAD, (night.starts_at - night.opened_at) / 2)


def _follow(night: Night, planned: NightTable, opened: Opened, moment: Moment) -> Night:
    table = opened.get(planned.id)
    if table is None and planned.id in opened:
        draws = tuple(Score(player, points.DRAW) for player in planned.players)
        return with_table(night, planned.id, scores=draws, slow_since=None, overdue=False)
    if table is None:
        nobody_left = not any(player in night.people for player in planned.players)
        return with_table(night, planned.id, scores=()) if nobody_left else night
    if table.status == "over":
        scores = points.scores(night, planned.players, table)
        gone = {it for it in planned.players if points.seat_of(night, it, table) is None}
        night = replace(night, staying=tuple(it for it in night.players if it not in gone))
        return with_table(night, planned.id, scores=scores, slow_since=None, overdue=False)
    if not _is_slow(night, table, opened):
        return with_table(night, planned.id, slow_since=None, overdue=False)
    since = moment.now if planned.slow_since is None else planned.slow_since
    overdue = moment.now >= since + OFFER_TO_STOP
    return with_table(night, planned.id, slow_since=since, overdue=overdue)


def _is_slow(night: Night, table: Table, opened: Opened) -> bool:
    """The last one left. A paused table need only wait for those that are being played."""

    def status(planned: NightTable) -> str:
        if planned.scores is not None:
            return "over"
        return other.status if (other := opened.get(planned.id)) else "playing"

    others = {status(planned) for planned in night.tables if planned.id != table.id}
    return "playing" not in others if table.status == "paused" else others == {"over"}
