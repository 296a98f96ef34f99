"""What someone alone with computers may ask: a hint, an end to tips, and to go on at once."""

from cogs.table.interactions.private_screens import PrivateScreens
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.ui.screen import BadControl, Kind
from engine.table import coaching, flow
from service.people import PeopleService
from service.tables import TableService


class Coaching:
    def __init__(
        self, tables: TableService, people: PeopleService, screens: PrivateScreens
    ) -> None:
        self._tables = tables
        self._people = people
        self._screens = screens

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {"hint": self.hint, "tips": self.tips, "on": self.go_on}
        router.add_verbs(Kind.TABLE, verbs)

    async def hint(self, request: Request, reply: Reply) -> None:
        with self._screens.answering(request):
            table = await self._tables.change(
                request.table_id, request, lambda it, _: coaching.ask_hint(it, request.person.id)
            )
            await self._screens.show_hand(request, reply, table)

    async def tips(self, request: Request, reply: Reply, switch: str) -> None:
        if switch not in ("on", "off"):
            raise BadControl
        with self._screens.answering(request):
            (await self._tables.arrive(request.table_id, request)).seat_of(request.person.id)
            await self._people.change_settings(request.person, {coaching.TIPS: switch})
            await self._screens.show_hand(request, reply, await self._tables.read(request.table_id))

    async def go_on(self, request: Request, reply: Reply) -> None:
        with self._screens.answering(request):
            table = await self._tables.change(request.table_id, request, flow.skip_interlude)
            await self._screens.show_hand(request, reply, table)
