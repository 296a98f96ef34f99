"""Playing the daily case: attempts, records, shares and each server's board."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from msgspec.structs import asdict

from engine.cluedo.case.attempt import Attempt, CaseView, view
from engine.cluedo.case.model import Case
from engine.cluedo.case.record import Record, record, streak
from engine.game import Refusal
from service.cluedo.casebook import Casebook
from service.tables import Caller
from storage import cases, people
from storage.cases import Turnout
from storage.database import Connection, Database


class Key(NamedTuple):
    """Names one of a person's attempts."""

    number: int
    practice: bool


class BoardLine(NamedTuple):
    person_id: int
    name: str
    hints: int
    streak: int


class CaseService:
    def __init__(self, database: Database, casebook: Casebook) -> None:
        self.casebook = casebook
        self._database = database
        self._reader = database.reader

    def require_published(self, number: int) -> None:
        today = self.casebook.today()
        if not 1 <= number <= today:
            raise Refusal("case-number", today=str(today))

    async def open(self, caller: Caller, number: int | None = None) -> CaseView:
        """Begins a case or returns to it. A past one is practice, unless begun on its day."""
        today, person = self.casebook.today(), caller.person
        number = today if number is None else number
        self.require_published(number)
        case = await self.casebook.case(number)
        async with self._database.transaction(durable=False) as connection:
            attempt = await cases.attempt(connection, person.id, number, practice=False)
            if number < today and (attempt is None or attempt.accusation):
                attempt = await cases.attempt(connection, person.id, number, practice=True)
            if attempt is None:
                attempt = Attempt(number, practice=number < today)
                await people.change_settings(connection, person.id, person.language, {})
                await cases.keep_attempt(connection, person.id, attempt)
            if not attempt.accusation:
                await _list_player(connection, caller, attempt)
        return view(case, attempt)

    async def read(self, caller: Caller, key: Key) -> CaseView:
        attempt = await _begun(self._reader, caller, key)
        return view(await self.casebook.case(key.number), attempt)

    async def change(
        self,
        caller: Caller,
        key: Key,
        rule: Callable[[Case, Attempt], Attempt],
        *,
        durable: bool = True,
    ) -> CaseView:
        """Reads and writes in one transaction, so the second of two presses sees the first."""
        # An attempt proves that its case may be seen, and need not be made.
        await _begun(self._reader, caller, key)
        case = await self.casebook.case(key.number)
        async with self._database.transaction(durable=durable) as connection:
            before = await _begun(connection, caller, key)
            if (after := rule(case, before)) != before:
                await cases.keep_attempt(connection, caller.person.id, after)
                await _list_player(connection, caller, after)
        return view(case, after)

    async def record(self, person_id: int, day: int | None = None) -> Record:
        attempts = await cases.attempts(self._reader, person_id)
        return record(attempts, day or self.casebook.today())

    async def has_played_in(self, person_id: int, guild_id: int) -> bool:
        return await cases.has_played_in(self._reader, person_id, guild_id)

    async def unfinished(self, person_id: int) -> int | None:
        """Yesterday's case, if it was begun yesterday and awaits its accusation."""
        yesterday = self.casebook.today() - 1
        attempt = await cases.attempt(self._reader, person_id, yesterday, practice=False)
        return yesterday if attempt and not attempt.accusation else None

    async def to_practise(self, person_id: int, besides: int) -> int | None:
        """The latest past case that they neither began on its day nor finished since."""
        attempts = await cases.attempts(self._reader, person_id)
        done = {besides, *(it.number for it in attempts if it.accusation or not it.practice)}
        return next((n for n in range(self.casebook.today() - 1, 0, -1) if n not in done), None)

    @asynccontextmanager
    async def sharing(self, caller: Caller, number: int) -> AsyncIterator[Attempt]:
        """Lets a result be posted in a channel once. If the post fails, it may be tried again."""
        person_id, channel_id = caller.person.id, caller.place.channel_id
        async with self._database.transaction() as connection:
            attempt = await _begun(connection, caller, Key(number, practice=False))
            before = await cases.shared_in(connection, person_id, number)
            if not attempt.accusation:
                raise Refusal("case-not-over")
            if before == channel_id:
                raise Refusal("case-shared")
            await cases.keep_shared_in(connection, person_id, number, channel_id)
            await _list_player(connection, caller, attempt)
        try:
            yield attempt
        except Exception:
            async with self._database.transaction() as connection:
                await cases.keep_shared_in(connection, person_id, number, before)
            raise

    async def turnout(self, guild_id: int, number: int) -> Turnout:
        return await cases.turnout(self._reader, guild_id, number)

    async def board(self, guild_id: int, number: int, skipped: int, most: int) -> list[BoardLine]:
        lines = []
        for solver in await cases.solvers(self._reader, guild_id, number, skipped, most):
            solved = await cases.solved_numbers(self._reader, solver.person_id)
            lines.append(BoardLine(*solver, streak(solved, number)))
        return lines

    async def name_to_remove(self, caller: Caller, number: int, person_id: int) -> str:
        """As that day's board has it, if the caller may take it off."""
        if not caller.moderator or caller.place.guild_id is None:
            raise Refusal("case-not-moderator")
        # SQLite would raise for a number that no Discord id reaches.
        if abs(person_id) < 2**63:
            name = await cases.listed_name(self._reader, caller.place.guild_id, number, person_id)
            if name is not None:
                return name
        raise Refusal("case-not-listed")

    async def remove(self, caller: Caller, number: int, person_id: int) -> None:
        """From this server's boards of every day. Their attempts, and so their streak, stay."""
        await self.name_to_remove(caller, number, person_id)
        async with self._database.transaction() as connection:
            await cases.remove_player(connection, caller.place.guild_id or 0, person_id)

    async def export(self, person_id: int) -> list[dict[str, Any]]:
        """It holds no case, since one that is unfinished could be read from it."""
        shares = await cases.shares(self._reader, person_id)
        boards: dict[int, list[dict[str, str]]] = {}
        for number, guild_id, name in await cases.listings(self._reader, person_id):
            boards.setdefault(number, []).append({"server_id": str(guild_id), "name": name})

        def entry(attempt: Attempt) -> dict[str, Any]:
            shared_in = None if attempt.practice else shares.get(attempt.number)
            listed = [] if attempt.practice else boards.get(attempt.number, [])
            return asdict(attempt) | {"shared_in": shared_in and str(shared_in), "boards": listed}

        return [entry(attempt) for attempt in await cases.attempts(self._reader, person_id)]


async def _begun(connection: Connection, caller: Caller, key: Key) -> Attempt:
    attempt = await cases.attempt(connection, caller.person.id, *key)
    if attempt is None:
        raise Refusal("case-not-open")
    return attempt


async def _list_player(connection: Connection, caller: Caller, attempt: Attempt) -> None:
    person, guild_id = caller.person, caller.place.guild_id
    if guild_id is not None and not attempt.practice:
        await cases.keep_player(connection, guild_id, attempt.number, person.id, person.name)
