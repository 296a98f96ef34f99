"""People's clocks: started once a question is shown; then a reminder, a safe move, a stand-in."""

from msgspec.structs import replace

from engine.table import flow, hosts, moves, timing
from engine.table.model import Moment, Table, Wait

MISSES_BEFORE_STAND_IN = 2


def start(table: Table, shown: Table, moment: Moment) -> Table:
    """Starts the clocks that were waiting for the question of `shown`, which may be older."""
    question = shown.waits[0].question if shown.waits and not shown.interlude_until else None
    if not any(wait.question == question and wait.due is None for wait in table.waits):
        return table
    origin = max(table.opens_at or 0, moment.now)

    def started(wait: Wait) -> Wait:
        if wait.due is not None:
            return wait
        if wait.by_computer:
            pause = timing.computer_pause(table, wait.seat, wait.question, moment, race=True)
            return replace(wait, due=origin + pause)
        return _wound(table, wait, origin)

    return timing.with_last_call(replace(table, waits=tuple(map(started, table.waits))), moment)


def cancel_auto_move(table: Table, seat: int) -> Table:
    """They are not done, or have not been told: the usual clock starts when the table shows it."""
    wait = table.wait_of(seat)
    if not wait or wait.auto_move_after is None:
        return table
    return flow.with_wait(table, replace(wait, auto_move_after=None, due=None))


def rewind(table: Table) -> Table:
    """Discord cannot be reached: people's clocks start afresh when the table is next shown."""
    stopped = {"due": None, "remind_at": None, "reminded": False, "auto_move_after": None}
    waits = (wait if wait.by_computer else replace(wait, **stopped) for wait in table.waits)
    return replace(table, waits=tuple(waits))


def give_back(table: Table, seconds: float, moment: Moment) -> Table:
    """After an outage. It puts off people's deadlines, but gives nobody more than a whole clock."""

    def put_off(wait: Wait) -> Wait:
        if wait.by_computer:
            return wait
        allowed = timing.allowance(table, own_turn=wait.seat == table.view().player)
        owed = seconds
        if wait.due is not None and allowed is not None:
            owed = min(seconds, max(moment.now + allowed - wait.due, 0))
        return replace(wait, due=_later(wait.due, owed), remind_at=_later(wait.remind_at, owed))

    waits = tuple(map(put_off, table.waits))
    return replace(table, waits=waits, closes_at=_later(table.closes_at, seconds))


def hurries_someone(table: Table, moment: Moment) -> bool:
    """Whether `enforce` would now remind a person, or move for them."""
    people = (wait for wait in table.waits if not wait.by_computer)
    return any(_past(at, moment) for w in people for at in (w.due, w.remind_at))


def enforce(table: Table, moment: Moment) -> Table:
    """Does all that has fallen due, apart from computers' moves."""
    if _past(table.closes_at, moment):
        return flow.close(table, "idle")
    if _past(timing.hand_over_at(table), moment):
        return hosts.hand_over(table)
    if _past(table.interlude_until, moment):
        table = flow.end_interlude(table, moment)
    if _past(table.opens_at, moment):
        table = replace(table, opens_at=None)
    for seat in [wait.seat for wait in table.waits if not wait.by_computer]:
        # An earlier seat's safe move may have ended this wait.
        if wait := table.wait_of(seat):
            table = _enforce_wait(table, wait, moment)
    return table


def _enforce_wait(table: Table, wait: Wait, moment: Moment) -> Table:
    if _past(wait.due, moment) and wait.auto_move_after is not None:
        action = table.game.safe_action(table.view(wait.seat))
        return moves.apply(table, wait.seat, action, "habit", moment)
    if _past(wait.due, moment):
        return _time_out(table, wait, moment)
    if _past(wait.remind_at, moment):
        return flow.with_wait(table, replace(wait, remind_at=None, reminded=True))
    return table


def _wound(table: Table, wait: Wait, origin: float) -> Wait:
    if wait.auto_move_after is not None:
        return replace(wait, due=origin + wait.auto_move_after)
    allowed = timing.allowance(table, own_turn=wait.seat == table.view().player)
    if allowed is None:
        return wait
    # Where the last is hurried anyway, a reminder each would only bury the open hands.
    remind_at = None if table.variant.last_call else origin + allowed / 2
    return replace(wait, due=origin + allowed, remind_at=remind_at)


def _past(time: float | None, moment: Moment) -> bool:
    return time is not None and time <= moment.now


def _time_out(table: Table, wait: Wait, moment: Moment) -> Table:
    misses = table.seats[wait.seat].misses + 1
    away = misses >= MISSES_BEFORE_STAND_IN
    table = flow.with_seat(table, wait.seat, misses=misses, missed=wait.question, away=away)
    # If they are asked again at once, it is with a new clock.
    table = replace(table, waits=tuple(other for other in table.waits if other is not wait))
    action = table.game.safe_action(table.view(wait.seat))
    return moves.apply(table, wait.seat, action, "clock", moment)


def _later(time: float | None, seconds: float) -> float | None:
    return None if time is None else time + seconds
