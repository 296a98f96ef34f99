"""The six cards worth having. Each drawing is about 280 across, around the origin."""

from cogs.drawing.canvas import Canvas
from cogs.mouches.pictures.fly import placed
from cogs.mouches.pictures.inks import CREAM, GOLD, INK, RED, WHITE

_PEA = "#6cbf3f"
_SMELL = "#7d9b2c"


def sweat(canvas: Canvas) -> None:
    canvas.path(
        "M -10 -128 C 10 -70 78 -20 78 44 C 78 142 -98 142 -98 44 C -98 -20 -30 -70 -10 -128 Z",
        "#5fc3f0",
        INK,
        6,
    )
    canvas.path("M -76 56 Q -80 20 -60 -8", ink=WHITE, width=9)
    canvas.path("M -53 -46 Q -10 -36 33 -46 L 50 -22 Q -10 -8 -70 -22 Z", RED, INK, 5)
    canvas.path("M -55 -33 Q -10 -22 35 -33", ink=WHITE, width=5)
    for x in (-34, 14):
        canvas.oval(x, 32, (17, 20), WHITE, INK, 4)
        canvas.oval(x + 7, 26, 6, INK)
    canvas.path("M -52 10 L -24 0 M 4 0 L 32 10", ink=INK, width=5)
    canvas.path(
        "M -40 80 Q -32 68 -25 80 Q -17 90 -10 79 Q -2 68 5 79 Q 12 90 20 78", ink=INK, width=5
    )
    for x, y, turn in ((-92, -62, -40), (-116, -22, -65)):
        with canvas.at(x, y, 1, turn):
            canvas.path("M 0 18 C -26 -20 26 -20 0 18 Z", "#5fc3f0", INK, 3.5)
    straw = "M 52 20 L 76 -38 L 94 -52"
    canvas.path(straw, ink=INK, width=13)
    canvas.path(straw, ink=GOLD, width=7)
    placed(canvas, 98, -68, 0.95, 14, "blissful")


def egg(canvas: Canvas) -> None:
    canvas.oval(0, 42, (136, 80), "#dfe9f5", INK, 6)
    canvas.oval(0, 42, (116, 63), ink="#6f9bd1", width=4)
    canvas.path(
        "M -98 30 C -104 -14 -50 -8 -24 -12 C 20 -26 70 -4 56 28"
        " C 48 52 30 80 -14 74 C -44 70 -92 78 -98 30 Z",
        WHITE,
        INK,
        5,
    )
    canvas.path("M -62 30 C -62 -34 22 -34 22 30 C 14 58 -54 58 -62 30 Z", "#ffb81f", INK, 5)
    canvas.path("M -48 20 Q -46 4 -34 -3", ink=CREAM, width=6)
    for x, y in ((88, 22), (70, 46), (100, 48), (50, 72), (80, 72), (20, 92), (-62, 84)):
        canvas.oval(x, y, 14, _PEA, INK, 4)
        canvas.oval(x - 4, y - 5, 3.5, "#d3f2a8")
    # The yolk makes a fine trampoline.
    canvas.path("M -42 -28 L -48 -44 M -20 -30 L -20 -44 M 2 -28 L 8 -44", ink=INK, width=4)
    placed(canvas, -22, -90, 1.05, -12, "blissful")
    with canvas.at(90, -46, 0.8, 16):
        canvas.oval(0, 44, 18, _PEA, INK, 5)
        placed(canvas, 0, 0, 1, 0, "happy", -1)


def jam(canvas: Canvas) -> None:
    loaf = (
        "M -84 96 L -84 -16 C -134 -44 -100 -104 0 -104 C 100 -104 134 -44 84 -16"
        " L 84 96 Q 0 106 -84 96 Z"
    )
    with canvas.at(-4, 10, 1, -9):
        with canvas.at(10, 12):
            canvas.path(loaf, "#b06a2c", INK, 6)
        canvas.path(loaf, "#d9974a", INK, 6)
        with canvas.at(0, 0, 0.88):
            canvas.path(loaf, "#ffe7b3")
        canvas.path(
            "M -62 -24 C -104 -70 -30 -86 4 -80 C 60 -88 96 -54 60 -22 C 52 4 72 30 60 58"
            " L 60 108 C 60 126 38 126 38 108 L 38 76 Q 28 60 16 72 C 10 92 -10 90 -14 70"
            " C -40 78 -70 70 -62 36 C -54 14 -56 -6 -62 -24 Z",
            "#d6244a",
            INK,
            4,
        )
        canvas.path("M -56 -50 Q -44 -66 -18 -66", ink="#ff9db0", width=7)
        for x, y in ((44, -48), (-42, 48), (40, 44), (20, -62), (-44, -14), (48, 100)):
            canvas.oval(x, y, (2.5, 4), "#ffd9a0")
        canvas.oval(0, 14, (46, 26), "#a3123a")
        placed(canvas, 0, -8, 1.1, 6, "greedy")
        canvas.path("M -30 12 Q -14 22 0 16 Q 16 24 30 14 L 30 30 Q 0 44 -30 30 Z", "#a3123a")
    placed(canvas, 104, -100, 0.62, 24, "greedy", -1)


