"""After any change to a game: whether it goes on, and who is awaited."""

from typing import Any, Literal

from msgspec.structs import replace

from engine.game import View
from engine.table import plans, timing
from engine.table.model import EndCause, Moment, PauseCause, Table, Wait
from engine.tuples import with_item

MOST_TURNS = 1000


def with_seat(table: Table, number: int, /, **changes: Any) -> Table:
    seat = replace(table.seats[number], **changes)
    return replace(table, seats=with_item(table.seats, number, seat))


def with_wait(table: Table, wait: Wait) -> Table:
    return replace(table, waits=tuple(wait if w.seat == wait.seat else w for w in table.waits))


def voters(table: Table, view: View) -> list[int]:
    """Those present who are still in the game or, if there are none, all who are present."""
    present = [number for number, seat in enumerate(table.seats) if seat.present]
    return [number for number in present if number in view.contenders] or present


def votes(table: Table, view: View) -> tuple[int, int]:
    """The votes to stop, and the number that it takes: a majority."""
    asked = voters(table, view)
    return sum(table.seats[number].votes_to_stop for number in asked), len(asked) // 2 + 1


def close(table: Table, cause: EndCause) -> Table:
    if table.status == "over":
        return table
    if table.state is not None and table.view().outcome is None:
        table = replace(table, state=table.game.abandon(table.state))
    return replace(_without_waits(table), status="over", cause=cause, closes_at=None, gone=())


def pause(table: Table, cause: PauseCause, moment: Moment) -> Table:
    if table.status != "playing":
        return table
    closes_at = moment.now + timing.PAUSED_TABLE
    return replace(_without_waits(table), status="paused", cause=cause, closes_at=closes_at)


def halt(table: Table, cause: Literal["gone", "blocked", "rejected"], moment: Moment) -> Table:
    """For a table that cannot be shown."""
    return close(table, cause) if cause == "gone" else pause(table, cause, moment)


def settle(table: Table, moment: Moment, before: View | None) -> Table:
    """Brings a begun table in line with its game."""
    view = table.view()
    if before and view.turn > before.turn:
        for number in (number for number, seat in enumerate(table.seats) if seat.away):
            away = table.seats[number].turns_away + view.turn - before.turn
            table = with_seat(table, number, turns_away=away)
    if view.outcome is not None:
        return _played_out(table, view, moment)
    if view.turn > MOST_TURNS:
        return close(table, "too_long")
    cast, needed = votes(table, view)
    if cast >= needed:
        return close(table, "stopped")
    if _nobody_can_return(table, view):
        return close(table, "empty")
    if table.cause == "deserted" and _deserted(table, view):
        return table

    new_question = before is None or before.question != view.question
    table = replace(table, status="playing", cause=None, closes_at=moment.now + timing.IDLE_GAME)
    if new_question:
        table = replace(table, interlude_until=_interlude_end(table, view, moment))
    elif table.interlude_until is not None and table.interlude_until <= moment.now:
        table = replace(table, interlude_until=None)
    if _deserted(table, view):
        return pause(table, "deserted", moment)
    if new_question:
        table = _with_race(table, view, moment)
    if before and before.contenders != view.contenders:
        table = plans.after_elimination(table, view, moment)

    table = replace(table, waits=tuple(_wait(table, view, s, moment) for s in view.awaited))
    return timing.with_last_call(table, moment)


def end_interlude(table: Table, moment: Moment) -> Table:
    if table.status == "playing":
        return settle(table, moment, table.view())
    return replace(table, interlude_until=None)


def skip_interlude(table: Table, moment: Moment) -> Table:
    """Only where nobody else is looking. All that was waiting for its end comes sooner."""
    if table.interlude_until is None or not table.place_kind.self_paced:
        return table
    saved = max(table.interlude_until - moment.now, 0)
    waits = (replace(wait, due=wait.due and wait.due - saved) for wait in table.waits)
    table = replace(
        table,
        interlude_until=moment.now,
        opens_at=table.opens_at and table.opens_at - saved,
        waits=tuple(waits),
    )
    return end_interlude(table, moment)


def _played_out(table: Table, view: View, moment: Moment) -> Table:
    """The result counts at once. Only its showing waits for the last turn's."""
    closed, until = close(table, "played"), _interlude_end(table, view, moment)
    if until is None or table.status == "over":
        return closed
    return replace(closed, interlude_until=until)


def _interlude_end(table: Table, view: View, moment: Moment) -> float | None:
    seconds = view.interlude * moment.pause_scale * table.place_kind.interlude_scale
    return moment.now + seconds if seconds and any(seat.present for seat in table.seats) else None


def _with_race(table: Table, view: View, moment: Moment) -> Table:
    """Its start is fixed at once, so that every screen tells the same one."""
    seconds = view.countdown * moment.pause_scale
    opens_at = (table.interlude_until or moment.now) + seconds if seconds else None
    return replace(table, opens_at=opens_at)


def _without_waits(table: Table) -> Table:
    return replace(table, waits=(), plans=(), opens_at=None, interlude_until=None)


def _only_computers_can_win(table: Table, view: View) -> bool:
    return all(table.seats[seat].computer is not None for seat in view.contenders)


def _nobody_can_return(table: Table, view: View) -> bool:
    """Everyone has given up their seat, or all who could win are no more."""
    contenders = [table.seats[number] for number in view.contenders]
    if all(seat.computer is not None for seat in contenders):
        return False
    everyone_left = all(seat.given_up for seat in table.seats if seat.computer is None)
    return everyone_left or all(not seat.person and seat.computer is None for seat in contenders)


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
    if not by_computer:
        return replace(wait, auto_move_after=_auto_move_after(table, seat))
    if table.counting_down:
        # It joins a race only once people have been shown it.
        return wait
    if _only_computers_can_win(table, view):
        return replace(wait, due=moment.now)
    delay = timing.computer_pause(table, seat, view.question, moment, race=view.countdown > 0)
    return replace(wait, due=(table.interlude_until or moment.now) + delay)


def _auto_move_after(table: Table, seat: int) -> float | None:
    person = table.seats[seat].person
    if not person or table.pace != "live" or timing.allowance(table, own_turn=True) is None:
        return None
    return table.game.auto_move_after(table.view(seat), person.preferences)
