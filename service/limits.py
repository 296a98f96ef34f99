"""What one person, one server or everyone together may ask of the bot."""

from dataclasses import dataclass

from engine.game import Refusal
from service.clock import PlayClock
from storage import listings
from storage.database import Connection

TABLES_A_PERSON = 25
TABLES_A_SERVER = 500
TYPED_LENGTH = 100
# So many presses in so many seconds.
PRESSES, PRESS_WINDOW = 60, 6.0


async def has_room(connection: Connection, person_id: int) -> bool:
    return len(await listings.played_by(connection, person_id)) < TABLES_A_PERSON


async def require_room_for_person(connection: Connection, person_id: int) -> None:
    if not await has_room(connection, person_id):
        raise Refusal("too-many-tables", most=TABLES_A_PERSON)


async def require_room_in_server(connection: Connection, guild_id: int) -> None:
    if len(await listings.open_in_guild(connection, guild_id)) >= TABLES_A_SERVER:
        raise Refusal("server-full", most=TABLES_A_SERVER)


@dataclass(frozen=True)
class LiveTableLimit:
    """What the whole bot can serve in full. Tables that are open go on, however many there are."""

    reader: Connection
    clock: PlayClock
    most: int

    async def room(self) -> int:
        return self.most - await listings.count_live(self.reader, self.clock.now())

    async def require_room(self) -> None:
        if await self.room() < 1:
            raise Refusal("bot-full")
