"""The foot of a reveal: what each player gained and lost, and what else there is to tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from cogs.mouches.pictures import props
from cogs.mouches.pictures.collage import WIDTH, put, wrapped, write
from cogs.mouches.pictures.inks import CREAM, GOLD, GREEN, INK, NIGHT, RED, WHITE

_LINE, _MARGIN, _SIZE = 44, 8, 32


@dataclass(frozen=True)
class Entry:
    text: str
    gain: bool
    # Whether it counts flies, rather than points.
    flies: bool = True


Column = tuple[int, Sequence[Entry]]


def draw(columns: Sequence[Column], width: int, captions: Sequence[str]) -> Image.Image:
    """Each column is its middle, with the entries that go there."""
    lines = [line for text in captions for line in wrapped(text, _SIZE, WIDTH - 32, "bold")]
    split = _height(max(len(entries) for _, entries in columns))
    picture = Image.new("RGB", (WIDTH, split + _height(len(lines))), NIGHT)
    picture.paste(CREAM, (0, 0, WIDTH, split))
    for x, entries in columns:
        for index, entry in enumerate(entries):
            _entry(picture, entry, x, _middle(index), min(width // 2 - 4, 110))
    for index, line in enumerate(lines):
        write(picture, line, WIDTH // 2, split + _middle(index), _SIZE, WHITE, WIDTH - 32, "bold")
    return picture


def _entry(picture: Image.Image, entry: Entry, x: int, y: int, half: int) -> None:
    if entry.flies:
        put(picture, props.insect("happy", "fly", 40, 0), x - half + 20, y)
        write(picture, entry.text, x + 20, y, _SIZE, GREEN if entry.gain else INK, 2 * half - 42)
    else:
        picture.paste(GOLD if entry.gain else RED, (x - half, y - 21, x + half, y + 21))
        write(picture, entry.text, x, y, 36, INK if entry.gain else WHITE, 2 * half - 8)


def _height(lines: int) -> int:
    return lines and _LINE * lines + 2 * _MARGIN


def _middle(index: int) -> int:
    return _MARGIN + _LINE * index + _LINE // 2
