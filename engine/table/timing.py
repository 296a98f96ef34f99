"""How long things may take, in seconds, and when a table next needs attention."""

from msgspec.structs import replace

from engine.table.model import Moment, Pace, Table

MINUTE = 60.0
DAY = 24 * 60 * MINUTE

OWN_TURN: dict[Pace, float] = {"live": 2 * MINUTE, "relaxed": DAY}
OTHER_DECISION: dict[Pace, float] = {"live": MINUTE, "relaxed": DAY}
IDLE_LOBBY: dict[Pace, float] = {"live": 30 * MINUTE, "relaxed": 3 * DAY}
PAUSED_TABLE = 7 * DAY
# Someone alone with computers has no clock, but must not hold a channel for ever.
IDLE_GAME = 30 * DAY

# At a live table, whoever has pressed this recently is notified only after so long a silence.
ATTENTION = MINUTE
SILENCE_BEFORE_ALERT = 10.0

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
    return replace(table, waits=(replace(wait, due=due, remind_at=None, last_call=True),))


def wake_at(table: Table) -> float | None:
    alarms = [table.closes_at, table.opens_at, table.interlude_until]
    alarms += [plan.due for plan in table.plans]
    for wait in table.waits:
        alarms += [wait.due, wait.remind_at, wait.alert_at, wait.lapses_at]
    return min((alarm for alarm in alarms if alarm is not None), default=None)
