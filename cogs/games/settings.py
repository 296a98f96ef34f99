"""`/games settings` and `/games language`: what a person wants, and what a server speaks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from msgspec.structs import asdict

from cogs.games.frame import (
    ACCENT,
    LOCALES,
    managed_server,
    personal,
    server_name,
    setting,
    words_of,
)
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Block, Button, Divider, Row, Screen, one_of
from cogs.ui.words import LANGUAGES, Locales, words_in
from service.people import PeopleService


class Offer(NamedTuple):
    # A field of `Settings`, or a game's preference.
    stored_as: str
    # What each button, or each choice of the command, stores. The default is first.
    values: Mapping[str, object]
    locales: Locales = LOCALES


_SHARED = {
    "dms": Offer("wants_dms", {"on": True, "off": False}),
    "language": Offer("language", {"auto": None} | {code: code for code in LANGUAGES}),
    "text_mode": Offer("text_mode", {"off": False, "on": True}),
}


class PersonalSettings:
    def __init__(self, people: PeopleService, presenters: Mapping[str, AnyPresenter]) -> None:
        self._people = people
        self.offers = _SHARED | {
            name: Offer(name, {value: value for value in values}, presenter.locales)
            for presenter in presenters.values()
            for name, values in presenter.game.preferences.items()
        }

    async def show(self, request: Request, reply: Reply, page: str = "1") -> None:
        """The games' own preferences come on a second page."""
        words, settings = words_of(request), await self._people.settings(request.person.id)
        stored = asdict(settings) | settings.preferences
        shared = one_of({"1": True, "2": False}, page)
        blocks: list[Block] = [words("settings-title"), Divider()]
        for name, offer in self.offers.items():
            if (name in _SHARED) != shared:
                continue
            current = stored.get(offer.stored_as, next(iter(offer.values)))
            its_words = words_in(request.language, offer.locales)
            blocks += setting(its_words, name, offer.values, current, "set", name)
            by_dm = name == "dms" and settings.wants_dms
            if by_dm and await self._people.dms_are_closed(request.person.id):
                retry = Button(words("settings-retry"), personal("retry"), emoji="🔄")
                blocks += [words("settings-dms-closed"), Row((retry,))]
        label, other = ("settings-games", 2) if shared else ("go-back", 1)
        turn = [Button(words(label), personal("settings", other))] if self.offers != _SHARED else []
        last = Row((*turn, Button(words("go-help"), personal("help"))))
        await reply.show(Screen([*blocks, Divider(), last], ACCENT))

    async def choose(self, request: Request, reply: Reply, name: str, value: str) -> None:
        await self.change(request, reply, {name: value})

    async def retry_dms(self, request: Request, reply: Reply) -> None:
        await self.choose(request, reply, "dms", "on")

    async def change(self, request: Request, reply: Reply, chosen: Mapping[str, str]) -> None:
        offers = ((one_of(self.offers, name), value) for name, value in chosen.items())
        changes = {offer.stored_as: one_of(offer.values, value) for offer, value in offers}
        if changes:
            await self._people.change_settings(request.person, changes)
        language = self._people.reading(request.person.id).language or request.person.language
        of_games = chosen and not chosen.keys() & _SHARED.keys()
        await self.show(replace(request, language=language), reply, "2" if of_games else "1")


SERVER_LANGUAGES: dict[str, str | None] = {"host": None, **{code: code for code in LANGUAGES}}


class ServerLanguage:
    def __init__(self, people: PeopleService) -> None:
        self._people = people

    async def choose(self, request: Request, reply: Reply, value: str | None = None) -> None:
        """Without a value, only shows the choice."""
        guild_id = managed_server(request, "not-manager")
        if value is not None:
            await self._people.set_server_language(guild_id, one_of(SERVER_LANGUAGES, value))
        current = await self._people.server_language(guild_id)
        choice = setting(reply.words, "language", SERVER_LANGUAGES, current, "server")
        await reply.show(Screen([f"## 🌐 {server_name(request, request.guild)}", *choice], ACCENT))
