"""People's clocks: started once a question is shown; then a reminder, a safe move, a stand-in."""

from msgspec.structs import replace

from engine.table import flow, moves, timing
from engine.table.model import Moment, Route, Table, Wait

MISSES_BEFORE_STAND_IN = 2


def start(table: Table, shown: Table, moment: Moment) -> Table:
    """Starts the clocks that were waiting for the question of `shown`, which may be older."""
    question = shown.waits[0].question if shown.waits else None
    if not any(wait.question == question and wait.due is None for wait in table.waits):
        return table
    view = table.view()
    if table.held and table.opens_at is None:
        table = replace(table, opens_at=moment.now + view.countdown * moment.pause_scale)
    origin = table.opens_at or moment.now

    def started(wait: Wait) -> Wait:
        if wait.due is not None:
            return wait
        if wait.by_computer:
            pause = timing.computer_pause(table, wait.seat, wait.question, moment, race=True)
            return replace(wait, due=origin + pause)
        allowed = timing.allowance(table, own_turn=wait.seat == view.player)
        if allowed is None:
            return wait
        return replace(wait, due=origin + allowed, remind_at=origin + allowed / 2)

    return replace(table, waits=tuple(map(started, table.waits)))


def rewind(table: Table) -> Table:
    """Discord cannot be reached: people's clocks start afresh when the table is next shown."""
    waits = (
        wait if wait.by_computer else replace(wait, due=None, remind_at=None, reminded=False)
        for wait in table.waits
    )
    return replace(table, waits=tuple(waits))


def hurries_someone(table: Table, moment: Moment) -> bool:
    """Whether `enforce` would now remind a person, or move for them."""
    people = (wait for wait in table.waits if not wait.by_computer)
    return any(_past(wait.due, moment) or _past(wait.remind_at, moment) for wait in people)


def enforce(table: Table, moment: Moment) -> Table:
    """Does all that has fallen due, apart from computers' moves."""
    if _past(table.closes_at, moment):
        return flow.close(table, "idle")
    if _past(table.opens_at, moment):
        table = replace(table, held=False, opens_at=None)
    for seat in [wait.seat for wait in table.waits if not wait.by_computer]:
        # An earlier seat's safe move may have ended this wait.
        wait = table.wait_of(seat)
        if wait and _past(wait.due, moment):
            table = _time_out(table, wait, moment)
        elif wait and _past(wait.remind_at, moment):
            table = _remind(table, wait)
    return table


def _past(time: float | None, moment: Moment) -> bool:
    return time is not None and time <= moment.now


def _remind(table: Table, wait: Wait) -> Table:
    by_dm = table.pace == "relaxed" and table.seats[wait.seat].takes_dms
    route: Route = "dm" if by_dm else "nudge"
    alert = table.alerts + 1
    reminded = replace(wait, remind_at=None, reminded=True, alert=alert, route=route)
    waits = tuple(reminded if other is wait else other for other in table.waits)
    return replace(table, alerts=alert, waits=waits)


def _time_out(table: Table, wait: Wait, moment: Moment) -> Table:
    misses = table.seats[wait.seat].misses + 1
    away = misses >= MISSES_BEFORE_STAND_IN
    table = flow.with_seat(table, wait.seat, misses=misses, missed=wait.question, away=away)
    # Someone who is asked again at once is not there to notice, so it counts as a new wait.
    table = replace(table, waits=tuple(other for other in table.waits if other is not wait))
    action = table.game.safe_action(table.view(wait.seat))
    return moves.apply(table, wait.seat, action, "clock", moment)
