"""The daily reminder of those who asked for one, at the hour when they usually play."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from statistics import mode

from engine.table.model import Person
from service import failures
from service.cluedo.casebook import Casebook
from service.failures import CannotShow
from service.workers import MARGIN, Workers
from storage import cases, people
from storage.cases import Reminder
from storage.database import Database

MOST_UNANSWERED = 7
# Their usual hour is the commonest among so many of their latest cases.
_HABIT = 7
# After an outage, one that is later than this is left out: it may be the middle of their night.
_TOO_LATE = 2 * 3600

# Given a person's id, their language, the case's number, and whether it is their last reminder.
Send = Callable[[int, str, int, bool], Awaitable[None]]


class ReminderService:
    def __init__(self, database: Database, casebook: Casebook, send: Send) -> None:
        self._database = database
        self._casebook = casebook
        self._send = send
        self._worker: Workers[None] = Workers(self._send_what_is_due)

    async def is_on(self, person_id: int) -> bool:
        return await cases.reminder(self._database.reader, person_id) is not None

    async def start(self, person: Person) -> int:
        """Returns the Unix time at which the first falls due."""
        reminder = Reminder(person.id, person.language, await self._usual_hour(person.id), 0)
        async with self._database.transaction() as connection:
            await people.change_settings(connection, person.id, person.language, {})
            await cases.keep_reminder(connection, reminder)
        await self.resume()
        return reminder.next_at

    async def stop(self, person_id: int) -> None:
        async with self._database.transaction() as connection:
            await cases.drop_reminder(connection, person_id)

    async def export(self, person_id: int) -> list[dict[str, object]]:
        it = await cases.reminder(self._database.reader, person_id)
        return (
            [{"language": it.language, "next_at": it.next_at, "unanswered": it.unanswered}]
            if it
            else []
        )

    async def resume(self) -> None:
        self._worker.wake(None)

    async def close(self) -> None:
        await self._worker.close()

    async def _send_what_is_due(self, _: None) -> None:
        try:
            while reminder := await cases.next_reminder(self._database.reader):
                if (wait := reminder.next_at - self._casebook.unix_time()) > 0:
                    self._worker.wake_in(wait + MARGIN, None)
                    return
                await self._remind(reminder, on_time=-wait < _TOO_LATE)
        except Exception as error:
            failures.report("", "sending a reminder", error)
            self._worker.wake_in(failures.rest_after(error), None)

    async def _remind(self, reminder: Reminder, *, on_time: bool) -> None:
        reader, person_id = self._database.reader, reminder.person_id
        today = self._casebook.today(await cases.last_server(reader, person_id))
        sent = on_time and not await cases.attempt(reader, person_id, today, practice=False)
        last = sent and reminder.unanswered + 1 >= MOST_UNANSWERED
        try:
            if sent:
                await self._send(person_id, reminder.language, today, last)
        except CannotShow:
            last = True
        if last:
            await self.stop(person_id)
            return
        next_at = await self._usual_hour(person_id)
        async with self._database.transaction() as connection:
            await cases.put_off_reminder(connection, person_id, next_at, sent=sent)

    async def _usual_hour(self, person_id: int) -> int:
        """The Unix time at which it next begins."""
        reader, now = self._database.reader, self._casebook.unix_time()
        zone = self._casebook.zone_of(await cases.last_server(reader, person_id) or 0)
        attempts = reversed(await cases.attempts(reader, person_id))
        opened = [it.opened_at for it in attempts if it.opened_at and not it.practice][:_HABIT]
        hour = mode(datetime.fromtimestamp(at, zone).hour for at in opened or [int(now)])
        today = datetime.fromtimestamp(int(now), zone).replace(hour=hour, minute=0, second=0)
        return int((today + timedelta(days=today.timestamp() <= now)).timestamp())
