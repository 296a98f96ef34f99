"""The three cards with a power. Each drawing is about 280 across, around the origin."""

from cogs.drawing.canvas import Canvas
from cogs.mouches.pictures.fly import fly, placed
from cogs.mouches.pictures.inks import CREAM, GOLD, INK, POISON, RED, STEEL, WHITE, WOOD


def babies(canvas: Canvas) -> None:
    for x, y, turn in ((-50, -20, -14), (66, -20, 16), (8, -30, 2)):
        with canvas.at(x, y, 0.98, turn):
            fly(canvas, "blissful" if x < 0 else "happy", "baby", -turn / 16)
    # The pram is half a walnut.
    canvas.path("M 100 20 L 122 -30 L 138 -32", ink=INK, width=7)
    canvas.path("M -112 12 C -132 -60 -84 -108 -30 -104 Q -84 -60 -78 12 Z", "#7cc6ee", INK, 5)
    canvas.path("M -96 8 Q -108 -60 -52 -98", ink=WHITE, width=4)
    canvas.path("M -112 12 L 108 12 C 104 122 -108 122 -112 12 Z", WOOD, INK, 6)
    canvas.path(
        "M -84 44 Q -66 36 -62 56 Q -50 70 -34 56 M -14 46 Q 0 66 16 50 Q 30 40 38 62"
        " M 56 46 Q 70 54 80 40",
        ink="#8a5630",
        width=4,
    )
    canvas.box((-118, 6, 114, 26), WHITE, INK, 5, 10)
    for x in (-56, 52):
        canvas.oval(x, 102, 27, RED, INK, 5)
        for dx, dy in ((-6, -6), (6, -6), (-6, 6), (6, 6)):
            canvas.oval(x + dx, 102 + dy, 3.5, INK)
    with canvas.at(66, -104, 0.62, 24):
        fly(canvas, "blissful", "baby")


def mireille(canvas: Canvas) -> None:
    with canvas.at(-10, 4, 2.55, -7):
        fly(canvas, "happy", "mireille", 0.6)
        for x, y in ((-17, 15), (-12, 20), (-6, 23), (0, 24), (6, 23), (12, 20), (17, 15)):
            canvas.oval(x, y, 3.2, WHITE, INK, 1)
    with canvas.at(88, 66, 1, -14):
        canvas.path(
            "M -44 -22 L 14 -22 C 54 -20 50 34 12 32 Q -14 28 -14 -4 L -44 -6 Z", STEEL, INK, 5
        )
        canvas.box((-8, -22, 6, -12), INK)
        canvas.path("M 32 0 Q 32 18 16 21", ink=WHITE, width=5)
    for x, y, scale in ((126, 10, 1), (-118, 76, 0.9), (118, -104, 0.8)):
        with canvas.at(x, y, scale, 10):
            note(canvas)


def spray(canvas: Canvas) -> None:
    canvas.path("M -52 -92 L 40 -110 L 40 -20 Z", "#dcf3a4")
    with canvas.at(66, -50, 1.05):
        cloud(canvas)
    with canvas.at(-76, 22, 1, -8):
        can(canvas)
    placed(canvas, 70, -54, 0.9, 16, "scared", -1)
    canvas.path("M 62 26 L 62 46 M 84 22 L 84 50 M 106 26 L 106 46", ink=INK, width=4)
    placed(canvas, 82, 92, 0.9, 172, "dead")


def can(canvas: Canvas) -> None:
    canvas.box((-8, -126, 26, -98), WHITE, INK, 5, 5)
    canvas.path("M -46 -66 C -42 -114 54 -114 50 -66 Z", STEEL, INK, 5)
    canvas.box((-48, -68, 52, 104), RED, INK, 6, 10)
    canvas.box((-48, -36, 52, 70), GOLD, INK, 5)
    canvas.path("M -24 56 L 28 30 M 28 56 L -24 30", ink=INK, width=7)
    canvas.path("M -12 30 L -12 18 C -46 -36 50 -36 16 18 L 16 30 Z", CREAM, INK, 4)
    for x in (-8, 12):
        canvas.oval(x, 2, 6.5, INK)


def cloud(canvas: Canvas) -> None:
    puffs = ((-40, 8, 28), (-22, -24, 30), (18, -28, 32), (42, 4, 28), (20, 28, 28), (-16, 28, 26))
    for colour, rim in ((INK, 4), (POISON, 0)):
        for x, y, radius in puffs:
            canvas.oval(x, y, radius + rim, colour)
    canvas.oval(0, 0, 30, POISON)


def note(canvas: Canvas) -> None:
    canvas.oval(-7, 14, (9, 7), INK)
    canvas.path("M 0 13 L 0 -18 Q 6 -8 14 -6", ink=INK, width=4.5)
