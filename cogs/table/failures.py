"""Telling passing trouble from the rest, and logging either without a secret."""

import logging
import sqlite3
import traceback

import aiohttp
import discord

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
OPENING_DMS_TOO_FAST = 40003


def is_passing(error: BaseException) -> bool:
    """Whether the same request or query may well succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500 or error.code == OPENING_DMS_TOO_FAST
    passing = (OSError, aiohttp.ClientError, discord.RateLimited, sqlite3.OperationalError)
    return isinstance(error, passing)


def report(table_id: str, doing: str, error: BaseException) -> None:
    """Logs the kind of error and where it arose. Never its text, which could quote a card."""
    kind = type(error).__name__
    if isinstance(error, discord.HTTPException):
        kind += f" {error.status}, code {error.code}"
    elif isinstance(error, sqlite3.Error):
        kind += f" {getattr(error, 'sqlite_errorname', '')}"
    where = f"table {table_id or '-'}: {doing}: {kind}"
    discords_doing = isinstance(error, discord.HTTPException) and error.status != 400
    if discords_doing or (is_passing(error) and not isinstance(error, sqlite3.Error)):
        log.warning("%s", where)
    else:
        log.error("%s\n%s", where, "".join(traceback.format_tb(error.__traceback__)).rstrip())
