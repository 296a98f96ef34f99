"""`/games settings`: what a person wants at every table, in every server."""

from collections.abc import Mapping
from typing import NamedTuple

from cogs.games import choices, seats
from cogs.games.frame import framed, personal, words_of
from cogs.table.desk.serving import untrusted
from cogs.table.desk.visit import Visit
from cogs.ui.screen import Block, Button, Row
from cogs.ui.words import LANGUAGES
from engine.table import preferences
from storage import people
from storage.people import Settings


class Offer(NamedTuple):
    # Of `Settings`.
    field: str
    # What each button, or each choice of the command, stores there.
    values: Mapping[str, object]


_SWITCH = {"on": True, "off": False}
_OFFERS = {
    "dms": Offer("wants_dms", _SWITCH),
    "language": Offer("language", {"auto": None} | {code: code for code in LANGUAGES}),
    "show_for_me": Offer("show_for_me", {"off": False, "on": True}),
    "end_after_show": Offer("end_after_show", {"auto": None, **_SWITCH}),
}


async def show(visit: Visit) -> None:
    words, person_id = words_of(visit.language), visit.person.id
    current = await people.profile(visit.house.database.reader, person_id) or Settings()
    blocks: list[Block] = [words("settings-title"), "-# " + words("settings-scope")]
    for name, offer in _OFFERS.items():
        blocks += choices.setting(
            words, name, offer.values, getattr(current, offer.field), "set", name
        )
        if name == "dms" and current.wants_dms and await _dms_failed(visit):
            retry = Button(words("settings-retry"), personal("retry"), emoji="🔄")
            blocks += [words("settings-dms-closed"), Row((retry,))]
    await visit.show(framed(visit, "settings", blocks))


async def choose(visit: Visit, name: str, value: str) -> None:
    await change(visit, {name: value})


async def retry_dms(visit: Visit) -> None:
    await choose(visit, "dms", "on")


async def change(visit: Visit, chosen: Mapping[str, str]) -> None:
    """Tables read their people's settings with each move, so few changes need to visit them."""
    with untrusted():
        changes = {_OFFERS[n].field: _OFFERS[n].values[value] for n, value in chosen.items()}
    house, person = visit.house, visit.person
    if changes:
        await _save(visit, changes)
    if changes.get("wants_dms"):
        await seats.change_open_tables(house, person.id, preferences.retry_dms)
    if changes.keys() & {"show_for_me", "end_after_show"}:
        await seats.change_open_tables(house, person.id, preferences.follow_habits)
    if chosen.get("language") == "auto":
        # A change under way at a table may yet save the old choice as their Discord's language.
        await seats.change_open_tables(house, person.id, lambda table, *_: table)
        await _save(visit, {})
    visit.language = person.language
    await visit.learn_language()
    await show(visit)


async def _save(visit: Visit, changes: Mapping[str, object]) -> None:
    async with visit.house.database.transaction() as connection:
        await people.change_settings(connection, visit.person.id, visit.person.language, changes)


async def _dms_failed(visit: Visit) -> bool:
    tables = (await seats.open_tables(visit.house, visit.person.id)).values()
    every_seat = (seat for table in tables if table for seat in table.seats)
    return any(s.dms_closed and s.person and s.person.id == visit.person.id for s in every_seat)
