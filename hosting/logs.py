"""The log, on standard error. Whoever writes a line, it holds no token, seed or card."""

import logging
import re
import traceback
from typing import Any

from hosting.settings import Settings

_OURS = ("cogs", "engine", "hosting", "storage")
_CHATTER = ("voice will NOT be supported", "logging in using static token")
_TOKEN_IN_A_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")
# asyncio describes a failed task or callback with its exception and arguments, text included.
_QUOTED_BY_ASYNCIO = re.compile(r"(?s)(?<=Exception in callback).*|\n.*")


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        # Another formatter may have left its own account of the error there.
        record.exc_text = None
        return super().format(record)

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        if record.name == "asyncio":
            record.message = _QUOTED_BY_ASYNCIO.sub("", record.message)
        if self._token:
            record.message = record.message.replace(self._token, "[token]")
        record.message = _TOKEN_IN_A_URL.sub(r"\1[token]", record.message)
        return super().formatMessage(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Where it arose and its kind. Its text could quote a card."""
        kind, _, trace = ei
        return "".join([*traceback.format_tb(trace), getattr(kind, "__name__", "")])


def set_up(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(settings.token))
    level = logging.getLevelNamesMapping()[settings.log_level]
    # At DEBUG, discord.py logs the body of each request, and aiosqlite each query's parameters.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    for name in _OURS:
        logging.getLogger(name).setLevel(level)
    logging.getLogger("discord.client").addFilter(_matters)


def _matters(record: logging.LogRecord) -> bool:
    return not any(chatter in str(record.msg) for chatter in _CHATTER)
