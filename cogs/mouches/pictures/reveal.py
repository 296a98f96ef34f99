"""The fists as they open: the total over a tape measure, and a thread from it to each call."""

import math
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

from cogs.drawing.canvas import Canvas
from cogs.mouches.pictures import ledger, props
from cogs.mouches.pictures.cards import miniature
from cogs.mouches.pictures.collage import WIDTH, finished, put, write
from cogs.mouches.pictures.fly import Mood, Who
from cogs.mouches.pictures.inks import CREAM, GOLD, INK, LILAC, NIGHT, POISON, SLEEVES, WHITE
from engine.mouches.cards import Card
from engine.mouches.rounds import Fist

# Above the ledger.
HEIGHT = 612
_GLOVES = ("#a9cff7", "#ffb877", "#a8e0b4", "#dabcf5", "#9fe0e3")
_STAMPS = 88
_MIDDLE = WIDTH // 2
_TAPE_TOP, _TAPE_BOTTOM = 176, 226
_CALLS_Y, _PALM_Y, _CUFF_Y = 304, 462, 552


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
    entries: tuple[ledger.Entry, ...] = ()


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
    picture = _backdrop().copy()
    # From the lowest call to the highest, so that no two threads cross.
    arms = sorted(showdown.arms, key=lambda arm: arm.call)
    width = min(WIDTH // len(arms), 260)
    columns = [_MIDDLE + width * (2 * place + 1 - len(arms)) // 2 for place in range(len(arms))]
    _tape(picture, showdown.total, arms, columns)
    _headline(picture, showdown)
    for arm, x in zip(arms, columns, strict=True):
        _arm(picture, arm, x, width)
    entries = [(x, arm.entries) for arm, x in zip(arms, columns, strict=True)]
    foot = ledger.draw(entries, width, showdown.captions)
    stamps = _STAMPS if any(arm.claim for arm in arms) else 0
    whole = Image.new("RGB", (WIDTH, HEIGHT + stamps + foot.height), CREAM)
    whole.paste(picture)
    whole.paste(foot, (0, HEIGHT + stamps))
    for arm, x in zip(arms, columns, strict=True):
        if arm.claim:
            put(whole, props.verdict(*arm.claim), x, HEIGHT + stamps // 2)
    return finished(whole)


@cache
def _backdrop() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, CREAM, fineness=1)
    canvas.box((0, 0, WIDTH, _TAPE_TOP), NIGHT)
    canvas.box((-4, _TAPE_TOP, WIDTH + 4, _TAPE_BOTTOM), "#ffe58f", INK, 3)
    return canvas.finish()


def _headline(picture: Image.Image, showdown: Showdown) -> None:
    put(picture, miniature(showdown.card), 96, 88)
    words = showdown.card_name.split(maxsplit=1)
    for index, line in enumerate(words):
        y = 106 + 17 * (2 * index + 1 - len(words))
        write(picture, line, 238, y, 28, CREAM, 144, "bold")
    put(picture, props.burst(any(arm.closest for arm in showdown.arms)), _MIDDLE, 96)
    write(picture, showdown.total_word, _MIDDLE, 46, 26, INK)
    write(picture, str(showdown.total), _MIDDLE, 100, 84, INK)
    name, deed, reason = showdown.verdict
    write(picture, name, 640, 46, 50, GOLD, 296)
    write(picture, deed, 640, 97, 36, WHITE, 296)
    write(picture, reason, 640, 140, 32, LILAC, 296, "italic")


def _tape(picture: Image.Image, total: int, arms: list[Arm], columns: list[int]) -> None:
    reach = max(3, *(abs(arm.call - total) for arm in arms))
    step = (_MIDDLE - 36) / reach
    every = math.ceil(46 / step)
    picture.paste(INK, (_MIDDLE - 22, _TAPE_TOP, _MIDDLE + 22, _TAPE_BOTTOM))
    for value in range(max(0, total - reach - 1), total + reach + 2):
        x = round(_MIDDLE + (value - total) * step)
        picture.paste(INK, (x - 1, _TAPE_BOTTOM - 9, x + 2, _TAPE_BOTTOM))
        if abs(value - total) <= reach and (value - total) % every == 0:
            write(picture, str(value), x, _TAPE_TOP + 22, 28, GOLD if value == total else INK)

    # The threads are the only shapes drawn afresh, so they get a cheap smoothing of their own.
    strip = (0, _TAPE_BOTTOM + 2, WIDTH, _CALLS_Y - 30)
    threads = Image.new("RGB", (WIDTH * 2, (strip[3] - strip[1]) * 2), CREAM)
    pen = ImageDraw.Draw(threads)
    for arm, x in sorted(zip(arms, columns, strict=True), key=lambda it: it[0].closest):
        pin = 2 * (_MIDDLE + (arm.call - total) * step)
        shares = (point / 20 for point in range(21))
        curve = [(pin + (2 * x - pin) * t * t * (3 - 2 * t), t * threads.height) for t in shares]
        pen.line(curve, SLEEVES[arm.seat], 14 if arm.closest else 8, "curve")
        pen.ellipse((pin - 16, -16, pin + 16, 16), SLEEVES[arm.seat])
    picture.paste(threads.reduce(2), strip)


def _arm(picture: Image.Image, arm: Arm, x: int, width: int) -> None:
    sleeve = SLEEVES[arm.seat]
    put(picture, props.bubble(sleeve, arm.closest), x, _CALLS_Y)
    write(picture, str(arm.call), x, _CALLS_Y, 56, INK)

    if arm.sprayed:
        put(picture, props.fumes(), x, _PALM_Y - 26)
    cloth = POISON if arm.sprayed else _GLOVES[arm.seat]
    put(picture, props.glove(cloth, closed=arm.fist is None), x, _PALM_Y)
    half = min(width // 2 - 4, 110)
    picture.paste(INK, (x - half, _CUFF_Y, x + half, HEIGHT))
    picture.paste(sleeve, (x - half + 4, _CUFF_Y + 4, x + half - 4, HEIGHT))
    write(picture, arm.name, x, _CUFF_Y + 32, 38, WHITE, 2 * half - 16)

    if arm.sprayed:
        put(picture, props.spray_can(), x + 50, _PALM_Y - 72)
    if arm.fist is None:
        return
    _swarm(picture, arm, arm.fist, x)
    corner = (x - 46, _CUFF_Y - 24)
    put(picture, props.token(POISON if arm.sprayed else INK, struck=arm.sprayed), *corner)
    write(picture, str(arm.fist.size - arm.whistled), *corner, 36, INK if arm.sprayed else WHITE)


def _swarm(picture: Image.Image, arm: Arm, fist: Fist, x: int) -> None:
    mood: Mood = "dead" if arm.sprayed else "blissful" if arm.closest else "happy"
    swarm: list[Who] = ["fly"] * fist.flies
    if fist.mireille and not arm.whistled:
        swarm.append("mireille")
    if not swarm:
        put(picture, props.innocence(triumphant=arm.closest), x + 2, _PALM_Y + 20)
    size = 104 if len(swarm) == 1 else 78 if len(swarm) < 4 else 60 if len(swarm) < 8 else 42
    for index, (who, (dx, dy)) in enumerate(zip(swarm, perches(len(swarm)), strict=True)):
        turn = (-14, 12, -4)[index % 3]
        put(picture, props.insect(mood, who, size, turn), x + dx, _PALM_Y + dy)
    if arm.whistled:
        put(picture, props.tune(), x - 40, _PALM_Y - 84)
        put(picture, props.insect("blissful", "mireille", 72, 24), x + 40, _PALM_Y - 84)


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
