"""The six weapons, each within about 28 pixels of the origin."""

from collections.abc import Callable

from cogs.cluedo.pictures import paints as p
from cogs.drawing.canvas import Canvas
from cogs.drawing.outlines import traced


def candlestick(canvas: Canvas) -> None:
    canvas.path("M0 -29Q8 -20 0 -15Q-8 -20 0 -29Z", p.FLAME, p.INK, 1.2)
    canvas.box((-4, -15, 4, 1), p.WHITE, p.INK, 1.5)
    stem = "M-11 0L11 0Q9 6 3 6Q8 11 3 15Q4 21 14 23L14 27 -14 27 -14 23Q-4 21 -3 15Q-8 11 -3 6"
    canvas.path(stem + "Q-9 6 -11 0Z", p.BRASS, p.INK, 1.5)
    canvas.line([(-8, 24), (2, 24)], p.GOLD, 2)


def wrench(canvas: Canvas) -> None:
    with canvas.at(0, 0, turn=42):
        jaws = "M-5 -31L-5 -20 0 -17 5 -20 5 -31C17 -26 16 -12 5 -8"
        canvas.path(
            jaws + "L6 25C6 33 -6 33 -6 25L-5 -8C-16 -12 -17 -26 -5 -31Z", p.PEWTER, p.INK, 1.8
        )
        canvas.line([(0, -5), (0, 16)], p.STEEL, 3)
        canvas.oval(0, 24, 2.4, p.INK)


def rope(canvas: Canvas) -> None:
    coil = "M-23 22C-8 22 19 14 19 -5C19 -27 -19 -27 -19 -5C-19 12 4 14 22 24"
    canvas.path(coil, ink=p.INK, width=10.5)
    canvas.path(coil, ink=p.HONEY, width=7.5)
    for x, y in traced(coil)[0][2:-1:2]:
        canvas.line([(x - 2, y + 2.4), (x + 2, y - 2.4)], p.WALNUT, 1.2)
    for x in (-5, 0, 5):
        canvas.box((x - 2.5, 8, x + 2.5, 24), p.PINE, p.INK, 1.3, 2.5)


def lead_pipe(canvas: Canvas) -> None:
    with canvas.at(0, 0, turn=42):
        canvas.path("M-8 27L-8 0Q-8 -12 -3 -27L10 -24Q5 -10 5 0L5 27Z", p.SLATE, p.INK, 1.8)
        canvas.path("M-4 18L-4 0Q-4 -10 0 -21", ink=p.PEWTER, width=2.6)
        canvas.box((-10.5, 19, 7.5, 30), p.PEWTER, p.INK, 1.5, 2)
        with canvas.at(3.6, -26, turn=14):
            canvas.oval(0, 0, (8, 5), p.STEEL, p.INK, 1.5)
            canvas.oval(0, 0, (4.6, 2.4), p.INK)


def dagger(canvas: Canvas) -> None:
    with canvas.at(0, 0, turn=42):
        canvas.path("M0 -35Q8 -20 6 8L-6 8Q-8 -20 0 -35Z", p.STEEL, p.INK, 1.8)
        canvas.path("M0 -31Q6 -20 4.5 8L0 8Z", p.PEWTER)
        canvas.box((-3.5, 10, 3.5, 27), p.CRIMSON, p.INK, 1.5)
        canvas.box((-14, 7, 14, 12.5), p.BRASS, p.INK, 1.5, 2.5)
        canvas.oval(0, 28, 4.5, p.BRASS, p.INK, 1.5)


def revolver(canvas: Canvas) -> None:
    with canvas.at(0, 0, turn=-12):
        canvas.path("M-9 2Q-8 13 0 11Q5 9 3 0", ink=p.INK, width=2.2)
        canvas.path("M-18 -4L-8 1Q-13 9 -12 20L-25 20Q-27 6 -18 -4Z", p.OAK, p.INK, 1.8)
        frame = "M-19 -3L-16 -10 -21 -16 -12 -14 23 -14 25 -18 28 -18 28 -6 8 -6 6 2 -9 3Z"
        canvas.path(frame, p.SLATE, p.INK, 1.8)
        canvas.box((-9, -15, 6, -1), p.STEEL, p.INK, 1.5, 2)
        canvas.path("M-5 -10.5L5 -10.5M-5 -5.5L5 -5.5", ink=p.SLATE, width=1.5)


WEAPONS: dict[str, Callable[[Canvas], None]] = {
    weapon.__name__: weapon for weapon in (candlestick, wrench, rope, lead_pipe, dagger, revolver)
}
