"""Keeps text from users as text, wherever it is shown."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

NAME_LENGTH = 24

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#@]|:(?!\s)|^[-+]|(?<=\d)\.(?= |$)")
# A backslash that `label` can tell from one that was typed, since `plain` drops its first half.
_ESCAPE = "\u2063\\"
_JOINER = "\u200d"
# Every screen names every player again.
_remembered = lru_cache(maxsize=4096)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


@_remembered
def plain(name: str, length: int = NAME_LENGTH) -> str:
    """A name for places without markdown: one short line, with no invisible controls."""
    spaced = " ".join(name.split())
    visible = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    return clip("".join(visible).strip(), length) or "?"


@_remembered
def escaped(name: str, length: int = NAME_LENGTH) -> str:
    """A name for markdown: it formats nothing, links nowhere and reorders no neighbour."""
    text = markdown_free(plain(name, length))
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def anywhere(name: str) -> str:
    """A name for a message that may become markdown, or else a `label`."""
    # A slash would make an invitation to a server a link.
    return re.sub(r"\\(.)|(/)", lambda it: _ESCAPE + it[0][-1], escaped(name, len(name)))


def label(text: str, length: int) -> str:
    """For where there is no markdown."""
    return clip(text.replace(_ESCAPE, ""), length)


def markdown_free(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def seat_number(typed: str) -> int | None:
    """Discord sends a suggestion's label, such as "2 · Ben", if its field was touched again."""
    number = re.fullmatch(r"\s*(\d{1,2})(?: · .*|\s*)", typed)
    return int(number[1]) if number else None


def timestamp(unix_time: float, style: str = "R") -> str:
    """Discord shows it in its reader's zone and language: by default, as "in 2 minutes"."""
    return f"<t:{round(unix_time)}:{style}>"


def initials(names: Sequence[str]) -> list[str]:
    """A letter for each name, or two where names begin alike. No two are the same."""
    letters = ["".join(filter(str.isalnum, name)) or "?" for name in names]
    firsts = [name[0].upper() for name in letters]
    found: list[str] = []
    for first, name in zip(firsts, letters, strict=True):
        seconds = name[1:].lower() + ascii_lowercase if firsts.count(first) > 1 else [""]
        found.append(next(first + it for it in seconds if first + it not in found))
    return found
