"""What one person or server may ask of the bot. Each limit is far above real use."""

from time import perf_counter

from engine.game import Refusal
from storage import listings
from storage.database import Connection

TABLES_A_PERSON = 25
TABLES_A_SERVER = 500
TYPED_LENGTH = 100
PRESSES_A_SECOND = 10
PRESSES_AT_ONCE = 60


async def require_room_for_person(connection: Connection, person_id: int) -> None:
    if len(await listings.played_by(connection, person_id)) >= TABLES_A_PERSON:
        raise Refusal("too-many-tables", most=TABLES_A_PERSON)


async def require_room_in_server(connection: Connection, guild_id: int) -> None:
    if len(await listings.open_in_guild(connection, guild_id)) >= TABLES_A_SERVER:
        raise Refusal("server-full", most=TABLES_A_SERVER)


class PressLimit:
    """A leaky bucket for each person, kept as the time at which it will be empty."""

    def __init__(self) -> None:
        self._empty_at: dict[int, float] = {}

    def admit(self, person_id: int) -> None:
        now = perf_counter()
        self._empty_at = {person: at for person, at in self._empty_at.items() if at > now}
        empty_at = self._empty_at.get(person_id, now) + 1 / PRESSES_A_SECOND
        if empty_at - now > PRESSES_AT_ONCE / PRESSES_A_SECOND:
            raise Refusal("too-fast")
        self._empty_at[person_id] = empty_at

    def pardon(self, person_id: int) -> None:
        """Someone who answers what the table is waiting for is playing, however fast."""
        self._empty_at.pop(person_id, None)
