"""Discord's errors: which are passing, what they mean for a table, and how they are logged."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord

from cogs.ui.render import Rendered
from service import failures
from service.failures import CannotShow, Unreachable

log = logging.getLogger(__name__)

T = TypeVar("T")

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
OPENING_DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
# Closed, or no server in common.
_DMS_CLOSED = (50007, 50278)
# A 429, but one that no short wait lifts.
_TOO_OLD_TO_EDIT = 30046

_NETWORK = (OSError, aiohttp.ClientError, discord.RateLimited)
REQUEST_ERRORS = (discord.HTTPException, *_NETWORK)


def is_transient(error: BaseException) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        limited = error.status == 429 and error.code != _TOO_OLD_TO_EDIT
        return limited or error.status >= 500 or error.code == OPENING_DMS_TOO_FAST
    return isinstance(error, _NETWORK)


def may_be_the_picture(error: discord.HTTPException, rendered: Rendered) -> bool:
    """Whether a message that was refused is worth sending again in words alone."""
    closed = error.status == 404 or error.code in _DMS_CLOSED
    return bool(rendered.pictures) and not closed and not is_transient(error)


async def or_as_text(put: Callable[[Rendered], Awaitable[T]], rendered: Rendered) -> T:
    try:
        return await put(rendered)
    except discord.HTTPException as error:
        if not may_be_the_picture(error, rendered):
            raise
    return await put(rendered.without_pictures())


@contextmanager
def unless_transient() -> Iterator[None]:
    """Around a request whose refusal is final, and can be borne."""
    try:
        yield
    except discord.HTTPException as error:
        if is_transient(error):
            raise


def report(table_id: str, doing: str, error: BaseException) -> None:
    """What is Discord's doing, or the network's, is a warning. The rest is ours, and an error."""
    detail, theirs = "", is_transient(error)
    if isinstance(error, discord.HTTPException):
        detail, theirs = f"{error.status}, code {error.code}", theirs or error.status != 400
    if theirs:
        log.warning("table %s: %s: %s %s", table_id or "-", doing, type(error).__name__, detail)
    else:
        failures.report(table_id, doing, error, detail)


@contextmanager
def in_service_terms(table_id: str, doing: str) -> Iterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        report(table_id, doing, error)
        if not isinstance(error, discord.HTTPException) or is_transient(error):
            raise Unreachable from error
        if error.code == UNKNOWN_CHANNEL:
            raise CannotShow("gone") from error
        raise CannotShow("blocked" if error.status == 403 else "rejected") from error
