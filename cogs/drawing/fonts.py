"""Our typefaces, and lettering that stays inside its box. Draw from one thread at a time."""

import unicodedata
from functools import cache, lru_cache
from threading import Lock
from typing import Literal

import font_lato
import font_source_serif_pro
from PIL import Image, ImageDraw, ImageFont

Face = Literal["bold", "black", "italic", "serif", "serif-black", "serif-italic"]

_FILES: dict[Face, str] = {
    "bold": font_lato.font_files["LatoBold"],
    "black": font_lato.font_files["LatoBlack"],
    "italic": font_lato.font_files["LatoBoldItalic"],
    "serif": font_source_serif_pro.font_files_ttf["SourceSerifProBold"],
    "serif-black": font_source_serif_pro.font_files_ttf["SourceSerifProBlack"],
    "serif-italic": font_source_serif_pro.font_files_ttf["SourceSerifProBoldIt"],
}
# Only the upright serifs have Greek, Cyrillic and all of Latin. They write what the others cannot.
WIDEST: Face = "serif"
_FALLBACKS: dict[Face, Face] = {"black": "serif-black", "serif-black": "serif-black"}
_IN_NO_FONT = "\U0010ffff"
_PROBING = Lock()


def _load(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine; the other depends on a system library.
    return ImageFont.truetype(_FILES[face], size, layout_engine=ImageFont.Layout.BASIC)


font = lru_cache(maxsize=96)(_load)
_probe = cache(_load)


@lru_cache(maxsize=4096)
def has_glyph(face: Face, character: str) -> bool:
    """Safe in any thread, since it has fonts of its own."""
    with _PROBING:
        ink, missing = (bytes(_probe(face, 24).getmask(c)) for c in (character, _IN_NO_FONT))
    return ink != missing


def face_for(text: str, face: Face) -> Face:
    """This face, or the nearest that has more letters if the text needs them."""
    if text.isascii() or all(has_glyph(face, character) for character in text):
        return face
    return _FALLBACKS.get(face, WIDEST)


def fit(text: str, face: Face, size: int, width: float) -> tuple[str, int]:
    """The text and size that fit a width: shrunk by up to a third, and then cut short."""
    face = face_for(text, face)
    natural = font(face, size).getlength(text)
    if natural <= width:
        return text, size
    smallest = size * 2 // 3
    size = max(int(size * width / natural), smallest)
    # Letters snap to pixels, so a width is not quite in proportion to the size.
    while size > smallest and font(face, size).getlength(text) > width:
        size -= 1
    measure = font(face, size).getlength
    while len(text) > 1 and measure(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


@lru_cache(maxsize=128)
def lettering(text: str, face: Face, size: int, width: int = 2000) -> Image.Image:
    """One fitted line as a mask, to paste a colour through. Capitals are centred in its height."""
    face = face_for(text, face)
    text, size = fit(text, face, size, width)
    typeface = font(face, size)
    left, _, right, _ = typeface.getbbox(text)
    capital = -typeface.getbbox("H", anchor="ls")[1]
    mask = Image.new("L", (max(1, int(right - left)), size * 3 // 2))
    ImageDraw.Draw(mask).text((-left, (mask.height + capital) // 2), text, 255, typeface, "ls")
    return mask


def drawable(name: str, fallback: str) -> str:
    """A name in what our fonts can draw (Latin, Greek and Cyrillic), without its ornaments, or
    `fallback` if that would lose most of its letters.
    """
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
