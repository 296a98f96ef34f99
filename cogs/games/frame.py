"""What every `/games` screen shares: its words, its controls and the way to its neighbours."""

from collections.abc import Iterable
from pathlib import Path

from cogs.table.desk.visit import Visit
from cogs.ui.screen import Block, Button, Control, Divider, Kind, Row, Screen
from cogs.ui.text import escaped
from cogs.ui.words import Words, words_in
from engine.game import Refusal
from engine.table.model import Language

ACCENT = 0xE0A526
_SERVER_NAME_LENGTH = 40
_NEIGHBOURS = {"mine": "🪑", "stats": "📊", "leaderboard": "🏆", "settings": "⚙️", "help": "💡"}


def words_of(language: Language) -> Words:
    return words_in(language, Path(__file__).parent / "locales")


def personal(verb: str, *arguments: object) -> Control:
    return Control(Kind.PERSONAL, "=".join(map(str, (verb, *arguments))), lasting=True)


def framed(visit: Visit, here: str, blocks: Iterable[Block]) -> Screen:
    words = words_of(visit.language)
    neighbours = tuple(
        Button(words(f"go-{verb}"), personal(verb), emoji=emoji)
        for verb, emoji in _NEIGHBOURS.items()
        if verb != here and not (verb == "leaderboard" and visit.in_dm)
    )
    return Screen([*blocks, Divider(), Row(neighbours)], ACCENT)


def title_of(visit: Visit, game_id: str) -> str:
    presenter = visit.house.presenters[game_id]
    return f"{presenter.emoji} {presenter.words(visit.language)('title')}"


def server_of(visit: Visit) -> int:
    if visit.interaction.guild_id is None:
        raise Refusal("server-only")
    return visit.interaction.guild_id


def server_name(visit: Visit, guild_id: int) -> str:
    guild = visit.house.client.get_guild(guild_id)
    if guild is None:
        return words_of(visit.language)("unknown-server")
    return escaped(guild.name, _SERVER_NAME_LENGTH)


def typed(visit: Visit, group: str, command: str) -> str:
    """A command as this person must type it, which follows their Discord and not their setting."""
    presenter, language = visit.house.presenters.get(group), visit.person.language
    words = presenter.words(language) if presenter else words_of(language)
    return f"`/{group} {words(f'command-{command}')}`"
