"""One worker for each table and audience, so that one slow DM holds up nobody else."""

import asyncio
from collections.abc import Sequence

from cogs.table import failures
from cogs.table.delivery import channel, hands, letters
from cogs.table.house import House
from cogs.table.tasks import Crew
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from storage import deliveries
from storage.tables import UnreadableTable

# discord.py has made its own quick retries by then. Each wait is twice the one before.
FIRST_RETRY = 8.0
LONGEST_RETRY = 120.0

Errand = tuple[str, int]


class Courier:
    def __init__(self, house: House) -> None:
        self._house = house
        self._workers: Crew[Errand] = Crew(self._deliver)
        self._followers: Crew[tuple[str, int]] = Crew(self._follow)
        self._backoff: dict[Errand, float] = {}

    async def catch_up(self) -> None:
        for errand in await deliveries.all_owed(self._house.database.reader):
            self._workers.wake(errand)

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        for audience in owed:
            self._workers.wake((table.id, audience))
        for number, seat in enumerate(table.seats):
            if seat.person and (CHANNEL in owed or number in owed):
                self._followers.wake((table.id, seat.person.id))

    async def dismiss(self) -> None:
        await asyncio.gather(self._workers.dismiss(), self._followers.dismiss())

    async def _follow(self, hand: tuple[str, int]) -> None:
        try:
            await hands.follow(self._house, *hand)
        except Exception as error:
            failures.report(hand[0], "updating an open hand", error)

    async def _deliver(self, errand: Errand) -> None:
        table_id, audience = errand
        waited = self._backoff.pop(errand, FIRST_RETRY / 2)
        try:
            if audience != CHANNEL:
                await letters.deliver(self._house, table_id, audience)
            elif await channel.deliver(self._house, table_id):
                self._workers.wake(errand)
        except Exception as error:
            failures.report(table_id, "delivering", error)
            # A fault of ours gets a few more tries. It stays owed, for the next change or start.
            worth_a_try = 2 * waited < LONGEST_RETRY and not isinstance(error, UnreadableTable)
            if worth_a_try or failures.is_passing(error):
                self._backoff[errand] = min(2 * waited, LONGEST_RETRY)
                self._workers.wake_in(self._backoff[errand], errand)
