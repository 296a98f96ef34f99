"""The pieces of the pictures, each drawn once as a sprite to be pasted around its centre."""

from functools import cache
from pathlib import Path

from PIL import Image

from cogs.drawing.canvas import Canvas
from cogs.drawing.outlines import starburst
from cogs.drawing.svg import rendered
from cogs.mouches.pictures.collage import write
from cogs.mouches.pictures.fly import Mood, Who, fly
from cogs.mouches.pictures.inks import GOLD, GREEN, INK, RED, WHITE
from cogs.mouches.pictures.specials import can, cloud, note

_ART = Path(__file__).parent / "art"
_FINGERS = (
    ((-34, 0), (-47, -58)),
    ((-12, -6), (-17, -76)),
    ((12, -6), (15, -78)),
    ((32, 0), (44, -62)),
    ((30, 44), (62, 8)),
)


@cache
def glove(cloth: str, closed: bool) -> Image.Image:
    canvas = Canvas(170, 210)
    with canvas.at(85, 105):
        fingers = [((x, 0), (x, -26)) for x in (-36, -12, 12, 36)] if closed else _FINGERS
        for colour, rim in ((INK, 4), (cloth, 0)):
            for finger in fingers:
                canvas.line(finger, colour, 25 + rim * 2)
            canvas.oval(0, 22, (52 + rim, 54 + rim), colour)
        if closed:
            canvas.path("M -24 -32 L -24 6 M 0 -34 L 0 6 M 24 -32 L 24 6", ink=INK, width=3.5)
            canvas.path("M 50 10 L -6 10 C -24 12 -22 34 -4 35 L 22 38", cloth, INK, 4)
        canvas.box((-42, 68, 42, 92), WHITE, INK, 4, 11)
    return canvas.finish()


@cache
def innocence(triumphant: bool) -> Image.Image:
    """The face of a palm with nothing in it."""
    canvas = Canvas(90, 80, fineness=4)
    with canvas.at(45, 40):
        if triumphant:
            canvas.path("M -27 -10 Q -17 -28 -7 -10 M 7 -10 Q 17 -28 27 -10", ink=INK, width=5)
            canvas.path("M -22 4 L 22 4 C 18 36 -18 36 -22 4 Z", RED, INK, 4)
        else:
            for x in (-15, 15):
                canvas.oval(x, -14, (11, 13), WHITE, INK, 3.5)
                canvas.oval(x + 4, -18, 5.5, INK)
            canvas.path("M -10 16 Q 8 22 20 8", ink=INK, width=4.5)
    return canvas.finish()


@cache
def insect(mood: Mood, who: Who, size: int, turn: int) -> Image.Image:
    """A fly that is about `size` across."""
    side = size * 5 // 4
    canvas = Canvas(side, side, fineness=4)
    with canvas.at(side / 2, side / 2, size / 96, turn):
        fly(canvas, mood, who, gaze=turn / 20 if abs(turn) < 20 else 0)
    return canvas.finish()


@cache
def fumes() -> Image.Image:
    canvas = Canvas(180, 160)
    with canvas.at(90, 80, 1.12):
        cloud(canvas)
    return canvas.finish()


@cache
def spray_can(scale: float = 0.32) -> Image.Image:
    canvas = Canvas(80, 90)
    with canvas.at(40, 48, scale, -24, flip=True):
        can(canvas)
    return canvas.finish()


@cache
def tune() -> Image.Image:
    canvas = Canvas(60, 70)
    for x, y, scale in ((16, 44, 0.9), (42, 24, 0.75)):
        with canvas.at(x, y, scale, 10):
            note(canvas)
    return canvas.finish()


def whistle() -> Image.Image:
    return rendered(_ART / "whistle.svg", 42)


def cobweb() -> Image.Image:
    return rendered(_ART / "cobweb.svg", 54)


def off_hand() -> Image.Image:
    return rendered(_ART / "off-hand.svg", 56)


@cache
def verdict(word: str, claim: str, lied: bool) -> Image.Image:
    """The rubber stamp on a claim."""
    sprite = Image.new("RGBA", (156, 78), WHITE)
    sprite.paste(RED if lied else GREEN, (4, 4, 152, 74))
    write(sprite, word, 78, 23, 32, WHITE, 140)
    write(sprite, claim, 78, 56, 28, WHITE, 140, "bold")
    return sprite.rotate(7 if lied else -4, Image.Resampling.BICUBIC, expand=True)


@cache
def bubble(rim: str, crowned: bool) -> Image.Image:
    """What a call is written in."""
    canvas = Canvas(150, 140)
    with canvas.at(75, 70):
        shape = (
            "M -26 -36 L 26 -36 Q 52 -36 52 -10 L 52 10 Q 52 36 26 36 L 12 36 L -4 54 L -8 36"
            " L -26 36 Q -52 36 -52 10 L -52 -10 Q -52 -36 -26 -36 Z"
        )
        canvas.path(shape, GOLD if crowned else WHITE, INK if crowned else rim, 6)
        if crowned:
            with canvas.at(-42, -32, 1.15, -26):
                crown = "M -17 4 L -22 -22 L -9 -11 L 0 -28 L 9 -11 L 22 -22 L 17 4 Z"
                canvas.path(crown, GOLD, INK, 3.5)
                canvas.oval(0, -5, 4, RED)
    return canvas.finish()


@cache
def token(fill: str, struck: bool = False) -> Image.Image:
    """What the size of a fist is written on."""
    canvas = Canvas(64, 64)
    canvas.oval(32, 32, 27, fill, INK, 4)
    if struck:
        canvas.line([(9, 52), (55, 12)], RED, 4)
    return canvas.finish()


@cache
def burst(settled: bool) -> Image.Image:
    """What the total is written on. It points down, at the tape."""
    canvas = Canvas(200, 190)
    with canvas.at(100, 85):
        canvas.polygon([(-22, 56), (22, 56), (0, 94)], INK)
        with canvas.at(0, 0, turn=12):
            canvas.polygon(starburst(0, 0, 67, 80, 15), GOLD if settled else WHITE, INK, 5)
    return canvas.finish()
