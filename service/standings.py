"""Reading stats, leaderboards and past seasons."""

from typing import Any

from msgspec.structs import asdict

from engine.table.standings import Standing
from service.months import Months
from storage import epilogues, standings
from storage.database import Database
from storage.standings import Ladder, Ranked, StoredStanding

# Stands for a champion who has been erased.
NOBODY = -1


class StandingsService:
    def __init__(self, database: Database, months: Months) -> None:
        self._database = database
        self._reader = database.reader
        self.months = months

    async def of_person(self, person_id: int) -> list[StoredStanding]:
        return await standings.standings_of(self._reader, person_id)

    async def rank(self, person_id: int, ladder: Ladder) -> Ranked | None:
        """None for someone who is not on that leaderboard."""
        own = await standings.standing_of(self._reader, person_id, ladder)
        if own is None or not own.standing.rated:
            return None
        ranked = await standings.ranked(self._reader, ladder, own)
        return Ranked(ranked.rank + len(await self._erased_champion(ladder)), own)

    async def board_size(self, ladder: Ladder) -> int:
        size = await standings.board_size(self._reader, ladder)
        return size + len(await self._erased_champion(ladder))

    async def board(self, ladder: Ladder, *, skip: int, most: int) -> list[Ranked]:
        erased = await self._erased_champion(ladder)
        head, skip = erased[skip:], max(skip - len(erased), 0)
        rest = await standings.board(self._reader, ladder, skip=skip, most=most - len(head))
        return [*head, *(Ranked(rank + len(erased), stored) for rank, stored in rest)]

    async def past_months(self, guild_id: int) -> list[str]:
        """Those that have a champion, the latest first."""
        return await standings.months_before(self._reader, guild_id, self.months.now(guild_id))

    async def titles(self, person_id: int, guild_id: int | None, game: str) -> list[str]:
        """The months of which they were champion, in one server or in all. The latest first."""
        won = []
        for month, stored in await standings.seasons_of(self._reader, person_id):
            ladder, standing = Ladder(stored.guild_id, stored.game, month), stored.standing
            counts = stored.game == game and guild_id in (None, stored.guild_id) and standing.rated
            if counts and await self._winning_rating(ladder) == standing.rating:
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
        changes = await epilogues.ratings_of(self._reader, person_id)
        return [
            {"table": id, "rating": it.rating, "change": it.change} for id, it in changes.items()
        ]

    async def _winning_rating(self, ladder: Ladder) -> int | None:
        """None unless the ladder is of a month that has ended."""
        if ladder.month is None or ladder.month >= self.months.now(ladder.guild_id):
            return None
        return await standings.best_of(self._reader, ladder)

    async def _erased_champion(self, ladder: Ladder) -> list[Ranked]:
        """A line to hold their place, if there is such a champion."""
        if (best := await self._winning_rating(ladder)) is None:
            return []
        top = await standings.board(self._reader, ladder, skip=0, most=1)
        if top and top[0].stored.standing.rating >= best:
            return []
        stored = StoredStanding(NOBODY, ladder.guild_id, ladder.game, "", Standing(rating=best))
        return [Ranked(1, stored)]
