"""What anyone may ask to see: the table, the rules, and a finished game's review."""

from msgspec.structs import replace

from cogs.table.desk.visit import Visit
from cogs.table.screens import private
from cogs.ui import threads
from engine.game import Refusal


async def fetch(visit: Visit) -> None:
    async with visit.editing() as edit:
        edit.table = replace(edit.table, fetches=edit.table.fetches + 1)
    await visit.confirm(visit.words("fetched"))


async def rules(visit: Visit) -> None:
    async with visit.editing() as edit:
        seated = edit.table.find(visit.person.id) is not None
    await visit.show(private.rules(visit.stage(edit.table), seated=seated))


async def review(visit: Visit) -> None:
    table = await visit.read()
    if table.status != "over" or table.state is None:
        raise Refusal("not-over")
    await visit.show(await threads.reviewer(private.review, visit.stage(table)))
