"""Reading stats, leaderboards and past seasons."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

from msgspec.structs import asdict

from engine.table.standings import Standing
from storage import results, standings
from storage.database import Database
from storage.standings import Leaderboard, Ranked, StoredStanding

# Stands for a champion who has been erased.
NOBODY = -1


@dataclass(frozen=True)
class Months:
    """Which month it is in a server. A month is written "2026-12", so months sort as text."""

    unix_time: Callable[[], float]
    # Given a server's id.
    zone_of: Callable[[int], tzinfo]
    # The same. A month that has ended has its champion, so no change of zone may reopen it.
    reached_in: Callable[[int], str] = lambda _: ""

    def now(self, guild_id: int) -> str:
        return max(month_at(self.unix_time(), self.zone_of(guild_id)), self.reached_in(guild_id))


def month_at(unix_time: float, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(unix_time, zone):%Y-%m}"


def is_month(text: str) -> bool:
    return re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", text) is not None


class StandingsService:
    def __init__(self, database: Database, months: Months) -> None:
        self._database = database
        self._reader = database.reader
        self.months = months

    async def of_person(self, person_id: int) -> list[StoredStanding]:
        return await standings.standings_of(self._reader, person_id)

    async def rank(self, person_id: int, leaderboard: Leaderboard) -> Ranked | None:
        """None for someone who is not on that leaderboard."""
        own = await standings.standing_of(self._reader, person_id, leaderboard)
        if own is None or not own.standing.rated:
            return None
        ranked = await standings.ranked(self._reader, leaderboard, own)
        return Ranked(ranked.rank + len(await self._erased_champion(leaderboard)), own)

    async def board_size(self, leaderboard: Leaderboard) -> int:
        size = await standings.board_size(self._reader, leaderboard)
        return size + len(await self._erased_champion(leaderboard))

    async def board(self, leaderboard: Leaderboard, *, skip: int, most: int) -> list[Ranked]:
        erased = await self._erased_champion(leaderboard)
        head, skip = erased[skip:], max(skip - len(erased), 0)
        rest = await standings.board(self._reader, leaderboard, skip=skip, most=most - len(head))
        return [*head, *(Ranked(rank + len(erased), stored) for rank, stored in rest)]

    async def past_months(self, guild_id: int) -> list[str]:
        """Those that have a champion, the latest first."""
        return await standings.months_before(self._reader, guild_id, self.months.now(guild_id))

    async def titles(self, person_id: int, guild_id: int | None, game: str) -> list[str]:
        """The months of which they were champion, in one server or in all. The latest first."""
        won = []
        for month, stored in await standings.seasons_of(self._reader, person_id):
            leaderboard, standing = (
                Leaderboard(stored.guild_id, stored.game, month),
                stored.standing,
            )
            counts = stored.game == game and guild_id in (None, stored.guild_id) and standing.rated
            if counts and await self._winning_rating(leaderboard) == standing.rating:
                won.append(month)
        return sorted(won, reverse=True)

    async def remove(self, person_id: int, guild_id: int) -> None:
        async with self._database.transaction() as connection:
            await standings.remove(connection, person_id, guild_id)

    async def exported_seasons(self, person_id: int) -> list[dict[str, Any]]:
        return [
            {"server_id": str(s.guild_id), "game": s.game, "month": month, "name": s.name}
            | asdict(s.standing)
            for month, s in await standings.seasons_of(self._reader, person_id)
        ]

    async def exported_changes(self, person_id: int) -> list[dict[str, Any]]:
        changes = await results.ratings_of(self._reader, person_id)
        return [
            {"table": id, "rating": it.rating, "change": it.change} for id, it in changes.items()
        ]

    async def _winning_rating(self, leaderboard: Leaderboard) -> int | None:
        """None unless the leaderboard is of a month that has ended."""
        if leaderboard.month is None or leaderboard.month >= self.months.now(leaderboard.guild_id):
            return None
        return await standings.best_of(self._reader, leaderboard)

    async def _erased_champion(self, leaderboard: Leaderboard) -> list[Ranked]:
        """A line to hold their place, if there is such a champion."""
        if (best := await self._winning_rating(leaderboard)) is None:
            return []
        top = await standings.board(self._reader, leaderboard, skip=0, most=1)
        if top and top[0].stored.standing.rating >= best:
            return []
        stored = StoredStanding(
            NOBODY, leaderboard.guild_id, leaderboard.game, "", Standing(rating=best)
        )
        return [Ranked(1, stored)]
