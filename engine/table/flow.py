"""After any change to a game: whether it goes on, who is awaited, and how they will hear of it."""

from typing import Any, Literal

from msgspec.structs import replace

from engine.game import View
from engine.table import timing
from engine.table.model import EndCause, Moment, PauseCause, Route, Table, Wait
from engine.tuples import with_item

MOST_TURNS = 1000


def with_seat(table: Table, number: int, /, **changes: Any) -> Table:
    seat = replace(table.seats[number], **changes)
    return replace(table, seats=with_item(table.seats, number, seat))


def votes(table: Table) -> tuple[int, int]:
    """The votes to stop, and the number that it takes: a majority of the people present."""
    voters = [seat for seat in table.seats if seat.present]
    return sum(seat.votes_to_stop for seat in voters), len(voters) // 2 + 1


def close(table: Table, cause: EndCause) -> Table:
    if table.status == "over":
        return table
    if table.state is not None:
        if table.view().outcome is None:
            table = replace(table, state=table.game.abandon(table.state))
        table = replace(table, first_turn_shown=table.view().turn + 1)
    return replace(_without_waits(table), status="over", cause=cause, closes_at=None)


def pause(table: Table, cause: PauseCause, moment: Moment) -> Table:
    if table.status != "playing":
        return table
    closes_at = moment.now + timing.PAUSED_TABLE
    return replace(_without_waits(table), status="paused", cause=cause, closes_at=closes_at)


def halt(table: Table, cause: Literal["gone", "blocked", "rejected"], moment: Moment) -> Table:
    """For a table that cannot be shown."""
    return close(table, cause) if cause == "gone" else pause(table, cause, moment)


def settle(table: Table, moment: Moment, before: View | None, *, here: int | None = None) -> Table:
    """Brings a begun table in line with its game. The seat `here` needs no notification."""
    view = table.view()
    if view.outcome is not None:
        return close(table, "played")
    if view.turn > MOST_TURNS:
        return close(table, "too_long")
    cast, needed = votes(table)
    if cast >= needed:
        return close(table, "stopped")
    if table.cause == "deserted" and _deserted(table, view):
        return table

    new_message = before is None or _needs_new_message(table, before, view)
    table = replace(table, status="playing", cause=None, closes_at=moment.now + timing.IDLE_GAME)
    if new_message:
        table = replace(table, first_turn_shown=view.turn)
    if _deserted(table, view):
        return pause(table, "deserted", moment)
    if before is None or before.question != view.question:
        table = replace(table, held=view.countdown * moment.pause_scale > 0, opens_at=None)

    waits = []
    for seat in view.awaited:
        wait = _wait(table, view, seat, moment)
        newly_awaited = table.wait_of(seat) is None and seat != here
        if not wait.by_computer and (new_message or newly_awaited):
            table = replace(table, alerts=table.alerts + 1)
            wait = replace(wait, alert=table.alerts, route=_route(table, seat, new_message))
        waits.append(wait)
    return replace(table, waits=tuple(waits))


def _without_waits(table: Table) -> Table:
    return replace(table, waits=(), held=False, opens_at=None)


def _needs_new_message(table: Table, before: View, view: View) -> bool:
    players = (before.player, view.player)
    both_computers = all(p is not None and not table.seats[p].present for p in players)
    return view.turn != before.turn and not both_computers


def _only_computers_can_win(table: Table, view: View) -> bool:
    return all(table.seats[seat].computer is not None for seat in view.contenders)


def _deserted(table: Table, view: View) -> bool:
    """Stand-ins do not play to win, so a game of stand-ins alone would never end."""
    if _only_computers_can_win(table, view):
        return False
    someone_watches = any(seat.present for seat in table.seats)
    return not someone_watches or all(table.seats[seat].away for seat in view.contenders)


def _wait(table: Table, view: View, seat: int, moment: Moment) -> Wait:
    by_computer = not table.seats[seat].present
    known = table.wait_of(seat)
    if known and (known.question, known.by_computer) == (view.question, by_computer):
        return known
    wait = Wait(seat=seat, question=view.question, by_computer=by_computer)
    if not by_computer or (table.held and table.opens_at is None):
        return wait
    if _only_computers_can_win(table, view):
        return replace(wait, due=moment.now)
    delay = timing.computer_pause(table, seat, view.question, moment, race=view.countdown > 0)
    return replace(wait, due=(table.opens_at or moment.now) + delay)


def _route(table: Table, seat: int, new_message: bool) -> Route:
    by_dm = table.seats[seat].takes_dms
    if new_message and (table.pace == "live" or not by_dm):
        return "ping"
    return "dm" if by_dm else "nudge"
