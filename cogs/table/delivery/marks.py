"""The marks of delivery, remembered even when the disk will not take them."""

from storage import deliveries
from storage.database import Database
from storage.deliveries import ChannelMark, M, SeatMark


class Marks:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Without these, a full disk would have each retry post the same message again.
        self._unsaved: dict[tuple[str, int], ChannelMark | SeatMark] = {}

    async def read(self, table_id: str, audience: int, kind: type[M]) -> tuple[int, M]:
        """The number of changes owed, and how far this audience has been told."""
        owed, saved = await deliveries.read(self._database.reader, table_id, audience, kind)
        unsaved = self._unsaved.get((table_id, audience))
        return owed, unsaved if isinstance(unsaved, kind) else saved

    async def move(self, table_id: str, audience: int, mark: M, *, paid: int) -> None:
        self._unsaved[table_id, audience] = mark
        # To lose a mark in a power cut is only to have stopped between a send and its record.
        async with self._database.batch(durable=False) as batch:
            await deliveries.record(batch, table_id, audience, paid, mark)
        del self._unsaved[table_id, audience]
