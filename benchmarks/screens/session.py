"""The real bot in SimCord, with guests who type and press, and a record of all that they see."""

import os
import random
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
from simcord import InteractionResult, MemberActor

import bot
from benchmarks.screens.controls import Offer, offers, text_of
from cogs.ui.words import LANGUAGES
from hosting.demo.internals.simulator import Actor, Message, press_unchecked
from simulation.fake_discord.components import walk
from simulation.simulator import ScriptedSimulator, record_of
from simulation.stills import Still, still_of

NAMES = ("Ana", "Benjamin", "Chloé", "David", "Emmanuelle", "Farid", "Gina", "Hugo", "Inès")
# Short messages with nothing to press are all one kind.
LONGEST_LINE = 300
LOCALES = {language: language for language in LANGUAGES} | {"en": "en-US", "es": "es-ES"}


@dataclass(frozen=True)
class Sighting:
    # Its words and controls, roughly: a tall screen has many.
    bulk: int
    still: Still


class Session:
    def __init__(
        self, env: ScriptedSimulator, language: str, people: int, seed: int, keep: int
    ) -> None:
        self.env = env
        self.language = language
        self.random = random.Random(seed)
        self.guild = env.create_guild("The Club")
        self.channel = self.guild.create_text_channel("games")
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        self._moderator = self.guild.create_role("Moderator", permissions=powers)
        self.guests: list[MemberActor] = []
        for _ in range(people):
            self.add_guest()
        # The bulkiest few of each kind. A kind says where a screen was seen, what it offers and
        # whether it has pictures, as in "table-accuse-roll+pic".
        self.sightings: dict[str, list[Sighting]] = defaultdict(list)
        self._keep = keep
        self._seen: dict[int, object] = {}

    def add_guest(self) -> MemberActor:
        """The first is a moderator."""
        again, index = divmod(len(self.guests), len(NAMES))
        user = self.env.create_user(NAMES[index] + (f" {again + 1}" if again else ""))
        guest = self.guild.add_member(user, roles=[] if self.guests else [self._moderator])
        self.env.locales[guest.id] = LOCALES.get(self.language, self.language)
        self.guests.append(guest)
        return guest

    def messages(self, channel_id: int) -> list[Message]:
        return list(self.env.backend.messages.get(channel_id, {}).values())

    def newest(self, channel_id: int) -> Message | None:
        """The latest lasting message there that offers something: a table, or the hand in a DM."""
        found = (m for m in reversed(self.messages(channel_id)) if not m.is_ephemeral and offers(m))
        return next(found, None)

    async def slash(
        self, guest: MemberActor, command: str, /, *, in_dm: bool = False, **options: Any
    ) -> Message | None:
        """Returns the private screen that answers it, if any."""
        if in_dm:
            result = await guest.user.slash(command, **options)
        else:
            result = await guest.slash(self.channel, command, **options)
        verb = command.split()[-1]
        return self.look(result, "hand" if verb == "hand" else f"page-{verb}")

    async def press(
        self, guest: MemberActor, message: Message, offer: Offer, *, submit: bool = True
    ) -> Message | None:
        """Selects and forms are filled in at random. Returns the private screen that answers."""
        actor = self._actor(guest, message.channel_id)
        picked = [self.random.choice(offer.options)] if offer.options else None
        result = await press_unchecked(actor, message, offer.custom_id, picked)
        if result.modal:
            self._consider(f"form-{offer.verb}", len(str(result.modal)), result, actor)
            if not submit:
                return None
            result = await actor.submit_modal(result, self._fill(result.modal))
        to_hand = offer.is_move or offer.kind == "h"
        return self.look(result, "hand" if to_hand else f"page-{offer.verb}")

    async def wait(self, seconds: float) -> None:
        await self.env.advance_time(seconds)
        self.look()

    def look(self, result: InteractionResult | None = None, name: str = "") -> Message | None:
        """Records every message that has changed. A private answer to `result` gets this name."""
        record, answer = result and record_of(result), None
        for messages in list(self.env.backend.messages.values()):
            for message in messages.values():
                state = (message.content, [*message.components], [*message.attachments])
                changed, self._seen[message.id] = self._seen.get(message.id) != state, state
                in_dm = self.env.backend.get_channel(message.channel_id).guild_id is None
                place = "dm" if in_dm else "hand" if message.is_ephemeral else "table"
                if record and place != "table":
                    sent = (record.message_id, *record.followup_ids)
                    if message.id in sent or (changed and message.id == record.source_message_id):
                        answer = message
                        place = place if name == "hand" else name
                if changed:
                    self._record(message, place)
        return answer

    def _record(self, message: Message, place: str) -> None:
        offered = offers(message)
        verbs = sorted({offer.verb for offer in offered if offer.timely})
        if not verbs and place in ("table", "dm", "hand"):
            verbs = [offer.verb for offer in offered if offer.coloured][:1]
        pictures = ("", "+pic", "+pics")[min(len(message.attachments), 2)]
        text = text_of(message)
        is_line = len(text) < LONGEST_LINE and not (offered or pictures)
        # A plain message, such as a DM that is sent once, must not hide among the taller screens.
        plain = ["plain"] if message.content else []
        kind = "line" if is_line else "-".join([place, *plain, *verbs])
        bulk = len(text) + 20 * (text.count("\n") + len(offered))
        self._consider(kind + pictures, bulk, message, self._viewer(message))

    def _consider(
        self, kind: str, bulk: int, shown: Message | InteractionResult, viewer: Actor
    ) -> None:
        kept = self.sightings[kind]
        if len(kept) < self._keep or bulk > kept[-1].bulk:
            kept.append(Sighting(bulk, still_of(self.env, shown, viewer)))
            kept.sort(key=lambda sighting: -sighting.bulk)
            del kept[self._keep :]

    def _viewer(self, message: Message) -> Actor:
        channel = self.env.backend.get_channel(message.channel_id)
        readers = (g for g in self.guests if channel.guild_id or g.id in channel.recipient_ids)
        return self._actor(next(g for g in readers if message.visible_to(g.id)), channel.id)

    def _actor(self, guest: MemberActor, channel_id: int) -> Actor:
        return guest if self.env.backend.get_channel(channel_id).guild_id else guest.user

    def _fill(self, form: dict[str, Any]) -> dict[str, Any]:
        return {
            field["custom_id"]: [self.random.choice(field["options"])["value"]]
            for field in walk(form["components"])
            if field.get("options")
        }


@asynccontextmanager
async def open_session(
    language: str, people: int, seed: int = 0, keep: int = 3
) -> AsyncIterator[Session]:
    """Deals, dice and the guests' choices all follow from the seed."""
    with TemporaryDirectory() as folder:
        settings = {
            "DATABASE_PATH": str(Path(folder, "screens.db")),
            "PAUSE_SCALE": "0",
            "REQUESTS_PER_SECOND": "100000",
        }
        seeded = patch.object(secrets, "token_bytes", random.Random(seed).randbytes)
        with patch.dict(os.environ, settings), seeded:
            async with ScriptedSimulator(bot.create_bot()) as env:
                session = Session(env, language, people, seed, keep)
                await env.settle()
                yield session
                env.raise_errors()