def camembert(canvas: Canvas) -> None:
    _smell(canvas, (-84, -16), (-36, -34), (14, -30))
    canvas.path("M -122 26 L -122 76 C -122 134 122 134 122 76 L 122 26 Z", "#f1e3c4", INK, 6)
    canvas.oval(0, 26, (122, 46), "#fffdf4", INK, 6)
    canvas.path("M -84 14 L -52 2 M -70 38 L -22 16 M 22 0 L 44 -6", ink="#e3d3ae", width=4)
    canvas.path("M 4 24 L -20 71 L -20 118 L 88 106 L 88 58 Z", "#ffd45e", INK, 5)
    canvas.path("M 4 24 L 4 70", ink=INK, width=4)
    canvas.path(
        "M -20 88 Q -4 66 20 72 Q 60 76 88 92 C 136 100 140 124 96 126"
        " C 70 140 30 128 10 132 C -40 138 -50 118 -20 108 Z",
        "#ffe58f",
        INK,
        5,
    )
    canvas.path("M 14 92 Q 40 88 64 100", ink=WHITE, width=5)
    placed(canvas, 82, -74, 1.05, 28, "blissful")
    _heart(canvas, 128, -8, 0.8)
    _heart(canvas, 56, -126, 0.6)


def cow(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.at(0, 6, flip=flip):
            canvas.path("M 34 -86 Q 70 -88 72 -128 Q 104 -84 56 -60 Z", "#f3d9a0", INK, 5)
            canvas.path("M 58 -54 Q 104 -82 136 -42 Q 100 -8 60 -28 Z", "#6b4630", INK, 5)
            canvas.path("M 76 -44 Q 100 -56 116 -42 Q 98 -30 76 -44 Z", "#f7a9b4")
    head = "M -70 40 C -76 -60 -60 -90 0 -90 C 60 -90 76 -60 70 40 Z"
    canvas.path(head, WHITE)
    canvas.path("M 16 -89 C 62 -84 73 -52 71 6 C 30 20 0 -30 16 -89 Z", "#6b4630")
    canvas.path(head, ink=INK, width=6)
    canvas.path("M -26 -84 L -24 -108 L -8 -96 L 2 -116 L 12 -96 L 28 -104 L 24 -82 Z", INK)
    for side in (-1, 1):
        canvas.oval(29 * side, -32, (23, 26), WHITE, INK, 4)
        canvas.oval(18 * side, -22, 8, INK)
    canvas.path("M 4 106 L 8 128 Q 26 146 40 124 L 38 100 Z", "#f0607c", INK, 5)
    canvas.path("M -86 66 C -86 4 86 4 86 66 C 86 130 -86 130 -86 66 Z", "#f7a9b4", INK, 6)
    for side in (-1, 1):
        canvas.oval(46 * side, 62, (9, 13), "#8c3a4d")
    canvas.path("M -40 92 Q 0 106 40 92", ink=INK, width=4)
    placed(canvas, 0, 36, 0.78, 0, "happy")


def cowpat(canvas: Canvas) -> None:
    _smell(canvas, (-104, 20), (104, 20))
    for x in (-128, -100, 96, 124):
        with canvas.at(x, 112):
            canvas.path("M -14 6 L -18 -24 L -5 -8 L 0 -36 L 6 -8 L 18 -26 L 14 6 Z", _PEA, INK, 3)
    for y, scale in ((96, 1.16), (58, 0.88), (26, 0.58)):
        with canvas.at(0, y, scale):
            canvas.path(
                "M -100 6 C -110 -44 110 -44 100 6 C 96 38 -96 38 -100 6 Z",
                "#8a5630",
                INK,
                6 / scale,
            )
            canvas.path("M -82 2 Q -70 12 -44 16", ink="#bd8551", width=7 / scale)
    with canvas.at(0, -36, 1.4):
        placed(canvas, 0, 0, 1, 0, "blissful")
        canvas.path(
            "M -15 -25 L -20 -52 L -8 -41 L 0 -58 L 8 -41 L 20 -52 L 15 -25 Z", GOLD, INK, 3
        )
        canvas.oval(0, -34, 3.5, RED)


def _smell(canvas: Canvas, *feet: tuple[float, float]) -> None:
    for x, y in feet:
        with canvas.at(x, y):
            canvas.path("M 0 -8 C -26 -34 22 -44 0 -68 Q -10 -80 0 -92", ink=_SMELL, width=8)


def _heart(canvas: Canvas, x: float, y: float, scale: float) -> None:
    with canvas.at(x, y, scale, 14):
        canvas.path("M 0 18 C -40 -8 -12 -30 0 -10 C 12 -30 40 -8 0 18 Z", RED, INK, 4)
