"""SimCord's world, with what the demo needs and it lacks: time, languages and raw presses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace
from typing import Any, Self
from unittest.mock import patch

import discord
import simcord
from simcord import actors, interactions, results
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message

__all__ = ["Actor", "Message", "Simulator", "press_unchecked"]

# Someone in a server, or in their DMs.
Actor = simcord.MemberActor | simcord.UserHandle
# SimCord's own 50 ms would be most of the time that a press takes.
SETTLING_PAUSE = 0.001


class Simulator(simcord.Env):
    """SimCord with timers that ring in virtual time only.

    As it comes, it sits out short timers, and would show computers' moves all at once.
    """

    def __init__(self, bot: discord.Client, *, shards: int = 1) -> None:
        super().__init__(bot, shard_count=shards, settle_timeout=60)
        self.backend.bot_user.name = "Fine Mouche"
        # The language of each person's Discord, by id, where it is not English.
        self.locales: dict[int, str] = {}
        self._alarms: list[float] = []
        self._patches = ExitStack()

    async def __aenter__(self) -> Self:
        with ExitStack() as patches:
            localised = partial(self._localised_payload, interactions.base_payload)
            patches.enter_context(patch.object(interactions, "base_payload", localised))
            # The bot reads messages as Discord sends them; a test still sees every file.
            unpatched = SimpleNamespace(**vars(serializers))
            patches.enter_context(patch.object(results, "serializers", unpatched))
            as_sent = partial(_without_files_in_components, serializers.message_payload)
            patches.enter_context(patch.object(serializers, "message_payload", as_sent))
            await self.start()
            self._patches = patches.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        with self._patches:
            await self.shutdown()

    def tick(self, seconds: float) -> bool:
        """Moves the clock without disturbing a press. Returns whether a timer has fallen due."""
        self.backend.advance_clock(seconds)
        pending = len(self._alarms)
        self._alarms = [when for when in self._alarms if when > self.backend.clock.elapsed]
        return len(self._alarms) < pending

    def _localised_payload(
        self, base_payload: Callable[..., Any], *arguments: Any, **keywords: Any
    ) -> tuple[Interaction, dict[str, Any]]:
        record, payload = base_payload(*arguments, **keywords)
        return record, payload | {"locale": self.locales.get(record.user_id, "en-US")}

    def _schedule_timer(self, record: Any, *_: object, **__: object) -> None:
        self._alarms.append(record.when)

    async def _settle_internal(self, *, idle: float = SETTLING_PAUSE, **rest: Any) -> None:
        # It gives a bot only five seconds to start, which a busy machine may need more than.
        rest["timeout"] = max(rest.get("timeout") or 0, self.settle_timeout)
        await super()._settle_internal(idle=idle, **rest)


def _without_files_in_components(
    message_payload: Callable[..., Any], *arguments: Any, **keywords: Any
) -> dict[str, Any]:
    payload: dict[str, Any] = message_payload(*arguments, **keywords)
    if payload["attachments"]:
        used = set(_attachment_ids(payload.get("components")))
        payload["attachments"] = [file for file in payload["attachments"] if file["id"] not in used]
    return payload


def _attachment_ids(node: object) -> Iterator[str | None]:
    if isinstance(node, dict):
        yield node.get("attachment_id")
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from _attachment_ids(child)


async def press_unchecked(
    actor: Actor, message: Message, custom_id: str, values: Sequence[str] | None = None
) -> simcord.InteractionResult:
    """A press that the message may no longer offer, or never did."""
    data: dict[str, Any] = {"custom_id": custom_id, "component_type": 2}
    if values is not None:
        data |= {"component_type": 3, "values": list(values)}
    return await actors._component_interaction(actor, message, data)
