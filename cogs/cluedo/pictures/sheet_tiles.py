"""The pieces of the detective's sheet. Each is drawn once; a sheet is their bytes end to end."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.paints import PALETTE
from cogs.drawing.canvas import Canvas, arc
from cogs.drawing.fonts import face_for, font, lettering
from engine.cluedo.notebook import Entry

# Rows of pixels, as indices in the palette.
Tile = tuple[bytes, ...]
# The number of a clue, and the colour of its seat.
Disc = tuple[int, str]

ROW = 30
_HEAD_SIZE, _SMALLEST_HEAD, _SLANT = 26, 22, 55
_SLANTED_LENGTH = 62
PENCIL = p.CRIMSON
_TICK = "M-7 0L-2 6 7 -6"
_PENCILLED = {
    "yes": "M-8 0Q-4 3 -3 8Q1 -3 9 -9",
    "no": "M-7 -7Q0 -1 7 8M8 -8Q-1 -1 -6 8",
    "maybe": "M-5 -5Q-4 -10 1 -10Q8 -8 4 -3Q0 0 0 3M0 8L0 9",
}


def joined(strips: Iterable[Sequence[Tile]]) -> Image.Image:
    """Strips laid one under another, each made of tiles side by side."""
    rows = [b"".join(pieces) for strip in strips for pieces in zip(*strip, strict=True)]
    image = Image.frombytes("P", (len(rows[0]), len(rows)), b"".join(rows))
    image.putpalette(PALETTE.levels)
    return image


def tile(image: Image.Image) -> Tile:
    pixels = PALETTE.indexed(image).tobytes()
    return tuple(pixels[at : at + image.width] for at in range(0, len(pixels), image.width))


def trimmed(cell: Tile) -> Tile:
    """Without its top line of pixels, and the one above its rule."""
    return (*cell[1:-2], cell[-1])


def _ruled(image: Image.Image, *, left: bool = True) -> Tile:
    image.paste(p.SAND, (0, ROW - 1, image.width, ROW))
    if left:
        image.paste(p.STONE, (0, 0, 1, ROW))
    return tile(image)


def _write(image: Image.Image, left: int, line: Image.Image, ink: str) -> None:
    """In three shades, which is smooth enough on a phone and makes a much smaller PNG."""
    shades = line.point(lambda level: (level + 64) // 128 * 255 // 2)
    image.paste(ink, (left, (ROW - line.height - 1) // 2), shades)


@lru_cache(maxsize=4)
def rule(width: int, height: int = 4) -> Tile:
    return tile(Image.new("RGB", (width, height), p.WALNUT))


@lru_cache(maxsize=64)
def heading(
    title: str, about: str, columns: tuple[tuple[str, str], ...], widths: tuple[int, int, int]
) -> Tile:
    """`columns` are names and colours. `widths` are of the names, the envelope and one column."""
    names, envelope, column = widths
    upright = all(_length(head, _SMALLEST_HEAD) <= column - 6 for head, _ in columns)
    height = 58 if upright else 84
    canvas = Canvas(names + envelope + column * len(columns), height, p.WALNUT, oversampling=2)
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
            mask = lettering(as_head(head), "black", _SMALLEST_HEAD)
            mask = mask.rotate(_SLANT, Image.Resampling.BICUBIC, expand=True)
            mask = mask.crop(mask.getbbox())
        x = min(left + (column - mask.width) // 2, image.width - mask.width - 1)
        image.paste(p.CREAM, (x, height - 12 - mask.height), mask)
    return tile(image)


@lru_cache(maxsize=1024)
def as_head(text: str) -> str:
    """What is left of a name at the head of the narrowest column: cut, since it cannot shrink."""
    while _length(text, _SMALLEST_HEAD) > _SLANTED_LENGTH:
        text = text.removesuffix(".")[:-1].rstrip() + "."
    return text


def _length(text: str, size: int) -> float:
    return font(face_for(text, "black"), size).getlength(text)


@lru_cache(maxsize=256)
def name(text: str, pawn: str | None, strike: str | None, width: int, ground: str) -> Tile:
    canvas = Canvas(width, ROW, ground, oversampling=2)
    left = 34 if pawn else 10
    if pawn:
        canvas.oval(18, ROW / 2 - 1, 8, pawn, p.INK, 1.5)
    image, line = canvas.finish(), lettering(text, "serif", 25, width - left - 6)
    _write(image, left, line, p.SLATE if strike == p.SLATE else p.INK)
    if strike:
        image.paste(strike, (left - 3, ROW // 2, left + line.width + 3, ROW // 2 + 2))
    return _ruled(image, left=False)


@lru_cache(maxsize=64)
def remark(text: str, width: int, ground: str) -> Tile:
    image = Image.new("RGB", (width, ROW), ground)
    _write(image, 14, lettering(text, "serif-italic", 24), p.FERN)
    return _ruled(image)


@lru_cache(maxsize=128)
def finding(entry: Entry, text: str, place: int, edges: tuple[int, ...], ground: str) -> Tile:
    """A row with a tick in one of the columns between these edges, and a word beside it."""
    image = Image.new("RGB", (edges[-1], ROW), ground)
    left, right = edges[place : place + 2]
    image.paste(_entry(entry, (), right - left, ground), (left, 0))
    line, middle = lettering(text, "serif-italic", 24), (left + right) // 2
    start = middle + 22 if middle + 22 + line.width < image.width else middle - 22 - line.width
    for edge in edges[:-1]:
        if not start - 4 < edge < start + line.width + 4:
            image.paste(p.STONE, (edge, 0, edge + 1, ROW))
    _write(image, start, line, p.FERN if entry == "seen-has" else p.NAVY)
    return _ruled(image)


@lru_cache(maxsize=1024)
def cell(entry: Entry, clues: tuple[Disc, ...], width: int, ground: str) -> Tile:
    """An entry, and the clues that may be about this card."""
    return _ruled(_entry(entry, clues, width, ground))


def _entry(entry: Entry, clues: tuple[Disc, ...], width: int, ground: str) -> Image.Image:
    canvas = Canvas(width, ROW, ground)
    signs: list[Callable[[], None]] = [partial(_sign, canvas, entry)] if entry != "blank" else []
    signs += (partial(_disc, canvas, str(number), colour) for number, colour in clues)
    # What does not fit is squeezed, and then left to a "+".
    room = max(2, width // 17)
    if len(signs) > room:
        signs[room - 1 :] = [partial(_disc, canvas, "+", clues[-1][1])]
    step = min(28, (width - 4) / max(1, len(signs)))
    for place, sign in enumerate(signs):
        x = width / 2 + (place - (len(signs) - 1) / 2) * step
        with canvas.at(x, ROW / 2 - 0.5, min(0.94, step / 25)):
            sign()
    return canvas.finish()


@lru_cache(maxsize=1024)
def odds(
    percent: int, mark: Entry, about: bool, width: int, bar: str = p.GOLD, ground: str = p.CREAM
) -> Tile:
    """A bar as long as the chance, under its figure."""
    canvas = Canvas(width, ROW, ground, oversampling=2)
    canvas.box((0, 3, 1 + max(2, (width - 1) * percent / 100), ROW - 5), bar)
    marked = mark != "blank"
    if marked:
        with canvas.at(14, ROW / 2, 0.8):
            _sign(canvas, mark)
    text = f"{'~' * about}{percent}{'%' * (width >= 55)}"
    image, line = canvas.finish(), lettering(text, "bold", 23, width - 7 - 22 * marked)
    _write(image, width - 5 - line.width, line, p.INK)
    return _ruled(image)


@lru_cache(maxsize=64)
def footnote(number: int, text: str, colour: str, width: int) -> Tile:
    canvas = Canvas(40, ROW, p.CREAM)
    with canvas.at(20, ROW / 2):
        _disc(canvas, str(number), colour)
    image = Image.new("RGB", (width, ROW), p.CREAM)
    image.paste(canvas.finish())
    _write(image, 40, lettering(text, "serif", 24, width - 48), p.INK)
    return tile(image)


def _disc(canvas: Canvas, label: str, colour: str) -> None:
    canvas.oval(0, 0, 12, colour, p.INK, 1.5)
    canvas.text(0, 7.5, label, 21, p.INK, "black", anchor="ms", within=21)


def _sign(canvas: Canvas, entry: Entry) -> None:
    """Around the origin, a tick for "has it" or a cross for "has not": in solid ink if it was
    seen, in blue dots if it was deduced, and pencilled on a slip of paper if it is one's own mark.
    """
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
