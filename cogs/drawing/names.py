"""People's names, brought within what our fonts can draw: Latin, Greek and Cyrillic."""

import unicodedata
from functools import lru_cache

from cogs.drawing.fonts import WIDEST, has_glyph


def drawable(name: str, fallback: str) -> str:
    """The name without its ornaments, or `fallback` if that would lose most of its letters."""
    # Compatibility forms turn the fancy alphabets of nicknames back into plain letters.
    name = unicodedata.normalize("NFKC", name)
    kept = " ".join("".join(map(_nearest, name)).split())
    letters = sum(map(str.isalnum, kept))
    return kept if letters * 2 > sum(map(str.isalnum, name)) else fallback


@lru_cache(maxsize=4096)
def _nearest(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character)[0] in "CM":
        return ""
    unaccented = unicodedata.normalize("NFD", character)[0]
    return next((c for c in (character, unaccented) if has_glyph(WIDEST, c)), "")
