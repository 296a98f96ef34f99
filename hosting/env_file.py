"""Reading `.env` as editors and shells really save it. No error quotes it: it holds the token."""

import codecs
import difflib
import io
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from hosting import Problem

PATH = Path(".env")
# Close enough for DISCORD_TOKN and DISCORD_BOT_TOKEN, but not for another program's DATABASE_URL.
_LIKENESS = 0.85


def read(names: Collection[str]) -> dict[str, str]:
    """The values that the file gives to these settings. Other programs' settings are left alone."""
    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(_text(), newline=None)):
        # With PowerShell's prefix, if the line was copied from there.
        name = (binding.key or "").upper().removeprefix("$ENV:")
        where = f"{PATH}, line {_line_of(binding)}"
        if binding.error or (name and binding.value is None):
            written = binding.original.string.upper()
            name = next((known for known in names if known in written), "NAME")
            raise Problem(f"{where}: write it as {name}=value on one line, with quotes in pairs")
        if not binding.value:
            continue
        if name not in names:
            for meant in difflib.get_close_matches(name, names, n=1, cutoff=_LIKENESS):
                raise Problem(f"{where}: there is no such setting; did you mean {meant}?")
        elif values.setdefault(name, binding.value) != binding.value:
            raise Problem(f"{where}: {name} already has another value above; keep only one")
    return values


def _text() -> str:
    try:
        # A folder of that name is somebody's virtual environment.
        raw = PATH.read_bytes() if PATH.is_file() else b""
    except OSError as error:
        raise Problem(f"{PATH} cannot be read: {error.strerror}") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    if b"\0" in raw:
        raise Problem(f"{PATH} is in an unknown encoding; save it as UTF-8")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _line_of(binding: Binding) -> int:
    """The parser counts a binding from the blank lines before it."""
    text = binding.original.string
    return binding.original.line + text.removesuffix(text.lstrip()).count("\n")
