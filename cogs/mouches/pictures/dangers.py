"""The three cards to give away. Each drawing is about 280 across, around the origin."""

import cmath
import math

from cogs.drawing.canvas import Canvas, starburst
from cogs.mouches.pictures.fly import placed
from cogs.mouches.pictures.inks import CREAM, GOLD, INK, RED, WHITE

_GLUE = "#ffc53d"
_SPIDER = "#5b3a86"


def swatter(canvas: Canvas) -> None:
    with canvas.at(-22, -22, 1, -36):
        canvas.polygon(starburst(0, -8, 86, 118, 11), GOLD, INK, 4)
        canvas.box((-8, 56, 8, 190), "#4aa3df", INK, 5, 8)
        canvas.box((-13, 134, 13, 198), RED, INK, 5, 12)
        canvas.path("M -34 54 L 0 92 L 34 54 Z", RED, INK, 5)
        canvas.box((-64, -82, 64, 62), RED, INK, 6, 22)
        for x in range(-50, 50, 21):
            for y in range(-67, 50, 20):
                canvas.box((x, y, x + 15, y + 14), "#ffc2b8", radius=3)
        placed(canvas, 0, -4, 1.25, 20, "dead")
    placed(canvas, 104, -78, 0.72, 22, "scared", -1)


def flypaper(canvas: Canvas) -> None:
    canvas.oval(0, -126, 12, ink=RED, width=6)
    canvas.path(
        "M -42 -114 L 42 -114 C 76 -60 10 -44 44 6 C 70 46 30 60 42 98 L -42 98"
        " C -54 60 -14 46 -40 6 C -74 -44 -8 -60 -42 -114 Z",
        _GLUE,
        INK,
        6,
    )
    canvas.path("M 34 -96 Q 42 -76 34 -60 M 30 14 Q 40 32 36 46", ink=CREAM, width=6)
    for x, y in ((-62, 10), (66, 70)):
        with canvas.at(x, y):
            canvas.path("M 0 -16 C 24 20 -24 20 0 -16 Z", _GLUE, INK, 3.5)
    canvas.box((-52, 94, 52, 130), "#2e9147", INK, 5, 8)
    canvas.box((-24, 104, 24, 120), CREAM, radius=4)
    # One has nearly pulled free.
    for start, foot in (((32, -38), (76, -38)), ((32, -14), (92, -28))):
        canvas.line([start, foot], INK, 9)
        canvas.line([start, foot], _GLUE, 4)
    placed(canvas, 98, -60, 0.92, 32, "scared", -1)
    placed(canvas, -26, -62, 0.95, -24, "dead")
    placed(canvas, -4, 44, 0.95, 168, "scared", 1)


def spider(canvas: Canvas) -> None:
    spokes = [cmath.rect(1, math.tau * (index + 0.5) / 10) for index in range(10)]
    for spoke in spokes:
        canvas.line([(0, 0), (spoke.real * 140, spoke.imag * 140)], WHITE, 3)
    for reach in (66, 96, 126):
        canvas.polygon([(s.real * reach, s.imag * reach) for s in spokes], ink=WHITE, width=3)
    canvas.line([(0, -150), (0, -60)], INK, 4)
    for flip in (False, True):
        with canvas.at(0, -14, flip=flip):
            canvas.path(
                "M 30 -46 L 52 -104 L 80 -96 M 46 -30 L 84 -72 L 108 -60"
                " M 44 36 L 70 66 L 60 100 M 54 12 L 88 46 L 114 36",
                ink=INK,
                width=9,
            )
    canvas.oval(0, -20, (64, 60), _SPIDER, INK, 6)
    canvas.path("M -40 24 Q 0 44 40 24 L 0 90 Z", WHITE, INK, 4)
    canvas.path("M -22 46 L 22 46 M -12 62 L 12 62", ink=RED, width=5)
    for side in (-1, 1):
        canvas.oval(44 * side, -46, 7, GOLD, INK, 3)
        canvas.oval(19 * side, -38, 17, GOLD, INK, 4)
        canvas.oval(19 * side + 4, -33, 6, INK)
        canvas.line([(4 * side, -46), (32 * side, -62)], INK, 7)
    canvas.path("M -38 -10 Q 0 2 38 -10 Q 0 46 -38 -10 Z", INK)
    canvas.path("M -26 -7 L -18 14 L -11 -4 Z M 26 -7 L 18 14 L 11 -4 Z", WHITE)
    with canvas.at(-114, 14, 1, -8):
        fork = "M 0 26 L 0 -52 M -13 -52 L -13 -28 Q 0 -16 13 -28 L 13 -52"
        canvas.path(fork, ink=INK, width=11)
        canvas.path(fork, ink=WHITE, width=5)
    with canvas.at(114, 14, 1, 8):
        canvas.path("M -4 28 L -4 -58 Q 24 -40 16 -6 L 4 -6 L 4 28 Z", WHITE, INK, 3.5)
    placed(canvas, 98, 100, 0.72, -18, "scared", -1)
