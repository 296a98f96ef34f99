"""The ways in for a newcomer: `/games panel`, and the answer to a mention or a DM."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import discord
from cachetools import TTLCache

from cogs.drawing.canvas import render_svg
from cogs.drawing.palette import paletted, png
from cogs.games.frame import ACCENT, LOCALES, managed_server, public, server_of, typed
from cogs.games.help import Help, titles
from cogs.games.night.scene import NightScene
from cogs.games.posting import Poster
from cogs.table.delivery.messages import nonce
from cogs.table.feature import Feature
from cogs.table.interactions.receipts import require_permissions
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Block, Button, Divider, Kind, Picture, Row, Screen, one_of, rows
from cogs.ui.text import timestamp
from cogs.ui.words import ENGLISH, LANGUAGES, Words, language_of, words_in
from engine.game import Refusal
from engine.table.timing import DAY, MINUTE
from service.failures import CannotShow, Unreachable
from service.night.nights import NightService
from service.people import PeopleService
from service.setups import SetupService

BANNER = Path(__file__).parent / "art" / "panel.svg"
# How long the bot stays quiet after it has answered a message, in that channel or in those DMs.
QUIET_IN_A_CHANNEL, QUIET_IN_DMS = 5 * MINUTE, DAY


class Panel:
    def __init__(
        self,
        presenters: Mapping[str, AnyPresenter],
        features: Mapping[str, Sequence[Feature]],
        help: Help,
        nights: NightService,
        people: PeopleService,
        setups: SetupService,
        poster: Poster,
    ) -> None:
        self._presenters = presenters
        self._features = features
        self._help = help
        self._nights = nights
        self._people = people
        self._setups = setups
        self._poster = poster
        self._answered_channels = _quiet_for(QUIET_IN_A_CHANNEL)
        self._answered_dms = _quiet_for(QUIET_IN_DMS)

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {
            "play": self.play,
            "help": self._help.show,
            "next-night": self.next_night,
            "panel": self.translate,
        }
        router.add_verbs(Kind.PUBLIC, verbs, LOCALES)

    async def post(self, request: Request, reply: Reply) -> None:
        managed_server(request, "panel-not-manager")
        self._setups.require_allowed(request)
        require_permissions(request, reply)
        language = await self._people.server_language(server_of(request)) or request.language
        screen = self._panel(words_in(language, LOCALES), in_server=True)
        name = nonce("panel", request.place.channel_id, time.monotonic())
        await self._poster.post_or_refuse(request.place.channel_id, screen, name)
        await reply.tell(reply.words("panel-posted"))

    async def translate(self, request: Request, reply: Reply, language: str) -> None:
        words = words_in(one_of({code: code for code in LANGUAGES}, language), LOCALES)
        await reply.show(self._panel(words, in_server=request.in_server))

    async def play(self, request: Request, reply: Reply, game_id: str) -> None:
        if not request.may_post:
            raise Refusal("may-not-post")
        await self._help.play(request, reply, game_id)

    async def next_night(self, request: Request, reply: Reply) -> None:
        words = reply.words
        if not (found := await self._nights.next_night(server_of(request))):
            await reply.tell(words("next-night.none", night=typed(request, "night")))
            return
        night, page_id = found
        scene = NightScene(night, self._presenters, request.language)
        if night.status == "signup" and night.starts_at:
            date, soon = timestamp(night.starts_at, "F"), timestamp(night.starts_at)
            when = words("next-night.at", date=date, soon=soon)
        else:
            when = words(f"next-night.{night.status}")
        go = Button(words("next-night.go"), scene.link(night.channel_id, page_id))
        await reply.show(Screen([f"### {scene.title}", when, Row((go,))], ACCENT))

    async def on_message(self, message: discord.Message) -> None:
        """Without the privileged intent, Discord gives only the text of mentions and DMs."""
        guild, author, channel_id = message.guild, message.author, message.channel.id
        answered = self._answered_channels if guild else self._answered_dms
        if author.bot or not _addresses_the_bot(message) or channel_id in answered:
            return
        answered[channel_id] = True
        language = await self._people.known_language(author.id)
        if guild and not language:
            usual = language_of(guild.preferred_locale.value)
            language = await self._people.server_language(guild.id) or usual
        words = words_in(language or ENGLISH, LOCALES)
        ways_in = [it for game_id in self._presenters for it in self._ways_in(words, game_id)]
        blocks: list[Block] = [words("hello" if guild else "hello.dm"), *rows(ways_in)]
        screen = Screen([*blocks, *_more(words, in_server=bool(guild))], ACCENT)
        with suppress(CannotShow, Unreachable):
            await self._poster.post(channel_id, screen, nonce("hello", message.id))

    def _panel(self, words: Words, *, in_server: bool) -> Screen:
        banner = Picture("panel.png", words("panel-title.picture"), _banner)
        blocks: list[Block] = [banner, words("panel-title")]
        for game_id, presenter in self._presenters.items():
            its_words = presenter.words(words.language)
            blocks += [f"{presenter.emoji} **{its_words('title')}**", f"-# {its_words('pitch')}"]
            blocks += rows(self._ways_in(words, game_id))
        return Screen([*blocks, Divider(), *_more(words, in_server=in_server)], ACCENT)

    def _ways_in(self, words: Words, game_id: str) -> Iterator[Button]:
        label = words("help-play", **titles(self._presenters[game_id].words(words.language)))
        yield Button(label, public("play", game_id), "success")
        for feature in self._features[game_id]:
            yield from feature.panel_buttons(words.language)


def _more(words: Words, *, in_server: bool) -> Iterator[Row]:
    if in_server:
        night = Button(words("next-night"), public("next-night"))
        yield Row((night, Button(words("notify-on"), public("notify", "on"))))
    others = (code for code in LANGUAGES if code != words.language)
    translate = [Button(words.choice("language", code), public("panel", code)) for code in others]
    yield from rows([Button(words("panel-help"), public("help")), *translate])


def _addresses_the_bot(message: discord.Message) -> bool:
    """By its name or its role's. A reply to a table lists the bot too, but only in `mentions`."""
    guild = message.guild
    if guild is None:
        # Pinning a DM makes a message in their name too.
        return not message.is_system()
    named = message.raw_mentions and guild.me.id in message.raw_mentions
    return bool(named) or any(role == guild.self_role for role in message.role_mentions)


def _quiet_for(seconds: float) -> TTLCache[int, bool]:
    return TTLCache(math.inf, seconds, timer=lambda: time.monotonic())


@cache
def _banner() -> bytes:
    return png(paletted(render_svg(BANNER, 1800).reduce(2).convert("RGB")), compression=6)
