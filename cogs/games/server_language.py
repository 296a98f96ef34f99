"""`/games language`: the language that a server's new tables speak."""

from cogs.games.frame import ACCENT, server_name, server_of, setting
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.ui.screen import Screen, one_of
from cogs.ui.words import LANGUAGES
from engine.game import Refusal
from service.people import PeopleService

_VALUES: dict[str, str | None] = {"host": None, **{code: code for code in LANGUAGES}}


class ServerLanguage:
    def __init__(self, people: PeopleService) -> None:
        self._people = people

    async def choose(self, request: Request, reply: Reply, value: str | None = None) -> None:
        """Without a value, only shows the choice."""
        guild_id = server_of(request)
        # Discord can only restrict `/games` as a whole, and a button outlives its presser's role.
        if not request.manages_server:
            raise Refusal("not-manager")
        if value is not None:
            await self._people.set_server_language(guild_id, one_of(_VALUES, value))
        current = await self._people.server_language(guild_id)
        choice = setting(reply.words, "language", _VALUES, current, "server")
        await reply.show(Screen([f"## 🌐 {server_name(request, request.guild)}", *choice], ACCENT))
