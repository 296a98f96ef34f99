"""People's names, brought within what our fonts can draw."""

import unicodedata
from functools import lru_cache

from cogs.drawing.fonts import Face, font

_IN_NO_FONT = "\U0010ffff"


def drawable(name: str, fallback: str, face: Face = "black") -> str:
    """The name without its ornaments, or `fallback` if that would lose most of its letters."""
    # Compatibility forms turn the fancy alphabets of nicknames back into plain letters.
    name = unicodedata.normalize("NFKC", name)
    kept = " ".join("".join(_nearest(character, face) for character in name).split())
    letters = sum(map(str.isalnum, kept))
    return kept if letters * 2 > sum(map(str.isalnum, name)) else fallback


@lru_cache(maxsize=4096)
def _nearest(character: str, face: Face) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character)[0] in "CM":
        return ""
    unaccented = unicodedata.normalize("NFD", character)[0]
    missing = _ink(_IN_NO_FONT, face)
    return next((c for c in (character, unaccented) if _ink(c, face) != missing), "")


def _ink(character: str, face: Face) -> bytes:
    return bytes(font(face, 24).getmask(character))
