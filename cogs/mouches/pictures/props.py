"""The pieces of the pictures, each drawn once as a sprite to be pasted around its centre."""

from functools import cache
from pathlib import Path

from cogs.drawing.canvas import Sketch, render_svg, starburst
from cogs.drawing.palette import Sprite
from cogs.mouches.pictures.collage import to_pixels, to_sprite
from cogs.mouches.pictures.fly import Mood, Who, fly
from cogs.mouches.pictures.inks import CREAM, GOLD, GREEN, INK, NIGHT, RED, WHITE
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
def glove(cloth: str, closed: bool) -> Sprite:
    canvas = Sketch(170, 210)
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
    return to_sprite(canvas.finish(), 170)


@cache
def innocence(triumphant: bool) -> Sprite:
    """The face of a palm with nothing in it."""
    canvas = Sketch(90, 80)
    with canvas.at(45, 40):
        if triumphant:
            canvas.path("M -27 -10 Q -17 -28 -7 -10 M 7 -10 Q 17 -28 27 -10", ink=INK, width=5)
            canvas.path("M -22 4 L 22 4 C 18 36 -18 36 -22 4 Z", RED, INK, 4)
        else:
            for x in (-15, 15):
                canvas.oval(x, -14, (11, 13), WHITE, INK, 3.5)
                canvas.oval(x + 4, -18, 5.5, INK)
            canvas.path("M -10 16 Q 8 22 20 8", ink=INK, width=4.5)
    return to_sprite(canvas.finish(), 90)


@cache
def insect(mood: Mood, who: Who, size: int, turn: int, ground: str = CREAM) -> Sprite:
    """A fly that is about `size` across."""
    side = size * 5 // 4
    canvas = Sketch(side, side)
    with canvas.at(side / 2, side / 2, size / 96, turn):
        fly(canvas, mood, who, gaze=turn / 20 if abs(turn) < 20 else 0)
    return to_sprite(canvas.finish(), side, ground)


@cache
def fumes() -> Sprite:
    canvas = Sketch(180, 160)
    with canvas.at(90, 80, 1.12):
        cloud(canvas)
    return to_sprite(canvas.finish(), 180)


@cache
def spray_can(scale: float = 0.32) -> Sprite:
    canvas = Sketch(80, 90)
    with canvas.at(40, 48, scale, -24, flip=True):
        can(canvas)
    return to_sprite(canvas.finish(), 80)


@cache
def tune() -> Sprite:
    canvas = Sketch(60, 70)
    for x, y, scale in ((16, 44, 0.9), (42, 24, 0.75)):
        with canvas.at(x, y, scale, 10):
            note(canvas)
    return to_sprite(canvas.finish(), 60)


def _art(file: str, width: int) -> Sprite:
    return to_sprite(render_svg(_ART / file, 2 * to_pixels(width)), width)


@cache
def whistle() -> Sprite:
    return _art("whistle.svg", 42)


@cache
def cobweb() -> Sprite:
    return _art("cobweb.svg", 54)


@cache
def off_hand() -> Sprite:
    return _art("off-hand.svg", 56)


@cache
def verdict(word: str, claim: str, lied: bool) -> Sprite:
    """The rubber stamp on a claim."""
    canvas = Sketch(168, 100)
    with canvas.at(84, 50):
        canvas.box((-78, -39, 78, 39), WHITE)
        canvas.box((-74, -35, 74, 35), RED if lied else GREEN)
        canvas.text(0, -17, word, 32, WHITE, within=140)
        canvas.text(0, 16, claim, 28, WHITE, "bold", within=140)
    return to_sprite(canvas.finish().rotate(7 if lied else -4), 168)


@cache
def bubble(rim: str, crowned: bool) -> Sprite:
    """What a call is written in."""
    canvas = Sketch(150, 140)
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
    return to_sprite(canvas.finish(), 150)


@cache
def token(number: int, fill: str, struck: bool = False) -> Sprite:
    """The size of a fist, or a place in the final scores."""
    canvas = Sketch(64, 64)
    canvas.oval(32, 32, 27, fill, INK, 4)
    if struck:
        canvas.line([(9, 52), (55, 12)], RED, 4)
    canvas.text(32, 44, str(number), 36, WHITE if fill == INK else INK, anchor="ms")
    return to_sprite(canvas.finish(), 64)


@cache
def burst(settled: bool) -> Sprite:
    """What the total is written on. It points down, at the tape."""
    canvas = Sketch(200, 190)
    with canvas.at(100, 85):
        canvas.polygon([(-22, 56), (22, 56), (0, 94)], INK)
        with canvas.at(0, 0, turn=12):
            canvas.polygon(starburst(0, 0, 67, 80, 15), GOLD if settled else WHITE, INK, 5)
    return to_sprite(canvas.finish(), 200, NIGHT)
