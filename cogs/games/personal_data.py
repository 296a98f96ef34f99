"""`/games export` and `/games forget`."""

from collections.abc import Callable

import discord

from cogs.games.frame import personal, typed
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.ui.screen import Block, Button, Divider, Row, Screen
from engine.game import Refusal
from service.export import ExportService
from service.people import PeopleService

# Some people may be sent far larger files, but each is built in memory.
LARGEST_FILE = 8 * 1024 * 1024
_RED = 0xDA373C


class PersonalData:
    def __init__(
        self, people: PeopleService, export: ExportService, drop_presses: Callable[[int], None]
    ) -> None:
        self._people = people
        self._export = export
        self._drop_presses = drop_presses
        self._exporting: set[int] = set()

    async def export(self, request: Request, reply: Reply) -> None:
        if request.person.id in self._exporting:
            raise Refusal("export-under-way")
        self._exporting.add(request.person.id)
        try:
            await self._send_files(request, reply)
        except discord.Forbidden:
            raise Refusal("export-forbidden") from None
        finally:
            self._exporting.remove(request.person.id)

    async def ask_to_forget(self, request: Request, reply: Reply) -> None:
        words, tables = reply.words, await self._people.open_tables(request.person.id)
        buttons = (
            Button(words("forget-confirm"), personal("forget-now"), "danger"),
            Button(words("forget-cancel"), personal("remember")),
        )
        blocks: list[Block] = [
            words("forget-ask"),
            words("forget-tables", count=len(tables)) if tables else "",
            words("forget-what"),
            Divider(),
            words("forget-final", export=typed(request, "export")),
        ]
        await reply.show(Screen([*blocks, Row(buttons)], _RED))

    async def keep(self, _: Request, reply: Reply) -> None:
        await reply.confirm(reply.words("forget-cancelled"))

    async def forget(self, request: Request, reply: Reply) -> None:
        await reply.confirm(reply.words("forget-under-way"))
        self._drop_presses(request.person.id)
        await self._people.forget(request.person.id)
        self._drop_presses(request.person.id)
        await reply.confirm(reply.words("forget-done"))

    async def _send_files(self, request: Request, reply: Reply) -> None:
        await reply.show(Screen([reply.words("export-gathering")]))
        most_bytes, sent = min(request.largest_file, LARGEST_FILE), 0
        async for part in self._export.parts(request.person.id, most_bytes=most_bytes):
            sent += 1
            await reply.send_file(f"fine-mouche{f'-{sent}' if sent > 1 else ''}.json", part)
        done = reply.words("export-done", count=sent, forget=typed(request, "forget"))
        await reply.show(Screen([done]))
