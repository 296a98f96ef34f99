"""`/games export`: a person's dossier, in as many private files as it takes."""

from io import BytesIO

import discord

from cogs.games import dossier
from cogs.games.frame import typed, words_of
from cogs.table.desk.visit import Visit
from cogs.ui.screen import Screen
from engine.game import Refusal

# Some people may be sent far larger files, but each is built in memory.
LARGEST_FILE = 8 * 1024 * 1024


class Exporter:
    def __init__(self) -> None:
        self._under_way: set[int] = set()

    async def send(self, visit: Visit) -> None:
        if visit.person.id in self._under_way:
            raise Refusal("export-under-way")
        self._under_way.add(visit.person.id)
        try:
            await _send(visit)
        except discord.Forbidden:
            raise Refusal("export-forbidden") from None
        finally:
            self._under_way.remove(visit.person.id)


async def _send(visit: Visit) -> None:
    words, interaction = words_of(visit.language), visit.interaction
    # Until the command's own answer is written, a follow-up would take its place.
    await visit.show(Screen([words("export-gathering")]))
    most_bytes, sent = min(interaction.filesize_limit, LARGEST_FILE), 0
    async for part in dossier.parts(visit.house, visit.person.id, most_bytes=most_bytes):
        sent += 1
        name = "fine-mouche.json" if sent == 1 else f"fine-mouche-{sent}.json"
        await interaction.followup.send(file=discord.File(BytesIO(part), name), ephemeral=True)
    done = words("export-done", count=sent, forget=typed(visit, "games", "forget"))
    await visit.show(Screen([done]))
