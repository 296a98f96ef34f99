"""The messages that a night calls for besides its page. Each is posted once."""

from typing import Literal, NamedTuple

from engine.night import points
from engine.night.model import Night


class Notice(NamedTuple):
    # "scores" goes to its table's thread, and the others to the night's channel.
    kind: Literal["reminder", "slow", "scores", "end"]
    # Both from 0.
    game: int = 0
    table: int = 0

    @property
    def name(self) -> str:
        return f"{self.kind} {self.game} {self.table}"


def due(night: Night) -> list[Notice]:
    """One that is no longer listed is out of date, and is withdrawn."""
    found = [Notice("reminder")] if night.status == "signup" and night.reminded else []
    for game, tables in enumerate(night.rounds):
        for number, table in enumerate(tables):
            if table.scores:
                found.append(Notice("scores", game, number))
            elif table.overdue and night.status == "playing":
                found.append(Notice("slow", game, number))
    # A sign-up that closes quietly is no news, unless people were told to get ready.
    awaited = night.reminded or (night.rounds and night.cause != "stopped")
    if night.status == "over" and (points.winners(night) or awaited):
        found.append(Notice("end"))
    return found
