"""What is written in the cells of the detective's sheet, each around the origin.

A tick is "has it" and a cross "has not". How it is made says how it is known: solid ink for what
was seen, blue dots for what follows from it, and pencil on a slip of paper for one's own marks.
"""

from cogs.cluedo.pictures import paints as p
from cogs.drawing.canvas import Canvas
from cogs.drawing.outlines import arc
from engine.cluedo.notebook import Entry

PENCIL = p.CRIMSON
_TICK = "M-7 0L-2 6 7 -6"
_PENCILLED = {
    "yes": "M-8 0Q-4 3 -3 8Q1 -3 9 -9",
    "no": "M-7 -7Q0 -1 7 8M8 -8Q-1 -1 -6 8",
    "maybe": "M-5 -5Q-4 -10 1 -10Q8 -8 4 -3Q0 0 0 3M0 8L0 9",
}


def draw_disc(canvas: Canvas, label: str, colour: str) -> None:
    canvas.oval(0, 0, 12, colour, p.INK, 1.5)
    canvas.text(0, 7.5, label, 21, p.INK, "black", anchor="ms", within=21)


def draw_sign(canvas: Canvas, entry: Entry) -> None:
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
