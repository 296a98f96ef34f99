"""Smooth drawing: Pillow's shapes are jagged, so they are drawn larger and then reduced."""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PIL import Image, ImageDraw

from cogs.drawing.fonts import Face, face_for, fit, font
from cogs.drawing.outlines import Point, arc, rounded, traced

Colour = str | tuple[int, int, int] | tuple[int, int, int, int]


class Canvas:
    """Coordinates are in pixels of the finished image. A shape has a `fill`, an `ink` or both.

    Without a background it makes an RGBA sprite, on which a translucent colour replaces what is
    under it. With one it makes an RGB picture, on which such a colour blends.
    """

    # Pillow's mode for lettering: "L" is smooth.
    _LETTERS = "L"

    def __init__(
        self, width: int, height: int, background: Colour | None = None, *, oversampling: int = 3
    ) -> None:
        size = (width * oversampling, height * oversampling)
        self._image = Image.new("RGBA" if background is None else "RGB", size, background or 0)
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self._draw.fontmode = self._LETTERS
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
        fill: Colour | None = None,
        ink: Colour | None = None,
        width: float = 1,
    ) -> None:
        if fill is not None:
            self._draw.polygon(_pixels(self._spots(points)), fill)
        if ink is not None:
            self.line([*points, points[0]], ink, width)

    def line(self, points: Sequence[Point], ink: Colour, width: float = 1) -> None:
        """With round ends and corners. Its ink should be opaque, since those overlap."""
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
        fill: Colour | None = None,
        ink: Colour | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        """A rectangle, given its left, top, right and bottom."""
        self.polygon(rounded(*edges, radius), fill, ink, width)

    def oval(
        self,
        x: float,
        y: float,
        radius: float | tuple[float, float],
        fill: Colour | None = None,
        ink: Colour | None = None,
        width: float = 1,
    ) -> None:
        rx, ry = radius if isinstance(radius, tuple) else (radius, radius)
        self.polygon(arc(x, y, rx, ry, 0, 360), fill, ink, width)

    def path(
        self, path: str, fill: Colour | None = None, ink: Colour | None = None, width: float = 1
    ) -> None:
        """An SVG path of absolute M, L, Q, C and Z commands."""
        for outline in traced(path):
            self.polygon(outline, fill)
            if ink is not None:
                self.line(outline, ink, width)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        fill: Colour,
        face: Face = "black",
        *,
        anchor: str = "mm",
        within: float = math.inf,
        halo: Colour | None = None,
    ) -> None:
        """One line, always upright, at most `within` wide. `anchor` is Pillow's."""
        scale = abs(self._frame[1])
        face = face_for(text, face)
        text, points = fit(text, face, round(size * scale), within * scale)
        self._draw.text(
            _pixels(self._spots([(x, y)]))[0],
            text,
            fill,
            font(face, points),
            anchor,
            stroke_width=0 if halo is None else points // 9,
            stroke_fill=halo,
        )

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversampling)

    def _spots(self, points: Sequence[Point]) -> list[complex]:
        origin, across, down = self._frame
        return [origin + x * across + y * down for x, y in points]


class Sketch(Canvas):
    """Finishes oversampled and with hard edges, for `Palette.reduced` to smooth."""

    _LETTERS = "1"

    def finish(self) -> Image.Image:
        return self._image


def _pixels(spots: Sequence[complex]) -> list[Point]:
    return [(round(spot.real), round(spot.imag)) for spot in spots]
