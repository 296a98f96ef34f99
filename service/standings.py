"""Reading stats and leaderboards."""

from storage import standings
from storage.database import Database
from storage.standings import Ranked, StoredStanding


class StandingsService:
    def __init__(self, database: Database) -> None:
        self._reader = database.reader

    async def of_person(self, person_id: int) -> list[StoredStanding]:
        return await standings.standings_of(self._reader, person_id)

    async def rank(self, person_id: int, guild_id: int, game: str) -> Ranked | None:
        """None for someone who is not on that leaderboard."""
        own = await standings.standing_of(self._reader, person_id, guild_id, game)
        return await standings.ranked(self._reader, own) if own and own.standing.rated else None

    async def board_size(self, guild_id: int, game: str) -> int:
        return await standings.board_size(self._reader, guild_id, game)

    async def board(self, guild_id: int, game: str, *, skip: int, most: int) -> list[Ranked]:
        return await standings.board(self._reader, guild_id, game, skip=skip, most=most)
