"""SimCord's world, with the controls that it lacks: time, languages, restarts and raw presses."""

import math
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any, Self
from unittest.mock import patch

import discord
import simcord
from simcord import _dpy_internals, actors, interactions, results
from simcord._runtime import _attach_bot
from simcord._settlement import _run_due_virtual_callbacks
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Interaction, Message, Overwrite
from simcord.backend.ops import commands
from simcord.http import router
from simcord.http.routes import commands as command_routes

__all__ = [
    "Actor",
    "BackendError",
    "Message",
    "Overwrite",
    "Simulator",
    "press_unchecked",
    "record_of",
]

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
        # Set before entering, it gets each request: (dispatch, backend, method, path, **rest).
        self.interceptor: Callable[..., Any] | None = None
        self._alarms: list[float] = []
        self._settling = True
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
            # An Entry Point command has one more field.
            fields = (*commands.COMMAND_FIELDS, "handler")
            for module in (commands, command_routes):
                patches.enter_context(patch.object(module, "COMMAND_FIELDS", fields))
            if self.interceptor:
                intercepted = partial(self.interceptor, router.dispatch)
                patches.enter_context(patch.object(router, "dispatch", intercepted))
            # It fails if left from another context than it was entered in, as a fixture is.
            patches.enter_context(patch.object(_dpy_internals, "reset_webhook_adapter"))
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

    def ring_timers(self, seconds: float) -> None:
        """Moves the clock and rings what falls due, without waiting for the bot."""
        self.backend.advance_clock(seconds)
        _run_due_virtual_callbacks(self._settlement_state(), math.inf)

    @asynccontextmanager
    async def unsettled(self) -> AsyncIterator[None]:
        """Inside, actors do not wait for the bot, so all that they do reaches it at one instant."""
        self._settling = False
        try:
            yield
        finally:
            self._settling = True

    async def replace_bot(self, bot: discord.Client, *, down_for: float = 0) -> None:
        """Restarts without waiting for the old bot to finish what it is doing."""
        await self._detach_bot()
        self.backend.advance_clock(down_for)
        await _attach_bot(self, bot)

    def as_the_bot(self) -> AbstractContextManager[None]:
        """For a call into the bot, which only then finds `time.monotonic` in virtual time."""
        return self._bot_scope()

    def raise_injected_error(self, method: str, path: str) -> None:
        """For an interceptor that answers a request itself."""
        router._check_faults(self.backend, method, path)

    def _localised_payload(
        self, base_payload: Callable[..., Any], *arguments: Any, **keywords: Any
    ) -> tuple[Interaction, dict[str, Any]]:
        record, payload = base_payload(*arguments, **keywords)
        return record, payload | {"locale": self.locales.get(record.user_id, "en-US")}

    def _schedule_timer(self, record: Any, *_: object, **__: object) -> None:
        self._alarms.append(record.when)

    async def _settle_internal(self, *, idle: float = SETTLING_PAUSE, **rest: Any) -> None:
        if self._settling:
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


def record_of(result: simcord.InteractionResult) -> Interaction:
    """All that the backend knows of an interaction: its token, and the messages that it touched."""
    return result._interaction


async def press_unchecked(
    actor: Actor, message: Message, custom_id: str, values: Sequence[str] | None = None
) -> simcord.InteractionResult:
    """A press that the message may no longer offer, or never did."""
    data: dict[str, Any] = {"custom_id": custom_id, "component_type": 2}
    if values is not None:
        data |= {"component_type": 3, "values": list(values)}
    return await actors._component_interaction(actor, message, data)
