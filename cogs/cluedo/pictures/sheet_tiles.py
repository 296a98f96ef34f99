"""The pieces of the detective's sheet. Each is drawn once, and a sheet is their bytes end to end.

A tick is "has it" and a cross "has not". How it is made says how it is known: solid ink for what
was seen, blue dots for what follows from it, and pencil on a slip of paper for one's own marks.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.palette import indexed
from cogs.drawing.canvas import Canvas
from cogs.drawing.fonts import face_for, fit, font, lettering
from cogs.drawing.outlines import arc
from engine.cluedo.notebook import Entry

# Rows of pixels, as indices in the palette.
Tile = tuple[bytes, ...]

ROW = 34
PENCIL = p.CRIMSON
_TICK = "M-7 0L-2 6 7 -6"
_PENCILLED = {
    "yes": "M-8 0Q-4 3 -3 8Q1 -3 9 -9",
    "no": "M-7 -7Q0 -1 7 8M8 -8Q-1 -1 -6 8",
    "maybe": "M-5 -5Q-4 -10 1 -10Q8 -8 4 -3Q0 0 0 3M0 8L0 9",
}
_HEAD_SIZE, _SMALLEST_HEAD, _SLANT = 26, 22, 55


def joined(strips: Iterable[Sequence[Tile]]) -> list[bytes]:
    """The rows of strips laid one under another, each made of tiles side by side."""
    return [b"".join(pieces) for strip in strips for pieces in zip(*strip, strict=True)]


def _tile(image: Image.Image) -> Tile:
    pixels = indexed(image).tobytes()
    return tuple(pixels[at : at + image.width] for at in range(0, len(pixels), image.width))


def _ruled(canvas: Canvas, *, left: bool = True) -> Tile:
    image = canvas.finish()
    image.paste(p.SAND, (0, ROW - 1, image.width, ROW))
    if left:
        image.paste(p.STONE, (0, 0, 1, ROW))
    return _tile(image)


@lru_cache(maxsize=4)
def rule(width: int) -> Tile:
    return _tile(Image.new("RGB", (width, 4), p.WALNUT))


@lru_cache(maxsize=128)
def heading(
    title: str, about: str, columns: tuple[tuple[str, str], ...], widths: tuple[int, int, int]
) -> Tile:
    """`columns` are names and colours. `widths` are of the names, the envelope and one column."""
    names, envelope, column = widths
    upright = all(_length(head, _SMALLEST_HEAD) <= column - 6 for head, _ in columns)
    height = 58 if upright else 84
    canvas = Canvas(names + envelope + column * len(columns), height, p.WALNUT, fineness=2)
    canvas.text(10, height - 22, title, 28, p.CREAM, "serif-italic", anchor="ls", within=names - 14)
    with canvas.at(names + envelope / 2, height - (38 if about else 28)):
        canvas.box((-24, -15, 24, 15), p.CREAM, p.INK, 1.5, 2)
        canvas.path("M-23 -14L0 3 23 -14", ink=p.STONE, width=2)
        canvas.oval(0, 2, 6, p.CRIMSON)
        canvas.text(0, 26, about, 20, p.CREAM, "italic", within=envelope)
    image = canvas.finish()
    for place, (head, colour) in enumerate(columns):
        left = names + envelope + place * column
        image.paste(colour, (left + 3, height - 9, left + column - 2, height))
        if upright:
            mask = lettering(head, "black", _HEAD_SIZE, column - 6)
        else:
            mask = lettering(head, "black", _SMALLEST_HEAD + 2, 66)
            mask = mask.rotate(_SLANT, Image.Resampling.BICUBIC, expand=True)
            mask = mask.crop(mask.getbbox())
        x = min(left + (column - mask.width) // 2, image.width - mask.width - 1)
        image.paste(p.CREAM, (x, height - 12 - mask.height), mask)
    return _tile(image)


def _length(text: str, size: int) -> float:
    return font(face_for(text, "black"), size).getlength(text)


@lru_cache(maxsize=512)
def name(text: str, pawn: str | None, strike: str | None, width: int, ground: str) -> Tile:
    canvas = Canvas(width, ROW, ground, fineness=2)
    left = 34 if pawn else 10
    if pawn:
        canvas.oval(18, ROW / 2, 8, pawn, p.INK, 1.5)
    text, size = fit(text, "serif", 26, width - left - 6)
    canvas.text(left, 25, text, size, p.SLATE if strike == p.SLATE else p.INK, "serif", anchor="ls")
    if strike:
        right = left + font("serif", size).getlength(text)
        canvas.box((left - 3, 18, right + 3, 19.5), strike)
    return _ruled(canvas, left=False)


@lru_cache(maxsize=64)
def remark(text: str, width: int, ground: str) -> Tile:
    canvas = Canvas(width, ROW, ground, fineness=2)
    canvas.text(14, 24, text, 24, p.FERN, "serif-italic", anchor="ls")
    return _ruled(canvas)


@lru_cache(maxsize=1024)
def cell(
    entry: Entry, clues: tuple[int, ...], width: int, ground: str, colour: str = p.SAND
) -> Tile:
    """An entry, and the numbers of the clues that may be this card, on discs of this colour."""
    canvas = Canvas(width, ROW, ground)
    marked = entry != "blank"
    # What does not fit is squeezed, and then left to a "+".
    room = max(2, width // 17) - marked
    labels = [*map(str, clues)] if len(clues) <= room else [*map(str, clues[: room - 1]), "+"]
    count = marked + len(labels)
    step = min(28, (width - 4) / max(1, count))
    for place, label in enumerate([""] * marked + labels):
        x = width / 2 + (place - (count - 1) / 2) * step
        with canvas.at(x, ROW / 2 - 0.5, min(1, step / 24)):
            if label:
                _disc(canvas, label, colour)
            else:
                _sign(canvas, entry)
    return _ruled(canvas)


@lru_cache(maxsize=1024)
def odds(
    percent: int, mark: Entry, about: bool, width: int, bar: str = p.GOLD, ground: str = p.CREAM
) -> Tile:
    """A bar as long as the chance, under its figure."""
    canvas = Canvas(width, ROW, ground, fineness=2)
    canvas.box((0, 3, 1 + max(2, (width - 1) * percent / 100), ROW - 5), bar)
    marked = mark != "blank"
    if marked:
        with canvas.at(14, ROW / 2, 0.8):
            _sign(canvas, mark)
    text = f"{'~' * about}{percent}{'%' * (width >= 55)}"
    canvas.text(width - 5, 24, text, 23, p.INK, "bold", anchor="rs", within=width - 7 - 22 * marked)
    return _ruled(canvas)


@lru_cache(maxsize=128)
def footnote(number: int, text: str, colour: str, width: int) -> Tile:
    canvas = Canvas(40, ROW, p.CREAM)
    with canvas.at(20, ROW / 2):
        _disc(canvas, str(number), colour)
    image = Image.new("RGB", (width, ROW), p.CREAM)
    image.paste(canvas.finish())
    line = lettering(text, "serif", 24, width - 48)
    image.paste(p.INK, (40, (ROW - line.height) // 2), line)
    return _tile(image)


def _disc(canvas: Canvas, label: str, colour: str) -> None:
    canvas.oval(0, 0, 12, colour, p.INK, 1.5)
    canvas.text(0, 7.5, label, 21, p.INK, "black", anchor="ms", within=21)


def _sign(canvas: Canvas, entry: Entry) -> None:
    if entry == "seen-has":
        canvas.oval(0, 0, 14, p.BAIZE)
        canvas.path(_TICK, ink=p.WHITE, width=4)
    elif entry == "seen-lacks":
        canvas.path("M-7 -7L7 7M7 -7L-7 7", ink=p.SLATE, width=4)
    elif entry == "deduced-has":
        for x, y in arc(0, 0, 13, 13, 0, 360)[:-1:5]:
            canvas.oval(x, y, 2.1, p.DENIM)
        canvas.path(_TICK, ink=p.DENIM, width=4)
    elif entry == "deduced-lacks":
        for along in (-8, -4, 0, 4, 8):
            canvas.oval(along, along, 1.9, p.DENIM)
            canvas.oval(along, -along, 1.9, p.DENIM)
    else:
        with canvas.at(0, 0, turn=-7):
            canvas.box((-13, -13, 13, 13), p.BUTTER, p.BRASS, 1.5)
            canvas.path(_PENCILLED[entry], ink=PENCIL, width=3)
