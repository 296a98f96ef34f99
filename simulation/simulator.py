"""The demo's SimCord, with what only tests and benchmarks need: restarts, races and faults."""

import math
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from functools import partial
from typing import Any, Self
from unittest.mock import patch

import discord
import simcord
from simcord import _dpy_internals
from simcord._runtime import _attach_bot
from simcord._settlement import _run_due_virtual_callbacks
from simcord.backend.errors import BackendError
from simcord.backend.models import Interaction, Overwrite
from simcord.backend.ops import commands
from simcord.http import router
from simcord.http.routes import commands as command_routes

from hosting.demo.internals.simulator import Simulator

__all__ = ["BackendError", "Overwrite", "ScriptedSimulator", "record_of"]


class ScriptedSimulator(Simulator):
    # Set before entering, it gets each request: (dispatch, backend, method, path, **rest).
    interceptor: Callable[..., Any] | None = None
    _settling = True

    async def __aenter__(self) -> Self:
        with ExitStack() as patches:
            # An Entry Point command has one more field.
            fields = (*commands.COMMAND_FIELDS, "handler")
            for module in (commands, command_routes):
                patches.enter_context(patch.object(module, "COMMAND_FIELDS", fields))
            if self.interceptor:
                intercepted = partial(self.interceptor, router.dispatch)
                patches.enter_context(patch.object(router, "dispatch", intercepted))
            # It fails if left from another context than it was entered in, as a fixture is.
            patches.enter_context(patch.object(_dpy_internals, "reset_webhook_adapter"))
            await super().__aenter__()
            self._patches.push(patches.pop_all())
        return self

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

    async def _settle_internal(self, **how: Any) -> None:
        if self._settling:
            await super()._settle_internal(**how)


def record_of(result: simcord.InteractionResult) -> Interaction:
    """All that the backend knows of an interaction: its token, and the messages that it touched."""
    return result._interaction
