"""Calling a game off, which is always confirmed."""

from cogs.table.desk.visit import Visit
from cogs.table.screens import private
from engine.table import flow, presence
from storage.tables import UnreadableTable


async def ask(visit: Visit) -> None:
    try:
        table = await visit.read()
    except UnreadableTable:
        if not _moderates(visit):
            raise
        await visit.show(private.stop_question(visit.words, visit.words("stop-ask")))
        return
    # A trial on a copy says whether they may, and whether it would be enough.
    arrived = presence.arrive(table, visit.person.id, visit.house.clock.moment())
    stopped = presence.stop(arrived, visit.person.id, moderator=_moderates(visit))
    await visit.show(private.confirm_stop(visit.stage(arrived), ends_it=stopped.status == "over"))


async def stop(visit: Visit) -> None:
    try:
        async with visit.editing() as edit:
            edit.table = presence.stop(edit.table, visit.person.id, moderator=_moderates(visit))
    except UnreadableTable:
        here = visit.house.tables.open_by_channel.get(visit.interaction.channel_id or 0)
        if not _moderates(visit) or here != visit.address.table_id:
            raise
        await visit.house.tables.set_aside(visit.address.table_id)
        await visit.confirm(visit.words("stopped"))
        return
    cast, needed = flow.votes(edit.table)
    said = "stopped" if edit.table.status == "over" else "stop-voted"
    await visit.confirm(visit.words(said, cast=cast, needed=needed))


async def keep(visit: Visit) -> None:
    await visit.learn_language()
    await visit.confirm(visit.words("stop-cancelled"))


def _moderates(visit: Visit) -> bool:
    return not visit.in_dm and visit.interaction.permissions.manage_messages
