"""The settings: from the environment, else from `.env`, else their defaults."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from hosting import Problem, env_file

DEFAULTS = {
    "DISCORD_TOKEN": "",
    "DATABASE_PATH": "data/fine-mouche.db",
    "PAUSE_SCALE": "1",
    "REQUESTS_PER_SECOND": "45",
    "LOG_LEVEL": "INFO",
    "TIME_ZONE": "UTC",
}
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
LONGEST_PAUSE_SCALE = 1000

# `docker run --env-file` keeps quotes, and a paste from a web page brings the rest.
_WRAPPING = " \t\r\n\u00a0\u202f\u200b\ufeff\"'`“”‘’«»"
# Left over from an example's placeholder, or from a line of code.
_AROUND_A_TOKEN = _WRAPPING + "<>[]{}(),;"
_NOT_A_TOKEN = {
    r".*[^\w.-].*": "holds a character that no token has",
    r"(.*\.){3}.*": "has more than a token's three parts, as if it had been pasted twice",
    r"\d{17,20}": "is the application's id",
    r"[0-9a-f]{64}": "is the application's public key",
    r"[\w-]{32}": "is the application's client secret",
}


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database_path: Path
    pause_scale: float
    requests_a_second: int
    log_level: str
    time_zone: ZoneInfo


def read_settings() -> Settings:
    """Raises Problem for a value that cannot be used. The token may be empty."""
    given = env_file.read(DEFAULTS) | dict(os.environ)
    text = {
        name: _unwrapped(name, given.get(name, "")) or usual for name, usual in DEFAULTS.items()
    }
    # Games may have been stored under the name as it was written, slip and all.
    written = given.get("DATABASE_PATH", "").strip(_WRAPPING)
    if os.path.isfile(os.path.expanduser(os.path.expandvars(written))):  # noqa: PTH111, PTH113
        text["DATABASE_PATH"] = written
    return Settings(
        token=_token(text["DISCORD_TOKEN"]),
        database_path=_database_path(text["DATABASE_PATH"]),
        pause_scale=_pause_scale(text["PAUSE_SCALE"]),
        requests_a_second=_requests_a_second(text["REQUESTS_PER_SECOND"]),
        log_level=_log_level(text["LOG_LEVEL"]),
        time_zone=_time_zone(text["TIME_ZONE"]),
    )


def require_token(settings: Settings) -> None:
    """Raises Problem unless there is one, and it is not plainly something else."""
    for shape, what in _NOT_A_TOKEN.items():
        if re.fullmatch(shape, settings.token):
            raise Problem(f"DISCORD_TOKEN {what}; copy it from the Developer Portal's Bot page")
    if settings.token:
        return
    misnamed = env_file.PATH.with_suffix(".txt")
    remedy = (
        f"rename {misnamed} to {env_file.PATH}"
        if misnamed.exists()
        else f"put the bot's token in the environment or in {env_file.PATH.absolute()}"
    )
    raise Problem(f"DISCORD_TOKEN is not set: {remedy}, or try `fine-mouche --demo`")


def _unwrapped(name: str, value: str) -> str:
    """A whole line is often pasted after the name that the file already had."""
    value = re.sub(rf"(?i)^((export\s+)?{name}\s*[=:]\s*)+", "", value.strip(_WRAPPING))
    return value.lstrip(_WRAPPING).rstrip(_WRAPPING + ";")


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text.strip(_AROUND_A_TOKEN)).strip(_AROUND_A_TOKEN)
    if not re.fullmatch(r"[!-~]*", token):
        raise Problem("DISCORD_TOKEN holds a space or a character that no token has; copy it again")
    return token


def _database_path(text: str) -> Path:
    if re.search(r"[\x00-\x1f\ufffd]", text):
        raise Problem("DATABASE_PATH holds an unreadable character; in quotes, write \\ as /")
    if text == ":memory:" or "://" in text:
        raise Problem("DATABASE_PATH must be the path of a file, such as data/fine-mouche.db")
    expanded = os.path.expandvars(text)
    if "${" in expanded:
        raise Problem(f"DATABASE_PATH ({text}) uses a variable that is not set")
    try:
        # With links followed, so that two names for one file share one lock.
        path = Path(expanded).expanduser().resolve()
    except UnicodeError:
        raise Problem("DATABASE_PATH cannot be spelt in this locale; set LANG=C.UTF-8") from None
    except (OSError, RuntimeError) as error:
        raise Problem(f"DATABASE_PATH ({text}) leads nowhere: {error}") from None
    # A file that is already there under a folder's name holds somebody's games.
    if re.search(r"[/\\]\.?$", expanded) and not os.path.isfile(path):  # noqa: PTH113 (never raises)
        example = Path(text.rstrip("\\"), "fine-mouche.db")
        raise Problem(f"DATABASE_PATH ({text}) is a folder; name a file, such as {example}")
    return path


def _pause_scale(text: str) -> float:
    # A French 0,5 is plain; 1,000 is not.
    if re.fullmatch(r"\d+(\.\d*|,\d\d?)?|\.\d+", text):
        scale = float(text.replace(",", "."))
        if scale <= LONGEST_PAUSE_SCALE:
            return scale
    raise Problem(f"PAUSE_SCALE must be a number from 0 to {LONGEST_PAUSE_SCALE}, such as 0.5")


def _requests_a_second(text: str) -> int:
    if not re.fullmatch(r"\d{1,12}", text) or int(text) < 1:
        raise Problem("REQUESTS_PER_SECOND must be a whole number above 0, such as 45")
    return int(text)


def _log_level(text: str) -> str:
    level = "WARNING" if text.upper() == "WARN" else text.upper()
    if level not in LOG_LEVELS:
        raise Problem(f"LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}")
    return level


def _time_zone(text: str) -> ZoneInfo:
    # Listing the zones opens hundreds of files.
    if text == DEFAULTS["TIME_ZONE"]:
        return ZoneInfo(text)
    names = {name.lower(): name for name in available_timezones()}
    if name := names.get(text.lower().replace(" ", "_")):
        return ZoneInfo(name)
    raise Problem("TIME_ZONE must be the name of a time zone, such as Europe/Paris or UTC")
