"""What every `/games` screen shares: its words, its controls and the way to its neighbours."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import discord

from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Block, Button, Control, Divider, Kind, Row, Screen, rows
from cogs.ui.text import escaped
from cogs.ui.words import Words, words_in
from engine.game import Refusal

ACCENT = 0xE0A526
LOCALES = Path(__file__).parent / "locales"
_SERVER_NAME_LENGTH = 40
_NEIGHBOURS = {"mine": "🪑", "stats": "📊", "leaderboard": "🏆", "settings": "⚙️", "help": "💡"}


def words_of(request: Request) -> Words:
    return words_in(request.language, LOCALES)


def personal(verb: str, *arguments: object) -> Control:
    return Control.of(Kind.PERSONAL, verb, *arguments, lasting=True)


def public(verb: str, *arguments: object) -> Control:
    return Control.of(Kind.PUBLIC, verb, *arguments, lasting=True)


def framed(request: Request, here: str, blocks: Iterable[Block]) -> Screen:
    words = words_of(request)
    neighbours = tuple(
        Button(words(f"go-{verb}"), personal(verb), emoji=emoji)
        for verb, emoji in _NEIGHBOURS.items()
        if verb != here and (verb != "leaderboard" or request.in_server)
    )
    return Screen([*blocks, Divider(), Row(neighbours)], ACCENT)


def setting(
    words: Words, name: str, values: Mapping[str, object], current: object, *verb: str
) -> list[Block]:
    """Each button names the value that it sets, so a double click has one effect."""
    buttons = (
        Button(words.choice(name, value), personal(*verb, value), "primary", "✅")
        if meaning == current
        else Button(words.choice(name, value), personal(*verb, value))
        for value, meaning in values.items()
    )
    key = "-".join(verb)
    return [f"**{words(key)}**", f"-# {words(f'{key}.note')}", *rows(buttons)]


def title_of(request: Request, presenter: AnyPresenter) -> str:
    return f"{presenter.emoji} {presenter.words(request.language)('title')}"


def server_of(request: Request) -> int:
    if request.place.guild_id is None:
        raise Refusal("server-only")
    return request.place.guild_id


def managed_server(request: Request, refusal: str) -> int:
    """Discord can only restrict `/games` as a whole, and a control outlives its user's role."""
    guild_id = server_of(request)
    if not request.manages_server:
        raise Refusal(refusal)
    return guild_id


def server_name(request: Request, guild: discord.Guild | None) -> str:
    return (
        escaped(guild.name, _SERVER_NAME_LENGTH) if guild else words_of(request)("unknown-server")
    )


def typed(request: Request, command: str, presenter: AnyPresenter | None = None) -> str:
    """A command to tap. Failing that, as they must type it: in their Discord's language."""
    group, locales = (presenter.game.id, presenter.locales) if presenter else ("games", LOCALES)
    if group in request.command_ids:
        return f"</{group} {command}:{request.command_ids[group]}>"
    return f"`/{group} {words_in(request.person.language, locales)(f'command-{command}')}`"
