"""Who must be told of a change: the channel, and each seat in private."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.table import timing
from engine.table.model import Table

# An audience is a seat's number, or this.
CHANNEL = -1


class SeatProgress(Struct, frozen=True):
    """What a seat's DMs and notifications depend on. The seat is owed each change of it."""

    # The view's count of secrets.
    news: int = 0
    # The question that its person must answer, and whether half their time has gone.
    question: int | None = None
    reminded: bool = False
    notice: Literal["blocked", "away", "over"] | None = None
    # The `arrival` of its person, if they took the seat over.
    newcomer: int | None = None


def progress(table: Table, number: int) -> SeatProgress | None:
    """None where there is nobody to tell, or no game yet."""
    seat = table.seats[number]
    if table.state is None or seat.person is None:
        return None
    wait = None if seat.away or table.interlude_until else table.wait_of(number)
    return SeatProgress(
        news=0 if seat.away else table.view(number).news,
        question=wait.question if wait else None,
        reminded=bool(wait and wait.reminded),
        notice=_notice(table, number),
        newcomer=seat.arrival if seat.taken_over else None,
    )


def is_attentive(table: Table, number: int, now: float) -> bool:
    """Whether its person has pressed or typed so lately that they need no notification."""
    seen_at = table.seats[number].seen_at
    return seen_at is not None and now - seen_at < timing.ATTENTION


def owed(before: Table | None, after: Table) -> list[int]:
    if not after.place_kind.shared:
        return [CHANNEL]
    changed = before is None or _in_public(before) != _in_public(after)
    seats = (n for n in telling_order(after) if _is_owed(before, after, n))
    return [*([CHANNEL] if changed else ()), *seats]


def telling_order(table: Table) -> list[int]:
    """Drawn afresh for each move: where moves are races, to be told first is an advantage."""
    seats = range(len(table.seats))
    if table.variant.is_race is None:
        return [*seats]
    return table.chance.fork("telling", table.moves).shuffled(seats)


def _is_owed(before: Table | None, after: Table, seat: int) -> bool:
    was = progress(before, seat) if before and before.state is not None else None
    return progress(after, seat) != was


def _notice(table: Table, number: int) -> Literal["blocked", "away", "over"] | None:
    seat = table.seats[number]
    if table.cannot_be_shown and not seat.away:
        return "blocked"
    # A relaxed game may be followed from the DMs alone, where the table's news does not show.
    if table.pace != "relaxed" or seat.given_up:
        return None
    if table.status == "over" and not table.interlude_until:
        return "over"
    return "away" if seat.away else None


def _in_public(table: Table) -> Table:
    """All that the channel's message depends on. Even a needless edit would say something."""
    return replace(
        table,
        state=None if table.state is None else table.view(),
        seats=tuple(replace(seat, seen_at=None) for seat in table.seats),
        waits=tuple(replace(wait, remind_at=None, hinted=False) for wait in table.waits),
        plans=(),
        closes_at=None,
        moves=0,
        unsaved=(),
    )
