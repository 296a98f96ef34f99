"""The lobby's controls, and leaving."""

import asyncio

from cogs.table import limits
from cogs.table.desk.serving import FORM_TIME, untrusted
from cogs.table.desk.visit import Visit
from cogs.table.screens import lobby as screens
from engine.table import lobby, presence


async def join(visit: Visit) -> None:
    character = next(iter(visit.picks.get("picked", ())), None)
    person = visit.person
    async with visit.editing(arriving=False) as edit:
        seat = edit.table.find(person.id)
        returning = seat is not None and edit.table.status in ("playing", "paused")
        if returning:
            edit.table = presence.arrive(edit.table, person.id, edit.moment)
        else:
            joined = lobby.join(edit.table, person, character, edit.moment)
            if seat is None:
                await limits.require_room_for_person(visit.house.database.reader, person.id)
            edit.table = joined
    await visit.confirm(visit.words("welcome-back" if returning else "joined"))


async def leave(visit: Visit) -> None:
    async with visit.editing(arriving=False) as edit:
        edit.table = presence.leave(edit.table, visit.person.id, edit.moment)
    await visit.confirm(visit.words("left" if edit.table.state is None else "left-game"))


async def begin(visit: Visit) -> None:
    async with visit.editing() as edit:
        edit.table = lobby.begin(edit.table, visit.person.id, edit.moment)
    await visit.confirm(visit.words("begun"))


async def begin_with_computers(visit: Visit) -> None:
    host = visit.person.id
    async with visit.editing() as edit:
        table = lobby.set_computers(edit.table, host, screens.SOLO_COMPUTERS, edit.moment)
        edit.table = lobby.begin(table, host, edit.moment)


async def set_computers(visit: Visit) -> None:
    with untrusted():
        count = int(visit.choice.partition("=")[2])
    async with visit.editing() as edit:
        edit.table = lobby.set_computers(edit.table, visit.person.id, count, edit.moment)


async def ask_options(visit: Visit) -> None:
    async with asyncio.timeout(FORM_TIME):
        table = await visit.read()
    lobby.require_host(table, visit.person.id)
    await visit.ask(screens.options_form(visit.stage(table)), visit.address)


async def set_options(visit: Visit) -> None:
    with untrusted():
        chosen = {name: values[0] for name, values in visit.picks.items()}
    async with visit.editing() as edit:
        edit.table = lobby.set_options(edit.table, visit.person.id, chosen, edit.moment)
