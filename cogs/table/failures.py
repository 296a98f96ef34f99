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
BARRED_FROM_DMS = 20026
# Closed, or no server in common.
DMS_CLOSED = (50007, 50278)
# A 429 that discord.py has already waited out five times.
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
    closed = error.status == 404 or error.code in (*DMS_CLOSED, BARRED_FROM_DMS)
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


@contextmanager
def unless_posting_again_mends() -> Iterator[None]:
    """Around the edit of a message that may be deleted, too old, or in an archived thread."""
    try:
        yield
    except discord.HTTPException as error:
        if is_transient(error) or isinstance(error, discord.Forbidden):
            raise


def retry_for(table_id: str, doing: str, error: Exception) -> Unreachable | None:
    """Logs a failed request, and says when to try it again. None if it was refused for good."""
    if isinstance(error, Unreachable):
        return error
    if not isinstance(error, discord.HTTPException) or error.code not in DMS_CLOSED:
        report(table_id, doing, error)
    if not is_transient(error):
        return None
    return Unreachable(error.retry_after if isinstance(error, discord.RateLimited) else 0)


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
        if retry := retry_for(table_id, doing, error):
            raise retry from error
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            raise CannotShow("gone") from error
        raise CannotShow(
            "blocked" if isinstance(error, discord.Forbidden) else "rejected"
        ) from error
