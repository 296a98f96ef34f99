"""Who must be told of a change: the channel, and each seat in private."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.table.model import Table, Wait

# An audience is a seat's number, or this.
CHANNEL = -1


class SeatProgress(Struct, frozen=True):
    """All that a seat is told in private. Its DM changes when this does, and only then."""

    # The view's count of secrets.
    news: int = 0
    # Of its wait: the notification that it calls for, and the question that it was asked.
    alert: int = 0
    asked: int = 0
    # That question is a race which has not opened.
    held: bool = False
    # Its time was cut short.
    last_call: bool = False
    notice: Literal["blocked", "away", "over"] | None = None
    # The game has ended. Where that is not a notice, it is only worth an edit.
    ended: bool = False

    @property
    def question(self) -> tuple[int, bool, bool, bool]:
        """What its hand says of the question, which an edit can keep up to date."""
        return self.asked, self.held, self.last_call, self.ended

    def informs(self, told: "SeatProgress") -> bool:
        """Whether there is something to read that asks nothing."""
        return self.news > told.news or self.notice not in (None, told.notice)

    def after(self, told: "SeatProgress") -> "SeatProgress":
        # Each press tries a blocked table again, and once is enough to hear that it failed.
        notice = self.notice or ("blocked" if told.notice == "blocked" else None)
        return replace(self, news=max(self.news, told.news), notice=notice)


def progress(table: Table, number: int) -> SeatProgress:
    if table.state is None or table.seats[number].person is None:
        return SeatProgress()
    seat = table.seats[number]
    # A relaxed game may be followed from the DM alone, where the table's news does not show.
    follows_by_dm = table.pace == "relaxed" and (seat.present or seat.misses > 0)
    ended = table.status == "over" and not table.interlude_until
    if seat.away:
        away = SeatProgress(ended=ended)
        return replace(away, notice="over" if ended else "away") if follows_by_dm else away
    news = table.view(number).news
    due = SeatProgress(news, notice="over" if ended and follows_by_dm else None, ended=ended)
    if wait := table.wait_of(number):
        alert = 0 if wait.route == "ping" else wait.alert
        due = replace(due, alert=alert, asked=wait.asked, held=table.held, last_call=wait.last_call)
    return replace(due, notice="blocked") if table.cannot_be_shown else due


def owed(before: Table | None, after: Table) -> list[int]:
    if before is None or not after.venue.public:
        return [CHANNEL]
    audiences = [CHANNEL] if _in_public(before) != _in_public(after) else []
    if after.state is not None:
        seats = telling_order(after)
        audiences += [seat for seat in seats if progress(after, seat) != progress(before, seat)]
    return audiences


def telling_order(table: Table) -> list[int]:
    """Drawn afresh for each move: where moves are races, to be told first is an advantage."""
    seats = range(len(table.seats))
    if table.variant.is_race is None:
        return [*seats]
    return table.chance.fork("telling", table.moves).shuffled(seats)


def _in_public(table: Table) -> Table:
    """All that the channel's message depends on. Even a needless edit would say something."""
    return replace(
        table,
        state=None if table.state is None else table.view(),
        seats=tuple(replace(seat, dms_closed=False, seen_at=None) for seat in table.seats),
        waits=tuple(
            Wait(
                seat=w.seat,
                question=w.question,
                by_computer=w.by_computer,
                due=w.due,
                reminded=w.reminded,
            )
            for w in table.waits
        ),
        plans=(),
        closes_at=None,
        alerts=0,
        moves=0,
        unsaved=(),
    )
