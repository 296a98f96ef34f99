"""The foot of a reveal: what each player gained and lost, and what else there is to tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.mouches.pictures import props
from cogs.mouches.pictures.collage import WIDTH, Collage, wrapped
from cogs.mouches.pictures.inks import GOLD, GREEN, INK, NIGHT, RED, WHITE

_LINE, _MARGIN, _SIZE = 44, 8, 32


@dataclass(frozen=True)
class Entry:
    text: str
    gain: bool
    # Whether it counts flies, rather than points.
    flies: bool = True


Column = tuple[int, Sequence[Entry]]


class Ledger:
    def __init__(self, columns: Sequence[Column], width: int, captions: Sequence[str]) -> None:
        """Each column is its middle, with the entries that go there."""
        self._columns, self._half = columns, min(width // 2 - 4, 110)
        self._lines = [it for text in captions for it in wrapped(text, _SIZE, WIDTH - 32, "bold")]
        self._split = _height(max(len(entries) for _, entries in columns))
        self.height = self._split + _height(len(self._lines))

    def draw(self, picture: Collage, top: int) -> None:
        for x, entries in self._columns:
            for index, entry in enumerate(entries):
                _entry(picture, entry, x, top + _middle(index), self._half)
        split = top + self._split
        picture.fill(NIGHT, (0, split, WIDTH, top + self.height))
        for index, line in enumerate(self._lines):
            y = split + _middle(index)
            picture.write(line, WIDTH // 2, y, _SIZE, WHITE, WIDTH - 32, "bold")


def _entry(picture: Collage, entry: Entry, x: int, y: int, half: int) -> None:
    if entry.flies:
        picture.put(props.insect("happy", "fly", 40, 0), x - half + 20, y)
        picture.write(entry.text, x + 20, y, _SIZE, GREEN if entry.gain else INK, 2 * half - 42)
    else:
        picture.fill(GOLD if entry.gain else RED, (x - half, y - 21, x + half, y + 21))
        picture.write(entry.text, x, y, 36, INK if entry.gain else WHITE, 2 * half - 8)


def _height(lines: int) -> int:
    return lines and _LINE * lines + 2 * _MARGIN


def _middle(index: int) -> int:
    return _MARGIN + _LINE * index + _LINE // 2
