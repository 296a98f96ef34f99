"""A moderator takes someone off the server's leaderboards."""

from collections.abc import Sequence

from cogs.games.frame import ACCENT, personal, server_of
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.ui.screen import Block, Button, Choice, Menu, Row, Screen, number
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words
from engine.game import Refusal
from service.standings import NOBODY, StandingsService
from storage.standings import Ranked


def removal_menu(words: Words, listed: Sequence[Ranked]) -> list[Block]:
    choices = [
        Choice(str(stored.person_id), f"{rank}. {plain(stored.name)}")
        for rank, stored in listed
        if stored.person_id != NOBODY
    ]
    return [Menu(words("remove-menu"), personal("unrank"), choices)] if choices else []


class Removal:
    def __init__(self, standings: StandingsService) -> None:
        self._standings = standings

    async def ask(self, request: Request, reply: Reply) -> None:
        words, person = reply.words, next(iter(request.picks.get("picked", ())), "")
        question = words("remove-ask", name=await self._name(request, person))
        buttons = (
            Button(words("remove-cancel"), personal("leaderboard")),
            Button(words("remove-confirm"), personal("unrank-now", person), "danger"),
        )
        await reply.show(Screen([question, Row(buttons)], ACCENT))

    async def remove(self, request: Request, reply: Reply, person: str) -> None:
        words, name = reply.words, await self._name(request, person)
        await self._standings.remove(number(person), server_of(request))
        back = Button(words("go-leaderboard"), personal("leaderboard"))
        await reply.show(Screen([words("remove-done", name=name), Row((back,))], ACCENT))

    async def _name(self, request: Request, person: str) -> str:
        guild_id, person_id = server_of(request), number(person)
        if not request.moderator:
            raise Refusal("not-moderator")
        # SQLite would raise for a number that no Discord id reaches.
        every = await self._standings.of_person(person_id) if abs(person_id) < 2**63 else []
        for stored in every:
            if stored.guild_id == guild_id:
                return escaped(stored.name)
        raise Refusal("not-ranked")
