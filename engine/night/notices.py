"""The messages that a night calls for besides its page. Each is posted once."""

from typing import Literal, NamedTuple

from engine.night import points, series
from engine.night.model import Night

# These go to a table's thread, "dm" to one player, and the others to the night's channel.
IN_THREADS = ("warning", "scores")


class Notice(NamedTuple):
    kind: Literal["moved", "reminder", "held", "left-out", "slow", "warning", "scores", "end", "dm"]
    # Both from 0. A DM has its player's number in place of a table's.
    game: int = 0
    table: int = 0
    # What tells it from an earlier one of its kind.
    version: int = 0

    @property
    def name(self) -> str:
        return " ".join(map(str, self if self.version else self[:-1]))


END = Notice("end")


def due(night: Night) -> list[Notice]:
    found = []
    if night.status == "signup":
        found += [Notice("moved", version=night.moves)] if night.moves else []
        found += [Notice("reminder", version=night.moves)] if night.reminded else []
        found += [Notice("held", version=night.moves)] if night.lacks == "room" else []
    for game, tables in enumerate(night.rounds):
        for number, table in enumerate(tables):
            found += [Notice("left-out", game, number)] if table.left_out else []
            if table.scores:
                found.append(Notice("scores", game, number))
            elif table.overdue and night.status == "playing":
                found.append(Notice("warning", game, number, int(table.slow_since or 0)))
                found.append(Notice("slow", game, number))
    if night.status == "over" and night.cause != "gone":
        found += [END] if points.winners(night) or disappointed(night) or night.rounds else []
    return found


def passing(night: Night) -> tuple[str, ...]:
    """The kinds that are deleted once they are no longer due. Latecomers join by the reminder."""
    return ("moved", "held", "slow", *(() if night.status == "playing" else ("reminder",)))


def disappointed(night: Night) -> list[int]:
    """Those who still expected to play when it ended, and the host of a series that ends too."""
    told = [] if night.cause == "played" else night.players
    host = [night.host_number] if night.weeks and not series.goes_on(night) else []
    return [it for it in dict.fromkeys([*told, *host]) if it is not None and it != night.stopped_by]


def in_private(night: Night) -> list[Notice]:
    """In place of an end that the channel cannot be told."""
    return [Notice("dm", table=it) for it in disappointed(night) if night.people[it].wants_dms]
