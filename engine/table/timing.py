"""How long things may take, in seconds, and when a table next needs attention."""

from msgspec.structs import replace

from engine.table.model import Moment, Pace, Table

MINUTE = 60.0
DAY = 24 * 60 * MINUTE

OWN_TURN: dict[Pace, float] = {"live": 2 * MINUTE, "relaxed": DAY}
OTHER_DECISION: dict[Pace, float] = {"live": MINUTE, "relaxed": DAY}
IDLE_LOBBY: dict[Pace, float] = {"live": 30 * MINUTE, "relaxed": 3 * DAY}
# After so long a silence, anyone in a lobby may do what its host does, and so become the host.
QUIET_HOST: dict[Pace, float] = {"live": 5 * MINUTE, "relaxed": DAY}
# After so long, someone who has pressed since is made the host.
ABSENT_HOST: dict[Pace, float] = {"live": 15 * MINUTE, "relaxed": 2 * DAY}
# A live table that has stood still this long gives way to a new one.
ABANDONED_TABLE = 60 * MINUTE
PAUSED_TABLE = 7 * DAY
# Someone alone with computers has no clock, but must not hold a channel for ever.
IDLE_GAME = 30 * DAY

# Whoever has pressed this recently is not notified.
ATTENTION = MINUTE

COMPUTER_PAUSE = (0.8, 1.7)
COMPUTER_RACE_PAUSE = (2.5, 6.0)


def allowance(table: Table, *, own_turn: bool) -> float | None:
    """The time that a person has for one decision; None when nobody else is kept waiting."""
    if sum(seat.computer is None for seat in table.seats) < 2:
        return None
    return (OWN_TURN if own_turn else OTHER_DECISION)[table.pace]


def computer_pause(table: Table, seat: int, question: int, moment: Moment, *, race: bool) -> float:
    """Drawn by lot, so that it says nothing of what the computer holds."""
    bounds = COMPUTER_RACE_PAUSE if race else COMPUTER_PAUSE
    return table.chance.fork("pause", question, seat).uniform(*bounds) * moment.pause_scale


def with_last_call(table: Table, moment: Moment) -> Table:
    """Hurries the last person awaited, if that keeps another from playing."""
    seconds = table.variant.last_call
    if seconds is None or len(table.waits) != 1:
        return table
    wait, due = table.waits[0], moment.now + seconds
    rivals = (seat for seat in table.view().contenders if seat != wait.seat)
    if wait.due is None or wait.due <= due or not any(table.seats[s].present for s in rivals):
        return table
    return replace(table, waits=(replace(wait, due=due),))


def host_seen_at(table: Table) -> float:
    return next((seat.seen_at or 0 for seat in table.seats if seat.host), 0)


def hand_over_at(table: Table) -> float | None:
    """When a lobby's host gives way, if anyone there has pressed since they did."""
    if table.status != "lobby":
        return None
    host = host_seen_at(table)
    if not any((seat.seen_at or 0) > host for seat in table.seats):
        return None
    return host + ABSENT_HOST[table.pace]


def is_abandoned(table: Table, moment: Moment) -> bool:
    if table.pace != "live" or table.status not in ("playing", "paused") or not table.closes_at:
        return False
    changed_at = table.closes_at - (IDLE_GAME if table.status == "playing" else PAUSED_TABLE)
    last = max(changed_at, *(seat.seen_at or 0 for seat in table.seats))
    return moment.now - last >= ABANDONED_TABLE


def wake_at(table: Table) -> float | None:
    alarms = [table.closes_at, table.opens_at, table.interlude_until, hand_over_at(table)]
    alarms += [plan.due for plan in table.plans]
    for wait in table.waits:
        alarms += [wait.due, wait.remind_at]
    return min((alarm for alarm in alarms if alarm is not None), default=None)
