"""Shapes drawn by code, and SVG files. Both are painted larger with hard edges, and then reduced.

Shapes are painted by Pillow. Through resvg, which holds the interpreter's lock and returns a PNG,
a chart takes eight times as long and stops every table for 0.2 s, and the manor needs 29 MB more.
"""

import cmath
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from cogs.drawing.fonts import Face, face_for, fit, font

Point = tuple[float, float]
Outline = tuple[Point, ...]

_CURVE_STEPS = 16
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


class Canvas:
    """Coordinates are in pixels of the finished image. A shape has a `fill`, an `ink` or both.

    With a background it makes an RGB picture, and without one an RGBA sprite.
    """

    # Pillow's mode for lettering: "L" is smooth.
    _FONT_MODE = "L"

    def __init__(
        self, width: int, height: int, background: str | None = None, *, oversampling: int = 3
    ) -> None:
        size = (width * oversampling, height * oversampling)
        self._image = Image.new("RGBA" if background is None else "RGB", size, background or 0)
        self._draw = ImageDraw.Draw(self._image)
        self._draw.fontmode = self._FONT_MODE
        self._oversampling = oversampling
        # Where the origin is, and where a step along each axis leads.
        self._frame = (0j, complex(oversampling, 0), complex(0, oversampling))

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, *, flip: bool = False
    ) -> Iterator[None]:
        """Draws around a new origin: scaled, turned clockwise in degrees, flipped left to right."""
        outer = origin, across, down = self._frame
        step = cmath.rect(scale, math.radians(turn))
        self._frame = (
            origin + x * across + y * down,
            (step.real * across + step.imag * down) * (-1 if flip else 1),
            step.real * down - step.imag * across,
        )
        try:
            yield
        finally:
            self._frame = outer

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        ink: str | None = None,
        width: float = 1,
    ) -> None:
        if fill is not None:
            self._draw.polygon(_pixels(self._spots(points)), fill)
        if ink is not None:
            self.line([*points, points[0]], ink, width)

    def line(self, points: Sequence[Point], ink: str, width: float = 1) -> None:
        """With round ends and corners."""
        spots = self._spots(points)
        reach = (width * abs(self._frame[1]) - 1) / 2
        if reach < 1:
            self._draw.line(_pixels(spots), ink, round(reach * 2 + 1) or 1)
            return
        # Pillow's own wide lines wobble along a curve, so each stretch is a polygon.
        for start, end in pairwise(spots):
            side = cmath.rect(reach, cmath.phase(end - start) + math.pi / 2)
            self._draw.polygon(_pixels([start + side, end + side, end - side, start - side]), ink)
        corner = complex(reach, reach)
        for spot in spots:
            self._draw.ellipse(_pixels([spot - corner, spot + corner]), ink)

    def box(
        self,
        edges: tuple[float, float, float, float],
        fill: str | None = None,
        ink: str | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        """A rectangle, given its left, top, right and bottom."""
        self.polygon(_rounded(*edges, radius), fill, ink, width)

    def oval(
        self,
        x: float,
        y: float,
        radius: float | tuple[float, float],
        fill: str | None = None,
        ink: str | None = None,
        width: float = 1,
    ) -> None:
        rx, ry = radius if isinstance(radius, tuple) else (radius, radius)
        self.polygon(arc(x, y, rx, ry, 0, 360), fill, ink, width)

    def path(
        self, path: str, fill: str | None = None, ink: str | None = None, width: float = 1
    ) -> None:
        """An SVG path of absolute M, L, Q, C and Z commands."""
        for outline in path_outlines(path):
            self.polygon(outline, fill)
            if ink is not None:
                self.line(outline, ink, width)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        fill: str,
        face: Face = "black",
        *,
        anchor: str = "mm",
        within: float = math.inf,
    ) -> None:
        """One line, always upright, at most `within` wide. `anchor` is Pillow's."""
        scale = abs(self._frame[1])
        face = face_for(text, face)
        text, points = fit(text, face, round(size * scale), within * scale)
        self._draw.text(_pixels(self._spots([(x, y)]))[0], text, fill, font(face, points), anchor)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversampling)

    def _spots(self, points: Sequence[Point]) -> list[complex]:
        origin, across, down = self._frame
        return [origin + x * across + y * down for x, y in points]


class Sketch(Canvas):
    """Finishes oversampled and with hard edges, for `Palette.reduced` to smooth."""

    _FONT_MODE = "1"

    def finish(self) -> Image.Image:
        return self._image


def _pixels(spots: Sequence[complex]) -> list[Point]:
    return [(round(spot.real), round(spot.imag)) for spot in spots]


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Outline:
    """Part of an ellipse. Angles are in degrees, clockwise from three o'clock."""
    steps = max(2, math.ceil(abs(end - start) / 6))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles)


def _rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Outline:
    if not radius:
        return ((left, top), (right, top), (right, bottom), (left, bottom))
    return (
        *arc(left + radius, top + radius, radius, radius, 180, 270),
        *arc(right - radius, top + radius, radius, radius, 270, 360),
        *arc(right - radius, bottom - radius, radius, radius, 0, 90),
        *arc(left + radius, bottom - radius, radius, radius, 90, 180),
    )


def starburst(x: float, y: float, inner: float, outer: float, points: int) -> Outline:
    tips = (
        cmath.rect(inner if step % 2 else outer, math.pi * (step / points - 0.5))
        for step in range(points * 2)
    )
    return tuple((x + tip.real, y + tip.imag) for tip in tips)


@lru_cache(maxsize=256)
def path_outlines(path: str) -> tuple[Outline, ...]:
    """The outlines of an SVG path that uses the absolute commands M, L, Q, C and Z."""
    outlines: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in arguments.replace(",", " ").split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        taken = _POINTS_TAKEN[command]
        if command == "M":
            outlines.append(points)
        elif command == "L":
            outlines[-1] += points
        elif command == "Z":
            outlines[-1].append(outlines[-1][0])
        else:
            for start in range(0, len(points), taken):
                controls = [outlines[-1][-1], *points[start : start + taken]]
                outlines[-1] += (
                    _bezier_point(controls, step / _CURVE_STEPS)
                    for step in range(1, _CURVE_STEPS + 1)
                )
    return tuple(map(tuple, outlines))


def _bezier_point(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(controls)
        ]
    return controls[0]


def render_svg(file: Path, width: int) -> Image.Image:
    """An RGBA picture in the file's own proportions, with hard edges like those of a `Sketch`."""
    source = file.read_text(encoding="utf-8")
    png = svg_to_bytes(source, width=width, skip_system_fonts=True, shape_rendering="crisp_edges")
    return Image.open(BytesIO(png)).convert("RGBA")
