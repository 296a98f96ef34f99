"""The fists as they open: the total over a tape measure, and a thread from it to each call."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from cogs.mouches.pictures import props
from cogs.mouches.pictures.cards import miniature
from cogs.mouches.pictures.collage import SENT_WIDTH, WIDTH, Collage, to_pixels, to_sprite, wrapped
from cogs.mouches.pictures.fly import Mood, Who
from cogs.mouches.pictures.inks import (
    CREAM,
    GLOVES,
    GOLD,
    GREEN,
    INK,
    LILAC,
    NIGHT,
    PALETTE,
    POISON,
    RED,
    SLEEVES,
    TAPE,
    WHITE,
)
from engine.mouches.cards import Card
from engine.mouches.rounds import Fist

# Above the ledger.
HEIGHT = 612
_STAMPS = 88
_MIDDLE = WIDTH // 2
_TAPE_TOP, _TAPE_BOTTOM = 176, 226
_CALLS_Y, _PALM_Y, _CUFF_Y = 304, 462, 552
# Of the ledger.
_LINE, _MARGIN, _SIZE = 44, 8, 36


@dataclass(frozen=True)
class Entry:
    text: str
    gain: bool
    # Whether it counts flies, rather than points.
    flies: bool = True


Column = tuple[int, Sequence[Entry]]


class _Ledger:
    """The foot of a reveal: what each player gained and lost, and what else there is to tell."""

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


@dataclass(frozen=True)
class Arm:
    seat: int
    name: str
    call: int
    # None while it stays closed.
    fist: Fist | None
    sprayed: bool
    whistled: bool
    closest: bool
    # The stamp on their claim: its verdict, what they said, and whether that was a lie.
    claim: tuple[str, str, bool] | None = None
    entries: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Showdown:
    card: Card
    total: int
    arms: tuple[Arm, ...]
    # The word over the total, the card's name, and the three lines that tell the result.
    total_word: str
    card_name: str
    verdict: tuple[str, str, str]
    captions: tuple[str, ...] = ()


def draw(showdown: Showdown) -> bytes:
    # From the lowest call to the highest, so that no two threads cross.
    arms = sorted(showdown.arms, key=lambda arm: arm.call)
    width = min(WIDTH // len(arms), 260)
    columns = [_MIDDLE + width * (2 * place + 1 - len(arms)) // 2 for place in range(len(arms))]
    entries = [(x, arm.entries) for arm, x in zip(arms, columns, strict=True)]
    foot = _Ledger(entries, width, showdown.captions)
    stamps = _STAMPS if any(arm.claim for arm in arms) else 0
    picture = Collage(HEIGHT + stamps + foot.height, CREAM)
    picture.fill(NIGHT, (0, 0, WIDTH, _TAPE_TOP))
    _tape(picture, showdown.total, arms, columns)
    _headline(picture, showdown)
    foot.draw(picture, HEIGHT + stamps)
    for arm, x in zip(arms, columns, strict=True):
        _arm(picture, arm, x, width)
        if arm.claim:
            picture.put(props.verdict(*arm.claim), x, HEIGHT + stamps // 2)
    return picture.png()


def _headline(picture: Collage, showdown: Showdown) -> None:
    picture.put(miniature(showdown.card, 176), 96, 88)
    words = showdown.card_name.split(maxsplit=1)
    for index, line in enumerate(words):
        y = 106 + 17 * (2 * index + 1 - len(words))
        picture.write(line, 238, y, 28, CREAM, 144, "bold")
    picture.put(props.burst(any(arm.closest for arm in showdown.arms)), _MIDDLE, 96)
    picture.write(showdown.total_word, _MIDDLE, 46, 26, INK)
    picture.write(str(showdown.total), _MIDDLE, 100, 84, INK)
    name, deed, reason = showdown.verdict
    picture.write(name, 640, 46, 50, GOLD, 296)
    picture.write(deed, 640, 97, 36, WHITE, 296)
    picture.write(reason, 640, 140, 32, LILAC, 296, "italic")


def _tape(picture: Collage, total: int, arms: list[Arm], columns: list[int]) -> None:
    reach = max(3, *(abs(arm.call - total) for arm in arms))
    step = (_MIDDLE - 36) / reach
    every = math.ceil(46 / step)
    picture.fill(INK, (0, _TAPE_TOP - 1, WIDTH, _TAPE_BOTTOM + 2))
    picture.fill(TAPE, (0, _TAPE_TOP + 2, WIDTH, _TAPE_BOTTOM - 1))
    picture.fill(INK, (_MIDDLE - 22, _TAPE_TOP, _MIDDLE + 22, _TAPE_BOTTOM))
    for value in range(max(0, total - reach - 1), total + reach + 2):
        x = round(_MIDDLE + (value - total) * step)
        picture.fill(INK, (x - 1, _TAPE_BOTTOM - 9, x + 2, _TAPE_BOTTOM))
        if abs(value - total) <= reach and (value - total) % every == 0:
            picture.write(str(value), x, _TAPE_TOP + 22, 28, GOLD if value == total else INK)

    # The threads are the only shapes drawn afresh, so they are drawn straight in the palette.
    top, bottom, zoom = _TAPE_BOTTOM + 2, _CALLS_Y - 28, 2 * SENT_WIDTH / WIDTH
    threads = Image.new("P", (2 * SENT_WIDTH, 2 * to_pixels(bottom - top)), PALETTE.index(CREAM))
    pen = ImageDraw.Draw(threads)
    for arm, x in sorted(zip(arms, columns, strict=True), key=lambda it: it[0].closest):
        pin, ink = zoom * (_MIDDLE + (arm.call - total) * step), PALETTE.index(SLEEVES[arm.seat])
        shares = (point / 20 for point in range(21))
        curve = [(pin + (zoom * x - pin) * t * t * (3 - 2 * t), t * threads.height) for t in shares]
        pen.line(curve, ink, 10 if arm.closest else 6)
        pen.ellipse((pin - 11, -11, pin + 11, 11), ink)
    picture.put(to_sprite(threads, WIDTH), _MIDDLE, (top + bottom) / 2)


def _arm(picture: Collage, arm: Arm, x: int, width: int) -> None:
    sleeve = SLEEVES[arm.seat]
    picture.put(props.bubble(sleeve, arm.closest), x, _CALLS_Y)
    picture.write(str(arm.call), x, _CALLS_Y, 56, INK)

    if arm.sprayed:
        picture.put(props.fumes(), x, _PALM_Y - 26)
    cloth = POISON if arm.sprayed else GLOVES[arm.seat]
    picture.put(props.glove(cloth, closed=arm.fist is None), x, _PALM_Y)
    half = min(width // 2 - 4, 110)
    picture.fill(INK, (x - half, _CUFF_Y, x + half, HEIGHT))
    picture.fill(sleeve, (x - half + 4, _CUFF_Y + 4, x + half - 4, HEIGHT))
    picture.write(arm.name, x, _CUFF_Y + 32, 38, WHITE, 2 * half - 16)

    if arm.sprayed:
        picture.put(props.spray_can(), x + 50, _PALM_Y - 72)
    if arm.fist is None:
        return
    _swarm(picture, arm, arm.fist, x)
    size = props.token(arm.fist.size - arm.whistled, POISON if arm.sprayed else INK, arm.sprayed)
    picture.put(size, x - 46, _CUFF_Y - 24)


def _swarm(picture: Collage, arm: Arm, fist: Fist, x: int) -> None:
    mood: Mood = "dead" if arm.sprayed else "blissful" if arm.closest else "happy"
    swarm: list[Who] = ["fly"] * fist.flies
    if fist.mireille and not arm.whistled:
        swarm.append("mireille")
    if not swarm:
        picture.put(props.innocence(triumphant=arm.closest), x + 2, _PALM_Y + 20)
    size = 104 if len(swarm) == 1 else 78 if len(swarm) < 4 else 60 if len(swarm) < 8 else 42
    for index, (who, (dx, dy)) in enumerate(zip(swarm, perches(len(swarm)), strict=True)):
        turn = (-14, 12, -4)[index % 3]
        picture.put(props.insect(mood, who, size, turn), x + dx, _PALM_Y + dy)
    if arm.whistled:
        picture.put(props.tune(), x - 40, _PALM_Y - 84)
        picture.put(props.insect("blissful", "mireille", 72, 24), x + 40, _PALM_Y - 84)


def perches(count: int) -> list[tuple[int, int]]:
    """Where flies sit on a palm, row by row from the back, so that each can be counted."""
    if count == 2:
        return [(-20, -30), (22, 22)]
    rows = 1 if count < 2 else 2 if count < 5 else 3 if count < 13 else 5
    across, down = (58, 50) if count < 5 else (48, 43) if count < 8 else (30, 100 // rows)
    spots: list[tuple[int, int]] = []
    for row in range(rows):
        # The odd ones go to the middle row first.
        here = count // rows + ((row - 1) % rows < count % rows)
        y = round(down * (row - (rows - 1) / 2)) + (8 if count < 2 else -6)
        spots += ((round(across * (seat - (here - 1) / 2)), y) for seat in range(here))
    return spots
