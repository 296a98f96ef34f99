"""Puts the parts of the night's service together, and starts and stops them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from service.night.director import Director
from service.night.display import NightDisplay
from service.night.nights import NightService
from service.night.store import NightStore
from service.night.tables import NightTables
from service.services import Services


@asynccontextmanager
async def run_nights(services: Services, display: NightDisplay) -> AsyncIterator[NightService]:
    database, clock, setups = services.database, services.clock, services.setups
    store = NightStore(database, services.store.games, clock)
    tables = NightTables(store, services.store, services.outbox, setups, clock, display)
    director = Director(database, store, tables, clock, display)
    nights = NightService(database, store, director, tables, setups, clock)
    services.store.listeners.append(director.notice)
    services.on_resume.append(director.resume)
    services.people.before_erasing.append(nights.forget)
    services.export.sections["nights"] = nights.export
    try:
        yield nights
    finally:
        await director.close()
