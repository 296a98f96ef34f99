"""The settings: from the environment, else from `.env`, else their defaults.

No message quotes `.env`, since it holds the token.
"""

import difflib
import io
import logging
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from dotenv import dotenv_values

from hosting import Problem

ENV_FILE = Path(".env")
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
# Close enough for DISCORD_TOKN and DISCORD_BOT_TOKEN, but not for another program's DATABASE_URL.
_LIKENESS = 0.85

# It would warn of the lines that `_read_env_file` refuses.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text.strip(_AROUND_A_TOKEN)).strip(_AROUND_A_TOKEN)
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("holds a space or a character that no token has; copy it again")
    return token


def _path(text: str) -> Path:
    if re.search(r"[\x00-\x1f\ufffd]", text):
        raise ValueError("holds an unreadable character; in quotes, write \\ as /")
    expanded = os.path.expandvars(text)
    if "${" in expanded:
        raise ValueError(f"({text}) uses a variable that is not set")
    try:
        # With links followed, so that two names for one file share one lock.
        return Path(expanded).expanduser().resolve()
    except UnicodeError:
        raise ValueError("cannot be spelt in this locale; set LANG=C.UTF-8") from None
    except (OSError, RuntimeError) as error:
        raise ValueError(f"({text}) leads nowhere: {error}") from None


def _file(text: str) -> Path:
    if text == ":memory:" or "://" in text:
        raise ValueError("must be the path of a file, such as data/fine-mouche.db")
    if re.search(r"[/\\]\.?$", os.path.expandvars(text)):
        example = Path(text.rstrip("\\"), "fine-mouche.db")
        raise ValueError(f"({text}) is a folder; name a file, such as {example}")
    return _path(text)


def _folder(text: str) -> Path | None:
    return _path(text) if text else None


def _scale(text: str) -> float:
    # A French 0,5 is plain; 1,000 is not.
    if re.fullmatch(r"\d+(\.\d*|,\d\d?)?|\.\d+", text):
        scale = float(text.replace(",", "."))
        if scale <= LONGEST_PAUSE_SCALE:
            return scale
    raise ValueError(f"must be a number from 0 to {LONGEST_PAUSE_SCALE}, such as 0.5")


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,12}", text) or int(text) < 1:
        raise ValueError("must be a whole number above 0, such as 45")
    return int(text)


def _log_level(text: str) -> str:
    level = "WARNING" if text.upper() == "WARN" else text.upper()
    if level not in LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(LOG_LEVELS)}")
    return level


def _time_zone(text: str) -> ZoneInfo:
    # Listing the zones opens hundreds of files.
    names = {"utc": "UTC"} if text == "UTC" else {it.lower(): it for it in available_timezones()}
    name = names.get(text.lower().replace(" ", "_"))
    # Etc/GMT+1 is an hour behind, and EST knows nothing of summer.
    if name and not re.fullmatch(r"Etc/GMT[-+][1-9]\d?|[EM]ST", name):
        return ZoneInfo(name)
    raise ValueError("must be the name of a time zone, such as Europe/Paris or UTC")


def _setting(name: str, default: str, convert: Callable[[str], object], shown: bool = True) -> Any:
    """`convert` raises a ValueError whose text can follow the name."""
    return field(repr=shown, metadata={"name": name, "default": default, "convert": convert})


@dataclass(frozen=True)
class Settings:
    """A new one also goes in `.env.example` and `compose.yaml`."""

    token: str = _setting("DISCORD_TOKEN", "", _token, shown=False)
    database_path: Path = _setting("DATABASE_PATH", "data/fine-mouche.db", _file)  # noqa: RUF009
    # None for a folder beside the database.
    backup_folder: Path | None = _setting("BACKUP_FOLDER", "", _folder)  # noqa: RUF009
    pause_scale: float = _setting("PAUSE_SCALE", "1", _scale)
    requests_a_second: int = _setting("REQUESTS_PER_SECOND", "45", _count)
    most_live_tables: int = _setting("MAX_LIVE_TABLES", "400", _count)
    log_level: str = _setting("LOG_LEVEL", "INFO", _log_level)
    time_zone: ZoneInfo = _setting("TIME_ZONE", "UTC", _time_zone)  # noqa: RUF009

    def shown(self) -> dict[str, object]:
        """All but the token, by the names that a host writes."""
        return {it.metadata["name"]: getattr(self, it.name) for it in fields(self) if it.repr}


