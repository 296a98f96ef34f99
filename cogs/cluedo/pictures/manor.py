"""Paints the empty manor in full colour: the grounds, then each room, then walls and doors."""

import cmath
import math
from itertools import pairwise

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.geometry import (
    CELL,
    FINENESS,
    HEIGHT,
    WIDTH,
    bounds,
    corner,
    edges,
    ground_under,
    outline,
    threshold,
)
from cogs.cluedo.pictures.grounds import grounds
from cogs.cluedo.pictures.rooms import FURNISH
from cogs.drawing.canvas import Canvas, Sketch
from cogs.drawing.outlines import Point
from engine.cluedo.board import LAYOUT
from engine.cluedo.cards import ROOMS
from engine.cluedo.layout import CORRIDOR, COURTYARD, GARDEN, Door

WALL = 8


def empty_manor() -> Image.Image:
    manor = grounds()
    for room in ROOMS:
        box = bounds(room)
        manor.paste(_interior(room), (box.left * FINENESS, box.top * FINENESS), floor(room))
    walls = _walls()
    manor.paste(walls, mask=walls)
    return manor


def floor(room: str) -> Image.Image:
    """A room's shape, from its top left."""
    box = bounds(room)
    canvas = Sketch(*box.size, fineness=FINENESS)
    with canvas.at(-box.left, -box.top):
        canvas.polygon(outline(room), p.INK)
    return canvas.finish()


def doorway(canvas: Canvas, door: Door) -> None:
    """A gap in the wall, with a mat that points the way in."""
    (ax, ay), (bx, by) = door.outside, door.inside
    with canvas.at(*threshold(door), turn=math.degrees(math.atan2(by - ay, bx - ax))):
        canvas.box((-5, -15, 13, 15), p.CREAM, p.INK, 1.5, 2)
        canvas.path("M-1 -9L10 0 -1 9Z", p.CRIMSON)
        for post in (-17, 17):
            canvas.box((-6, post - 3, 6, post + 3), p.BRASS, p.INK, 1)


def _interior(room: str) -> Image.Image:
    box = bounds(room)
    canvas = Sketch(*box.size, p.INK, fineness=FINENESS)
    FURNISH[room](canvas, box.size)
    return canvas.finish()


def _walls() -> Image.Image:
    canvas = Sketch(WIDTH, HEIGHT, fineness=FINENESS)
    walls: list[tuple[Point, Point]] = [
        (corner(start), corner(end))
        for start, end, beyond in edges(set(LAYOUT.cells(CORRIDOR)))
        if LAYOUT.ground.get(beyond, GARDEN) in (GARDEN, COURTYARD)
    ]
    sides = [side for room in ROOMS for side in pairwise((*outline(room), outline(room)[0]))]
    for ink, width in ((p.INK, WALL), (p.SLATE, 2)):
        for wall in walls + sides:
            canvas.line(wall, ink, width)
    for side in sides:
        _windows(canvas, *side)
    for door in LAYOUT.doors:
        doorway(canvas, door)
    with canvas.at(bounds("hall").middle[0], bounds("hall").bottom):
        for leaf in (-28, 0):
            canvas.box((leaf, -5, leaf + 28, 5), p.OAK, p.INK, 2)
    return canvas.finish()


def _windows(canvas: Canvas, start: Point, end: Point) -> None:
    """Spaced along a room's wall, wherever it gives on the garden."""
    (ax, ay), (bx, by) = start, end
    heading = math.atan2(by - ay, bx - ax)
    count = max(1, round(math.dist(start, end) / (2 * CELL)))
    for window in range(count):
        share = (window + 0.5) / count
        x, y = ax + (bx - ax) * share, ay + (by - ay) * share
        outside = (
            complex(x, y) + complex(jamb, -WALL) * cmath.rect(1, heading) for jamb in (-16, 16)
        )
        if all(ground_under(spot.real, spot.imag) == GARDEN for spot in outside):
            with canvas.at(x, y, turn=math.degrees(heading)):
                for pane in (-16, 1):
                    canvas.box((pane, -2, pane + 15, 1.5), p.SKY)
