"""A person's seats, at every table at once."""

from collections.abc import Callable

from cogs.table import failures
from cogs.table.house import House
from engine.table.model import Moment, Table
from storage import people
from storage.people import Sitting
from storage.tables import UnreadableTable

# Takes a table, a person's id and the time.
Change = Callable[[Table, int, Moment], Table]


async def table_of(house: House, sitting: Sitting) -> Table | None:
    """None if it cannot be read, which must not keep anyone from their other tables."""
    try:
        return await house.tables.read(sitting.table_id)
    except UnreadableTable:
        return None


async def open_tables(house: House, person_id: int) -> dict[Sitting, Table | None]:
    sittings = await people.sittings(house.database.reader, person_id, only_open=True)
    return {sitting: await table_of(house, sitting) for sitting in sittings}


async def change_open_tables(house: House, person_id: int, change: Change) -> set[str]:
    """Each in its queue. Returns the ids of those that are too damaged to change, or have ended."""
    passed_over = set()
    for sitting in await people.sittings(house.database.reader, person_id, only_open=True):
        try:
            async with house.tables.editing(sitting.table_id) as edit:
                # Saving a finished table could bring back someone else who is being erased.
                if edit.table.status == "over":
                    passed_over.add(sitting.table_id)
                else:
                    edit.table = change(edit.table, person_id, edit.moment)
        except Exception as error:
            if failures.is_passing(error):
                raise
            failures.report(sitting.table_id, "changing a seat", error)
            passed_over.add(sitting.table_id)
    return passed_over
