"""Who must be told of a change: the channel, and each seat in private."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.table.model import Table

# An audience is a seat's number, or this.
CHANNEL = -1


class SeatProgress(Struct, frozen=True):
    """How much a seat has to be told in private. The numbers only grow."""

    news: int = 0
    alert: int = 0
    notice: Literal["blocked", "away", "over"] | None = None

    def adds_to(self, told: "SeatProgress") -> bool:
        new_notice = self.notice not in (None, told.notice)
        return self.news > told.news or self.alert > told.alert or new_notice

    def after(self, told: "SeatProgress") -> "SeatProgress":
        # Each press tries a blocked table again, and once is enough to hear that it failed.
        notice = self.notice or ("blocked" if told.notice == "blocked" else None)
        return SeatProgress(max(self.news, told.news), max(self.alert, told.alert), notice)


def progress(table: Table, number: int) -> SeatProgress:
    if table.state is None or table.seats[number].person is None:
        return SeatProgress()
    seat = table.seats[number]
    # A relaxed game may be followed from the DM alone, where the table's news does not show.
    follows_by_dm = table.pace == "relaxed" and (seat.present or seat.misses > 0)
    ended = follows_by_dm and table.status == "over"
    if seat.away:
        return SeatProgress(notice="over" if ended else "away") if follows_by_dm else SeatProgress()
    wait = table.wait_of(number)
    due = SeatProgress(table.view(number).news, wait.alert if wait and wait.route != "ping" else 0)
    if table.cannot_be_shown:
        return replace(due, notice="blocked")
    return replace(due, notice="over") if ended else due


def owed(before: Table | None, after: Table) -> list[int]:
    if before is None:
        return [CHANNEL]
    audiences = [CHANNEL] if _in_public(before) != _in_public(after) else []
    if after.state is not None:
        seats = range(len(after.seats))
        audiences += [
            seat for seat in seats if progress(after, seat).adds_to(progress(before, seat))
        ]
    return audiences


def _in_public(table: Table) -> Table:
    """All that the channel's message depends on. Even a needless edit would say something."""
    return replace(
        table,
        state=None if table.state is None else table.view(),
        seats=tuple(replace(seat, dms_closed=False) for seat in table.seats),
        closes_at=None,
        moves=0,
        unsaved=(),
    )
