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
# The least time that people get to say that they are there.
ROLL_CALL = 3 * MINUTE
# Whoever joined this shortly before the start is taken to be there.
JUST_JOINED = 30 * MINUTE
# How long a night that is due waits for a second player, or for room.
GRACE = 15 * MINUTE
IDLE_SIGNUP = DAY
# After an outage, a night that is this late would begin without its players.
TOO_LATE = 60 * MINUTE
# Time to read the end of the last game. It follows the scale of pauses.
BREAK = 20.0
OFFER_TO_STOP = 10 * MINUTE
STOP = 20 * MINUTE

Games = Mapping[str, AnyGame]
# Those of the latest game's tables that exist, by id. None for one that cannot be read.
Opened = Mapping[str, Table | None]


def await_start(night: Night, games: Games, unix_time: float, room: int) -> Night:
    """`room` is how many more tables the bot may open."""
    if night.status != "signup":
        return night
    if night.host is None:
        return end(night, "too_few")
    if night.starts_at is None:
        return end(night, "idle") if unix_time >= night.opened_at + IDLE_SIGNUP else night
    late, there = unix_time - night.starts_at, present(night, unix_time)
    if late >= TOO_LATE:
        return end(night, "idle")
    if not night.reminded and late > -ROLL_CALL and there != night.players:
        # After an outage, people must still have time to answer.
        return call_roll(night, unix_time)
    if late < 0 and not (night.hurried and there == night.players):
        return replace(night, reminded=night.reminded or unix_time >= _reminder_at(night))
    enough = len(there) >= FEWEST_PLAYERS
    if enough and fits(night, games, unix_time, room):
        return begin(night, games, unix_time)
    if late >= GRACE:
        return end(night, "full" if enough else "too_few")
    return replace(night, lacks="room" if enough else "players")


def present(night: Night, unix_time: float) -> list[int]:
    since = (night.starts_at or unix_time) - JUST_JOINED
    return [player for player in night.players if night.seen.get(player, 0) >= since]


def call_roll(night: Night, unix_time: float) -> Night:
    """Asks who is there, and begins in a few minutes."""
    seen = dict.fromkeys(present(night, unix_time), unix_time)
    return replace(night, seen=seen, starts_at=unix_time + ROLL_CALL, reminded=True, hurried=True)


def fits(night: Night, games: Games, unix_time: float, room: int) -> bool:
    return len(present(night, unix_time)) <= room * most_seats(night, games)


def begin(night: Night, games: Games, unix_time: float) -> Night:
    """Those who are not there may join the next game."""
    return next_game(replace(night, staying=tuple(present(night, unix_time))), games)


def advance(night: Night, games: Games, opened: Opened, moment: Moment) -> Night:
    if night.status == "signup":
        return night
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
    return next_game(night, games) if moment.now >= (night.resumes_at or 0) else night


def next_game(night: Night, games: Games) -> Night:
    if len(night.players) < FEWEST_PLAYERS:
        return end(night, "too_few")
    number, lots = len(night.rounds), night.chance.fork("seating", len(night.rounds))
    places = {rank.player: rank.place for rank in points.ranking(night)}
    ranked = sorted(lots.shuffled(night.players), key=lambda it: places.get(it, night.arrivals))
    earlier = (table.players for played in night.rounds for table in played)
    groups = seating.seat(ranked, most_seats(night, games), earlier)
    planned = tuple(
        # Shuffled, or the leader would always move first.
        NightTable(id=tables.table_id(night, number, n), players=tuple(lots.shuffled(group)))
        for n, group in enumerate(groups)
    )
    return replace(night, status="playing", rounds=(*night.rounds, planned), resumes_at=None)


def most_seats(night: Night, games: Games) -> int:
    """At a table of the next game."""
    game = night.game_at(len(night.rounds))
    return games[game].variant(night.options_of(game)).seats[-1]


def end(night: Night, cause: EndCause) -> Night:
    return night if night.status == "over" else replace(night, status="over", cause=cause)


def with_table(night: Night, table_id: str, **changes: Any) -> Night:
    latest = tuple(replace(it, **changes) if it.id == table_id else it for it in night.tables)
    return replace(night, rounds=(*night.rounds[:-1], latest))


def leave_out(night: Night, planned: NightTable, busy: tuple[int, ...]) -> Night:
    night = replace(night, staying=tuple(it for it in night.players if it not in busy))
    players = tuple(it for it in planned.players if it not in busy)
    return with_table(night, planned.id, players=players, left_out=planned.left_out + busy)


def must_stop(night: Night, planned: NightTable, moment: Moment) -> bool:
    too_slow = planned.slow_since is not None and moment.now >= planned.slow_since + STOP
    return planned.scores is None and (too_slow or night.status == "over")


def next_alarm(night: Night, moment: Moment, unix_time: float) -> float | None:
    """In how many seconds it next has something to do, if no table ends first."""
    if night.status == "signup":
        if night.starts_at is None:
            return night.opened_at + IDLE_SIGNUP - unix_time
        due = night.starts_at if night.reminded else _reminder_at(night)
        # Nothing tells a night that there is room again, so one that waits looks each minute.
        return MINUTE if night.lacks else due - unix_time
    alarms = [
        table.slow_since + (STOP if table.overdue else OFFER_TO_STOP)
        for table in night.tables
        if table.slow_since is not None
    ]
    alarms += [] if night.resumes_at is None else [night.resumes_at]
    return min(alarms) - moment.now if alarms and night.status == "playing" else None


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
    if table.interlude_until and table.status == "over" and night.status == "playing":
        # It is still showing its last turn, and has not said who won.
        return with_table(night, planned.id, slow_since=None, overdue=False)
    if table.status == "over":
        scores = points.scores(night, planned.players, table)
        gone = {it for it in planned.players if points.seat_of(night, it, table) is None}
        night = replace(night, staying=tuple(it for it in night.players if it not in gone))
        return with_table(night, planned.id, scores=scores, slow_since=None, overdue=False)
    opened_at = moment.now if planned.opened_at is None else planned.opened_at
    night = with_table(night, planned.id, opened_at=opened_at)
    if not _is_slow(night, table, opened):
        return with_table(night, planned.id, slow_since=None, overdue=False)
    since = moment.now if planned.slow_since is None else planned.slow_since
    if table.status == "playing":
        usual = MINUTE * table.game.usual_minutes(table.options, len(table.seats))
        since = max(since, opened_at + usual - OFFER_TO_STOP)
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
