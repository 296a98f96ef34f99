"""Paints the empty manor in full colour: the grounds, then each room, then walls and doors."""

import cmath
import math
from itertools import pairwise, product
from string import ascii_uppercase

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.geometry import (
    CELL,
    MARGIN,
    OVERSAMPLING,
    Bounds,
    bounds,
    centre,
    corner,
    edges,
    ground_under,
    outline,
    painting_size,
    threshold,
)
from cogs.drawing.canvas import Canvas, Point, Sketch, render_svg
from engine.cluedo.edition import Edition
from engine.cluedo.layout import CORRIDOR, COURTYARD, GARDEN, Door, Layout

WALL = 8


def empty_manor(edition: Edition) -> Image.Image:
    layout = edition.board.layout
    manor = _grounds(edition)
    for room in edition.rooms:
        box = bounds(layout, room)
        manor.paste(
            _interior(edition, room),
            (box.left * OVERSAMPLING, box.top * OVERSAMPLING),
            floor(layout, room),
        )
    walls = _walls(edition)
    manor.paste(walls, mask=walls)
    return manor


def floor(layout: Layout, room: str) -> Image.Image:
    """A room's shape, from its top left."""
    box = bounds(layout, room)
    canvas = Sketch(*box.size, oversampling=OVERSAMPLING)
    with canvas.at(-box.left, -box.top):
        canvas.polygon(outline(layout, room), p.INK)
    return canvas.finish()


def doorway(canvas: Canvas, door: Door) -> None:
    """A gap in the wall, with a mat that points the way in."""
    (ax, ay), (bx, by) = door.outside, door.inside
    with canvas.at(*threshold(door), turn=math.degrees(math.atan2(by - ay, bx - ax))):
        canvas.box((-5, -15, 13, 15), p.CREAM, p.INK, 1.5, 2)
        canvas.path("M-1 -9L10 0 -1 9Z", p.CRIMSON)
        for post in (-17, 17):
            canvas.box((-6, post - 3, 6, post + 3), p.BRASS, p.INK, 1)


def _interior(edition: Edition, room: str) -> Image.Image:
    width, height = (side * OVERSAMPLING for side in bounds(edition.board.layout, room).size)
    drawn = render_svg(edition.folder / "floors" / f"{room}.svg", width)
    return drawn.convert("RGB").resize((width, height), Image.Resampling.NEAREST)


def _walls(edition: Edition) -> Image.Image:
    layout = edition.board.layout
    hall = bounds(layout, edition.board.plan.start)
    canvas = Sketch(*painting_size(layout), oversampling=OVERSAMPLING)
    walls: list[tuple[Point, Point]] = [
        (corner(start), corner(end))
        for start, end, beyond in edges(set(layout.cells(CORRIDOR)))
        if layout.ground.get(beyond, GARDEN) in (GARDEN, COURTYARD)
    ]
    sides = [
        side
        for room in edition.rooms
        for side in pairwise((*outline(layout, room), outline(layout, room)[0]))
    ]
    for ink, width in ((p.INK, WALL), (p.SLATE, 2)):
        for wall in walls + sides:
            canvas.line(wall, ink, width)
    for side in sides:
        _windows(layout, canvas, *side)
    for door in layout.doors:
        doorway(canvas, door)
    with canvas.at(hall.middle[0], hall.bottom):
        for leaf in (-28, 0):
            canvas.box((leaf, -5, leaf + 28, 5), p.OAK, p.INK, 2)
    return canvas.finish()


def _windows(layout: Layout, canvas: Canvas, start: Point, end: Point) -> None:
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
        if all(ground_under(layout, spot.real, spot.imag) == GARDEN for spot in outside):
            with canvas.at(x, y, turn=math.degrees(heading)):
                for pane in (-16, 1):
                    canvas.box((pane, -2, pane + 15, 1.5), p.SKY)


def _grounds(edition: Edition) -> Image.Image:
    """What lies between the rooms: garden, corridors, courtyard and the squares' coordinates."""
    layout = edition.board.layout
    canvas = Sketch(*painting_size(layout), p.NIGHT, oversampling=OVERSAMPLING)
    for cell in layout.cells(GARDEN):
        _shrub(canvas, *centre(cell))
    for cell in layout.cells(CORRIDOR):
        x, y = corner(cell)
        canvas.box((x, y, x + CELL - 0.5, y + CELL - 0.5), p.STONE)
        slab = p.SAND if sum(cell) % 2 else p.IVORY
        canvas.box((x + 1, y + 1, x + CELL - 1.5, y + CELL - 1.5), slab)
    if layout.cells(COURTYARD):
        _courtyard(canvas, bounds(layout, COURTYARD))
    _porch(canvas, bounds(layout, edition.board.plan.start))
    for column in range(layout.columns):
        canvas.text(centre((column, 0))[0], 16, ascii_uppercase[column], 24, p.SAND)
    for row, x in product(range(layout.rows), (16, painting_size(layout)[0] - 16)):
        canvas.text(x, centre((0, row))[1], str(row + 1), 22, p.SAND)
    return canvas.finish()


def _shrub(canvas: Canvas, x: float, y: float) -> None:
    for dx, dy in ((-6, -5), (6, -6), (7, 5), (-5, 7)):
        canvas.oval(x + dx, y + dy, 9, p.YEW)
    for dx, dy in ((-5, -4), (4, -5), (0, 3)):
        canvas.oval(x + dx, y + dy, 5, p.FERN)


def _courtyard(canvas: Canvas, yard: Bounds) -> None:
    canvas.box(yard, p.PEWTER)
    across, down = (side / 2 - 11 for side in yard.size)
    for turn, flip in product((0, 180), (False, True)):
        with canvas.at(*yard.middle, turn=turn, flip=flip):
            canvas.box((13, 13, across, down), p.FERN, p.YEW, 6, 5)
            for x, y in ((16, 16), (36, 14), (15, 36)):
                canvas.oval(across - x, down - y, 7, p.BAIZE)
                canvas.oval(across - x, down - y, 3.5, p.BLUSH if x == y else p.CREAM)
    with canvas.at(*yard.middle):
        canvas.oval(0, 0, 63, p.PEWTER)
        canvas.oval(0, 0, 52, p.STEEL, p.SLATE, 2)
        canvas.oval(0, 0, 43, p.DENIM, p.NAVY, 3)
        canvas.oval(0, 0, 35, ink=p.SKY, width=1)
        # The envelope, on an island that nobody can reach.
        with canvas.at(0, 0, turn=-10):
            canvas.box((-31, -21, 31, 21), p.CREAM, p.INK, 2, 2)
            canvas.path("M-30 -20L0 4 30 -20M-30 20L-8 -2M30 20L8 -2", ink=p.STONE, width=1.5)
            canvas.oval(0, 2, 12, p.CRIMSON)
            canvas.text(0, 2, "?", 20, p.CREAM, "serif-black")


def _porch(canvas: Canvas, hall: Bounds) -> None:
    with canvas.at(hall.middle[0], hall.bottom):
        for half, depth, stone in ((74, 22, p.SLATE), (62, 16, p.PEWTER), (50, 10, p.STEEL)):
            canvas.box((-half, -6, half, depth), stone, radius=6)
        canvas.box((-26, 0, 26, MARGIN), p.CRIMSON)
        for side in (-1, 1):
            canvas.oval(side * 90, 14, 6, p.GOLD, p.BRASS, 2)
