"""What those without a seat can do: find tables, guess at an ending, and replay a game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from engine.game import Refusal
from engine.table import replay, standings
from engine.table.guesses import Guess
from engine.table.model import Person, Table
from service import threads
from service.store import TableStore
from service.workers import ResultCache
from storage import listings, results, tables
from storage.database import Database
from storage.listings import Listed
from storage.tables import UnreadableTable

REPLAYS_KEPT = 16


class WatchingService:
    def __init__(self, database: Database, store: TableStore) -> None:
        self._reader = database.reader
        self._store = store
        # States name nobody, so an erasure need not reach these.
        self._replays: ResultCache[list[Any]] = ResultCache(REPLAYS_KEPT)

    async def open_tables(self, guild_id: int) -> list[Listed]:
        return await listings.open_tables(self._reader, guild_id)

    async def finished_games(self, guild_id: int, *, after: str, most: int) -> list[Listed]:
        return await listings.finished_games(self._reader, guild_id, after=after, most=most)

    async def readable(self, listed: Listed) -> Table | None:
        """A damaged table must not keep the others off a list."""
        with suppress(UnreadableTable):
            return await self._store.read(listed.table_id)
        return None

    async def replay(self, table: Table) -> list[Any]:
        """The state as dealt, then at the end of each turn, with every secret face up."""
        if table.status != "over" or table.state is None:
            raise Refusal("not-over")
        return await self._replays.get(table.id, partial(self._replayed, table))

    def may_guess(self, table: Table, person_id: int) -> bool:
        """Whoever has held a seat has seen its secrets."""
        return (
            person_id not in standings.players(table) and table.digest(person_id) not in table.gone
        )

    async def guess_of(self, table: Table, person_id: int) -> Guess | None:
        return await results.guess_of(self._reader, table.id, person_id)

    async def require_guesser(self, table: Table, person_id: int) -> None:
        if table.view().outcome is not None:
            raise Refusal("game-over")
        if not self.may_guess(table, person_id):
            raise Refusal("guess-seated")
        if await self.guess_of(table, person_id):
            raise Refusal("guess-sealed")

    async def seal(
        self, table_id: str, person: Person, answers: Callable[[Table], dict[str, str]]
    ) -> Table:
        """In the table's queue, so that no guess is sealed once the secret is out."""
        async with self._store.editing(table_id) as edit:
            table = edit.table
            await self.require_guesser(table, person.id)
            guess = Guess(person.id, person.name, table.view().turn, answers(table))
            edit.also = partial(results.keep_guess, table_id=table_id, by=person, guess=guess)
        return edit.table

    async def exported_guesses(self, person_id: int) -> list[dict[str, Any]]:
        guesses = await results.guesses_by(self._reader, person_id)
        return [
            {"table": table_id, "name": guess.name, "turn": guess.turn, "answers": guess.answers}
            for table_id, guess in guesses.items()
        ]

    async def _replayed(self, table: Table) -> list[Any]:
        try:
            moves = await tables.moves_of(self._reader, table)
            return await threads.background(replay.turn_ends, table, moves)
        except (Refusal, msgspec.DecodeError):
            # The cause could quote a card.
            raise UnreadableTable(table.id) from None
