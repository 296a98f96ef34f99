"""One interaction, from its acknowledgement to its answer."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord

from cogs.table import failures
from cogs.table.delivery.tokens import Editor
from cogs.table.desk import answers
from cogs.table.house import House
from cogs.table.presenter import AnyPresenter, Picks
from cogs.table.screens.stage import Stage
from cogs.table.tables import Edit
from cogs.ui.custom_id import Address
from cogs.ui.render import Rendered, modal, render
from cogs.ui.screen import Form, Screen
from cogs.ui.words import Words, language_of, words_in
from engine.game import Refusal
from engine.table import flow, presence
from engine.table.model import Language, Person, Table
from storage import people


class Visit:
    def __init__(
        self, house: House, interaction: discord.Interaction, presenter: AnyPresenter | None = None
    ) -> None:
        self.house = house
        self.interaction = interaction
        # A command's game from the start; a press's once its table has been read.
        self.presenter = presenter
        self.language: Language = language_of(interaction.locale.value)
        self.address = Address()
        self.choice = ""
        self.picks: Picks = dict(_picks([interaction.data or {}]))
        self.by_command = interaction.message is None
        self.in_dm = interaction.guild_id is None
        message = interaction.message
        self.from_table = message is not None and not self.in_dm and not message.flags.ephemeral
        self.pictures = self.in_dm or interaction.app_permissions.attach_files
        self._acknowledgement: asyncio.Task[None] | None = None

    @property
    def words(self) -> Words:
        return self.presenter.words(self.language) if self.presenter else words_in(self.language)

    @property
    def person(self) -> Person:
        user = self.interaction.user
        return Person(user.id, user.display_name, language_of(self.interaction.locale.value))

    def stage(self, table: Table) -> Stage:
        return Stage.set(self.house, table, self.language, table.find(self.person.id))

    async def learn_language(self) -> None:
        """A language chosen in the settings goes before that of the person's Discord."""
        with suppress(sqlite3.Error):
            chosen = await people.chosen_language(self.house.database.reader, self.person.id)
            self.language = chosen or self.language

    async def read(self) -> Table:
        await self.learn_language()
        return self._recognise(await self.house.tables.read(self.address.table_id))

    @asynccontextmanager
    async def editing(self, *, arriving: bool = True) -> AsyncIterator[Edit]:
        """The table, in its queue. By arriving, a visitor who was away takes their seat back."""
        async with self.house.tables.editing(self.address.table_id) as edit:
            seat = self._recognise(edit.table).find(self.person.id)
            if arriving and seat is not None:
                if self.in_dm:
                    edit.table = flow.with_seat(edit.table, seat, dms_closed=False)
                edit.table = presence.arrive(edit.table, self.person.id, edit.moment)
            yield edit
        await self.learn_language()

    def acknowledge(self) -> None:
        """In the background, so that the move keeps its place in the queue."""
        if self._acknowledgement or self.interaction.response.is_done():
            return
        self._acknowledgement = asyncio.create_task(self._defer())
        if self.from_table and self.interaction.message:
            self.house.tokens.tables.put(self.interaction.message.id, self._edit_original)

    async def acknowledged(self) -> None:
        self.acknowledge()
        if self._acknowledgement:
            await asyncio.shield(self._acknowledgement)

    async def ask(self, form: Form, address: Address) -> None:
        await answers.first(partial(self.interaction.response.send_modal, modal(form, address)))

    async def show(self, screen: Screen, address: Address | None = None) -> Editor:
        """Shows a private screen, in place of the private one that was pressed, if any."""
        self.house.tokens.hands.drop((self.address.table_id, self.person.id))
        rendered = await render(screen, address or self.address, pictures=self.pictures)
        if self.from_table:
            return await self._follow_up(rendered)
        await self._edit_original(rendered)
        return self._edit_original

    async def tell(self, line: str) -> None:
        """Adds a private line, and leaves the screen that was pressed as it is."""
        rendered = await render(Screen([line]), self.address)
        await (self._edit_original if self.by_command else self._follow_up)(rendered)

    async def confirm(self, line: str) -> None:
        """Says what was done, unless the visitor is looking at the table, which shows it."""
        if not self.from_table:
            await self.show(Screen([line]))

    def _recognise(self, table: Table) -> Table:
        if self.presenter and self.presenter.game is not table.game:
            raise Refusal("other-game", game=table.game.id)
        if not self.in_dm and self.interaction.guild_id != table.guild_id:
            raise Refusal("no-table")
        self.presenter = self.house.presenters[table.game.id]
        return table

    async def _defer(self) -> None:
        try:
            await answers.first(
                partial(self.interaction.response.defer, ephemeral=True, thinking=self.by_command)
            )
        except Exception as error:
            # The move still counts, and delivery will show it.
            failures.report(self.address.table_id, "acknowledging", error)

    async def _edit_original(self, rendered: Rendered) -> None:
        await self.acknowledged()
        await answers.edit(self.interaction.edit_original_response, rendered)

    async def _follow_up(self, rendered: Rendered) -> Editor:
        await self.acknowledged()
        return await answers.follow_up(self.interaction.followup, rendered)


def _picks(components: Iterable[Any]) -> Iterator[tuple[str, list[str]]]:
    for component in components:
        if "values" in component:
            name = "picked" if "component_type" in component else component["custom_id"]
            yield name, component["values"]
        yield from _picks(component.get("components", ()))
        yield from _picks([component["component"]] if "component" in component else ())
