"""Shapes as lists of points, so that they can be moved and turned before they are drawn."""

import cmath
import math
import re
from functools import lru_cache
from itertools import pairwise

Point = tuple[float, float]
Outline = tuple[Point, ...]

_CURVE_STEPS = 16
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Outline:
    """Part of an ellipse. Angles are in degrees, clockwise from three o'clock."""
    steps = max(2, math.ceil(abs(end - start) / 6))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Outline:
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
def traced(path: str) -> tuple[Outline, ...]:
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
                    _along(controls, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)
                )
    return tuple(map(tuple, outlines))


def _along(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(controls)
        ]
    return controls[0]