DEFAULTS: dict[str, str] = {it.metadata["name"]: it.metadata["default"] for it in fields(Settings)}


def read_settings() -> Settings:
    """Raises Problem for a value that cannot be used. The token may be empty."""
    in_file = _read_env_file()
    given = in_file | dict(os.environ)
    if "TZ" in in_file and not given.get("TIME_ZONE"):
        raise Problem(f"{ENV_FILE}: the bot does not read TZ; did you mean TIME_ZONE?")
    values = {}
    for declared in fields(Settings):
        name, convert = declared.metadata["name"], declared.metadata["convert"]
        written = given.get(name, "").strip(_WRAPPING)
        meant = _without_slips(name, written)
        if convert is _file and written != meant and os.path.isfile(written):  # noqa: PTH113
            raise Problem(f"{name} could mean {meant} or the file {written}; rename that file")
        try:
            values[declared.name] = convert(meant or DEFAULTS[name])
        except ValueError as error:
            raise Problem(f"{name} {error}") from None
    return Settings(**values)


def require_token(settings: Settings) -> None:
    """Raises Problem unless there is one, and it is not plainly something else."""
    for shape, what in _NOT_A_TOKEN.items():
        if re.fullmatch(shape, settings.token):
            raise Problem(f"DISCORD_TOKEN {what}; copy it from the Developer Portal's Bot page")
    if settings.token:
        return
    misnamed = ENV_FILE.with_suffix(".txt")
    remedy = (
        f"rename {misnamed} to {ENV_FILE}"
        if misnamed.exists()
        else f"put the bot's token in the environment or in {ENV_FILE.absolute()}"
    )
    raise Problem(f"DISCORD_TOKEN is not set: {remedy}, or try `fine-mouche --demo`")


def _without_slips(name: str, value: str) -> str:
    """A whole line is often pasted after the name that the file already had."""
    value = re.sub(rf"(?i)^((export\s+)?{name}\s*[=:]\s*)+", "", value)
    return value.lstrip(_WRAPPING).rstrip(_WRAPPING + ";")


def _read_env_file() -> dict[str, str]:
    """Line by line: given the whole file, dotenv skips a bad line and lets the last of two values
    win, and either could start the bot on another database.
    """
    values: dict[str, str] = {}
    for number, line in enumerate(_env_text().split("\n"), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        where = f"{ENV_FILE}, line {number}"
        parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
        key, value = next(iter(parsed.items()), ("", None))
        if value is None:
            name = next((known for known in DEFAULTS if known in line.upper()), "NAME")
            raise Problem(f"{where}: write it as {name}=value on one line, with quotes in pairs")
        # With PowerShell's prefix, if the line was copied from there.
        name = key.upper().removeprefix("$ENV:")
        if value and name not in (*DEFAULTS, "TZ"):
            for meant in difflib.get_close_matches(name, DEFAULTS, n=1, cutoff=_LIKENESS):
                raise Problem(f"{where}: there is no such setting; did you mean {meant}?")
        elif value and values.setdefault(name, value) != value:
            raise Problem(f"{where}: {name} already has another value above; keep only one")
    return values


def _env_text() -> str:
    not_utf8 = Problem(f"{ENV_FILE} is in another encoding; save it as UTF-8")
    try:
        # A folder of that name is somebody's virtual environment.
        text = ENV_FILE.read_text("utf-8-sig") if ENV_FILE.is_file() else ""
    except OSError as error:
        raise Problem(f"{ENV_FILE} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise not_utf8 from None
    if "\0" in text:
        raise not_utf8
    return text
