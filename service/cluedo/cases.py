"""Playing the daily case: attempts, records, shares and each server's board."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from engine.cluedo.case.attempt import Attempt, CaseView, view
from engine.cluedo.case.model import Case
from engine.cluedo.case.record import Record, record
from engine.game import Refusal
from service.cluedo.casebook import Casebook
from service.tables import Caller
from storage import cases, people
from storage.cases import Turnout
from storage.database import Connection, Database

# A case counts for two days, and zones are up to a day apart.
_TRIES_KEPT = 2
# A shorter one leaves most of the day to play in. After it, people get as long again to come back.
_LONG_OUTAGE = 6 * 3600


class Key(NamedTuple):
    """Names one of a person's attempts."""

    number: int
    practice: bool


class BoardLine(NamedTuple):
    person_id: int
    name: str
    hints: int
    seconds: int | None
    streak: int


class CaseService:
    def __init__(self, database: Database, casebook: Casebook) -> None:
        self.casebook = casebook
        self._database = database
        self._reader = database.reader

    async def home(self, caller: Caller) -> int | None:
        """The server whose day is theirs. In a DM, it is the one where they last played."""
        return caller.place.guild_id or await cases.last_server(self._reader, caller.person.id)

    async def today(self, caller: Caller) -> int:
        return self.casebook.today(await self.home(caller))

    async def published(self, caller: Caller, number: int | None) -> int:
        """The number of a case that they may see: by default, today's."""
        today = await self.today(caller)
        if number is not None and not 1 <= number <= today:
            raise Refusal("case-number", today=str(today))
        return number or today

    async def open(self, caller: Caller, number: int | None = None) -> CaseView:
        """Begins a case or returns to it. A past one is practice, unless it still counts."""
        number, home = await self.published(caller, number), await self.home(caller)
        today, person_id = self.casebook.today(home), caller.person.id
        case = await self.casebook.case(number)
        async with self._database.transaction(durable=False) as connection:
            await people.change_settings(connection, person_id, caller.person.language, {})
            digest = await self.casebook.digest(connection, number, person_id)
            first = await cases.first_try(connection, number, digest)
            await cases.drop_tries(connection, before=today - _TRIES_KEPT)
            attempt = await cases.attempt(connection, person_id, number, practice=False)
            if attempt is None or (attempt.accusation and number < today):
                attempt = await cases.attempt(connection, person_id, number, practice=True)
            attempt = attempt or Attempt(
                number,
                practice=number < today or not first,
                opened_at=int(self.casebook.unix_time()),
                streak_until=self.casebook.end_of(number + 1, home),
            )
            attempt = await _unless_late(connection, person_id, attempt, today)
            await self._keep(connection, caller, attempt)
            await cases.answer_reminder(connection, person_id)
        return view(case, attempt)

    async def read(self, caller: Caller, key: Key) -> CaseView:
        attempt = await _begun(self._reader, caller, key, await self.today(caller))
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
        today = await self.today(caller)
        # An attempt proves that its case may be seen, and need not be made.
        await _begun(self._reader, caller, key, today)
        case = await self.casebook.case(key.number)
        async with self._database.transaction(durable=durable) as connection:
            before = await _begun(connection, caller, key, today)
            if (after := rule(case, before)) != before:
                await self._keep(connection, caller, after)
        return view(case, after)

    async def record(self, person_id: int, day: int, guild_id: int | None) -> Record:
        """As of now, or of the end of that day if it is over."""
        at = min(self.casebook.unix_time(), self.casebook.end_of(day, guild_id) - 1)
        return record(await cases.attempts(self._reader, person_id), day, at)

    async def excuse_outage(self, seconds: float) -> None:
        """The bot is back: no streak ends for a day that it missed."""
        now = int(self.casebook.unix_time())
        async with self._database.transaction(durable=False) as connection:
            await cases.drop_tries(connection, before=self.casebook.today(None) - _TRIES_KEPT)
            if seconds >= _LONG_OUTAGE:
                await cases.extend_streaks(connection, int(now - seconds), now + _LONG_OUTAGE)

    async def has_played_in(self, person_id: int, guild_id: int) -> bool:
        return await cases.has_played_in(self._reader, person_id, guild_id)

    async def unfinished(self, person_id: int, today: int) -> int | None:
        """Yesterday's case, if it was begun yesterday and awaits its accusation."""
        yesterday = today - 1
        attempt = await cases.attempt(self._reader, person_id, yesterday, practice=False)
        return yesterday if attempt and not attempt.accusation else None

    async def attempts(self, person_id: int) -> list[Attempt]:
        return await cases.attempts(self._reader, person_id)

    async def server_streak(self, guild_id: int, today: int) -> int:
        """On how many days in a row someone here has solved the case."""
        days = await cases.solved_days(self._reader, guild_id)
        return record(days, today, self.casebook.unix_time()).streak

    @asynccontextmanager
    async def sharing(self, caller: Caller, number: int) -> AsyncIterator[None]:
        """Lets a result be posted in a channel once. If the post fails, it may be tried again."""
        person_id, channel_id = caller.person.id, caller.place.channel_id
        async with self._database.transaction() as connection:
            attempt = await _begun(connection, caller, Key(number, practice=False), today=number)
            before = await cases.shared_in(connection, person_id, number)
            if before == channel_id:
                raise Refusal("case-shared")
            await cases.keep_shared_in(connection, person_id, number, channel_id)
            await self._keep(connection, caller, attempt)
        try:
            yield
        except Exception:
            async with self._database.transaction() as connection:
                await cases.keep_shared_in(connection, person_id, number, before)
            raise

    async def turnout(self, guild_id: int, number: int) -> Turnout:
        return await cases.turnout(self._reader, guild_id, number)

    async def board(self, guild_id: int, number: int, skipped: int, most: int) -> list[BoardLine]:
        lines = []
        for solver in await cases.solvers(self._reader, guild_id, number, skipped, most):
            streak = (await self.record(solver.person_id, number, guild_id)).streak
            lines.append(BoardLine(*solver, streak))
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
        boards: dict[int, list[dict[str, Any]]] = {}
        for number, guild_id, name, at in await cases.listings(self._reader, person_id):
            board = {"server_id": str(guild_id), "name": name, "played_at": at}
            boards.setdefault(number, []).append(board)

        def entry(attempt: Attempt) -> dict[str, Any]:
            shared_in = None if attempt.practice else shares.get(attempt.number)
            listed = [] if attempt.practice else boards.get(attempt.number, [])
            return asdict(attempt) | {"shared_in": shared_in and str(shared_in), "boards": listed}

        return [entry(attempt) for attempt in await cases.attempts(self._reader, person_id)]

    async def _keep(self, connection: Connection, caller: Caller, attempt: Attempt) -> None:
        """It also lists them on the board of the server where they are."""
        person, guild_id, now = caller.person, caller.place.guild_id, int(self.casebook.unix_time())
        await cases.keep_attempt(connection, person.id, attempt)
        if guild_id is not None and not attempt.practice:
            await cases.keep_player(
                connection, guild_id, attempt.number, person.id, person.name, now
            )


async def _begun(connection: Connection, caller: Caller, key: Key, today: int) -> Attempt:
    # SQLite would raise for a number that is too long.
    if key.number.bit_length() < 32:
        # One that is late goes by the name of practice before it is stored as such.
        for practice in (key.practice, False):
            if attempt := await cases.attempt(connection, caller.person.id, key.number, practice):
                attempt = await _unless_late(connection, caller.person.id, attempt, today)
                if attempt.practice or not key.practice:
                    return attempt
    raise Refusal("case-not-open")


async def _unless_late(connection: Connection, person_id: int, it: Attempt, today: int) -> Attempt:
    """A case counts until the end of the next day. After that, it goes on as practice."""
    if it.practice or it.accusation or it.number >= today - 1:
        return it
    practice = await cases.attempt(connection, person_id, it.number, practice=True)
    return practice or replace(it, practice=True)
