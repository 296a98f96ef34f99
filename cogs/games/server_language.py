"""`/games language`: the language that a server's new tables speak."""

from cogs.games import choices
from cogs.games.frame import ACCENT, server_name, server_of, words_of
from cogs.table.desk.serving import untrusted
from cogs.table.desk.visit import Visit
from cogs.ui.screen import Screen
from cogs.ui.words import LANGUAGES
from engine.game import Refusal
from engine.table.model import Language
from storage import people

_VALUES: dict[str, Language | None] = {"host": None, **{code: code for code in LANGUAGES}}


async def choose(visit: Visit, value: str | None = None) -> None:
    """Without a value, only shows the choice."""
    guild_id, words = server_of(visit), words_of(visit.language)
    # Discord can only restrict `/games` as a whole, and a button outlives its presser's role.
    if not visit.interaction.permissions.manage_guild:
        raise Refusal("not-manager")
    if value is not None:
        with untrusted():
            language = _VALUES[value]
        async with visit.house.database.transaction() as connection:
            await people.keep_server_language(connection, guild_id, language)
    current = await people.server_language(visit.house.database.reader, guild_id)
    choice = choices.setting(words, "language", _VALUES, current, "server")
    await visit.show(Screen([f"## 🌐 {server_name(visit, guild_id)}", *choice], ACCENT))
