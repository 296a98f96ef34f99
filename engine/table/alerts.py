"""Whether, when and how someone is notified that the game waits for them."""

from msgspec.structs import replace

from engine.table import timing
from engine.table.model import AlertRoute, Moment, Table, Wait


def ask(table: Table, wait: Wait, moment: Moment, *, new_message: bool) -> Table:
    """Someone has become awaited. At a live table, one who has just pressed is left in peace."""
    seat = table.seats[wait.seat]
    table = replace(table, alerts=table.alerts + 1)
    asked = replace(wait, asked=table.alerts, alert=0, route=None, alert_at=None)
    attentive = seat.seen_at is not None and moment.now - seat.seen_at < timing.ATTENTION
    if table.pace == "live" and attentive:
        return with_wait(table, replace(asked, alert_at=moment.now + timing.SILENCE_BEFORE_ALERT))
    pings = new_message and (table.pace == "live" or not seat.takes_dms)
    return _alert(table, asked, "ping" if pings else _private_route(table, wait))


def ask_again(table: Table, wait: Wait) -> Table:
    """A question for someone who knows that they are awaited, and is not notified of it."""
    table = replace(table, alerts=table.alerts + 1)
    return with_wait(table, replace(wait, asked=table.alerts))


def acknowledge(table: Table, seat: int) -> Table:
    """Whoever presses something while they are awaited knows that they are."""
    wait = table.wait_of(seat)
    return with_wait(table, replace(wait, alert_at=None)) if wait else table


def break_silence(table: Table, wait: Wait) -> Table:
    """Someone who was left in peace has not pressed anything since."""
    return _alert(table, replace(wait, alert_at=None), _private_route(table, wait))


def remind(table: Table, wait: Wait) -> Table:
    route = _private_route(table, wait) if table.pace == "relaxed" else "nudge"
    return _alert(table, replace(wait, remind_at=None, reminded=True, alert_at=None), route)


def with_wait(table: Table, wait: Wait) -> Table:
    return replace(table, waits=tuple(wait if w.seat == wait.seat else w for w in table.waits))


def _private_route(table: Table, wait: Wait) -> AlertRoute:
    return "dm" if table.seats[wait.seat].takes_dms else "nudge"


def _alert(table: Table, wait: Wait, route: AlertRoute) -> Table:
    table = replace(table, alerts=table.alerts + 1)
    return with_wait(table, replace(wait, alert=table.alerts, route=route))
