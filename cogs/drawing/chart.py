"""A line chart. Each line has its own letter and marker as well as its colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from cogs.drawing.canvas import Canvas, Point
from cogs.drawing.fonts import drawable
from cogs.drawing.palette import png

WIDTH = 900
COLOURS = (
    *("#ffc940", "#5cb8ff", "#ff7a70", "#62d68f", "#cf9bff", "#f4f1ea"),
    *("#ff9ad5", "#4fe0dc", "#c79a6b", "#ff9440"),
)

_PAPER, _RULE, _INK, _FAINT = "#20232e", "#3a3f50", "#f4f1ea", "#b9bfd0"
_LEFT, _TOP, _RIGHT, _BOTTOM = 96, 108, 800, 500
_LEGEND_TOP, _LEGEND_ROW = 622, 56
_BADGE = 23
# Lines are drawn this far apart where they are equal, so that none hides another.
_SPREAD = 2.5
_MARKERS = (
    "M-10 0C-10 -13 10 -13 10 0C10 13 -10 13 -10 0Z",
    "M-9 -9L9 -9 9 9 -9 9Z",
    "M0 -13L12 9 -12 9Z",
    "M0 -13L12 0 0 13 -12 0Z",
    "M0 13L12 -9 -12 -9Z",
    "M-4 -12L4 -12 4 -4 12 -4 12 4 4 4 4 12 -4 12 -4 4 -12 4 -12 -4 -4 -4Z",
    "M-11 -11L11 -11 3 0 11 11 -11 11 -3 0Z",
    "M-9 -12L13 0 -9 12Z",
    "M9 -12L-13 0 9 12Z",
    "M-13 -5L13 -5 13 5 -13 5Z",
)
_STAR = "M0 -24L7 -9 23 -7 11 4 14 20 0 12 -14 20 -11 4 -23 -7 -7 -9Z"


@dataclass(frozen=True)
class Series:
    # Anyone's text. `fallback` is shown instead if our fonts cannot draw it.
    name: str
    fallback: str
    # One or two characters, different for each line.
    letter: str
    # The values at x = 0, 1, 2 and so on. One line may stop before the others.
    values: Sequence[float]
    # It must stand out from a dark ground. By default, one of COLOURS.
    colour: str | None = None
    # An x to mark with a star.
    star: int | None = None


def line_chart(
    series: Sequence[Series],
    *,
    title: str,
    across: str,
    log: bool = False,
    stepped: bool = False,
    first: int = 0,
) -> bytes:
    """A PNG of up to ten lines. `across` names the x axis; a `log` scale starts at 1.

    A `stepped` line holds each value until the next x, and then jumps. `first` labels x = 0.
    """
    axes = _Axes(series, log)
    height = _LEGEND_TOP + _LEGEND_ROW * math.ceil(len(series) / 2) - 10
    canvas = Canvas(WIDTH, height, _PAPER, oversampling=2)
    canvas.text(WIDTH / 2, 50, title, 40, _INK, "serif", within=WIDTH - 60)
    axes.draw(canvas, across, first)

    colours = [line.colour or COLOURS[index] for index, line in enumerate(series)]
    traces = [
        [axes.point(x, value, index - (len(series) - 1) / 2) for x, value in enumerate(line.values)]
        for index, line in enumerate(series)
    ]
    badges = _apart([trace[-1][1] for trace in traces])
    for trace, colour, y in zip(traces, colours, badges, strict=True):
        _leader(canvas, trace[-1], y, colour)
    for trace, colour in zip(traces, colours, strict=True):
        canvas.line(_steps(trace) if stepped else trace, colour, 5)
    for index, (line, trace, colour) in enumerate(zip(series, traces, colours, strict=True)):
        for point in _marked(trace, axes.last, index / len(series)):
            _mark(canvas, point, _MARKERS[index], colour)
        _badge(canvas, _RIGHT + 58, badges[index], line.letter, colour)
        _legend(canvas, index, line, colour)
    for line, trace, colour in zip(series, traces, colours, strict=True):
        if line.star is not None:
            _mark(canvas, trace[line.star], _STAR, colour)
    return png(canvas.finish(), 6)


class _Axes:
    def __init__(self, series: Sequence[Series], log: bool) -> None:
        values = [value for line in series for value in line.values]
        self.last = max(1, *(len(line.values) - 1 for line in series))
        self._log = log
        if log:
            self._low, self._high = 1.0, max(3, *values)
            decades = range(len(str(int(self._high))))
            self._levels = [n * 10**d for d in decades for n in (1, 3) if n * 10**d <= self._high]
        else:
            low, high = min(0, *values), max(1, *values)
            step = _round_step((high - low) / 6)
            self._levels = [
                n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)
            ]
            self._low, self._high = self._levels[0], self._levels[-1]

    def point(self, x: int, value: float, lane: float = 0) -> Point:
        if self._log:
            share = math.log(max(1, value)) / math.log(self._high)
        else:
            share = (value - self._low) / (self._high - self._low)
        return (
            _LEFT + (_RIGHT - _LEFT) * x / self.last + lane * _SPREAD,
            _BOTTOM - (_BOTTOM - _TOP) * share + lane * _SPREAD,
        )

    def draw(self, canvas: Canvas, across: str, first: int) -> None:
        for level in self._levels:
            y = self.point(0, level)[1]
            canvas.line([(_LEFT, y), (_RIGHT, y)], _RULE if level else _FAINT, 2)
            label = str(level).replace("-", "−")
            canvas.text(_LEFT - 20, y, label, 28, _FAINT, "bold", anchor="rm", within=_LEFT - 24)
        for tick in range(0, self.last + 1, _round_step(self.last / (12 if self.last < 99 else 8))):
            x = self.point(tick, self._low)[0]
            canvas.line([(x, _TOP), (x, _BOTTOM + 16)], _RULE, 1)
            canvas.text(x, _BOTTOM + 42, str(first + tick), 28, _FAINT, "bold")
        canvas.text((_LEFT + _RIGHT) / 2, _BOTTOM + 78, across, 28, _FAINT, "italic", within=600)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is large enough."""
    steps: Iterator[int] = (n * 10**power for power in count() for n in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _steps(trace: Sequence[Point]) -> list[Point]:
    corners = [trace[0]]
    for (_, before), (x, y) in pairwise(trace):
        if y != before:
            corners += [(x, before), (x, y)]
    return [*corners, trace[-1]]


def _marked(trace: Sequence[Point], last: int, phase: float) -> list[Point]:
    """A few points of a line, and its end. Each line has its own phase, to keep markers apart."""
    every = math.ceil(last / 4) if last > 12 else 1
    return [*trace[int(every * phase) or every :: every], trace[-1]]


def _apart(heights: Sequence[float]) -> list[float]:
    """Heights for the badges, near those given and in their order, with none overlapping."""
    gap = 2 * _BADGE + 4
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed = list(heights)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + gap)
    for rank, index in enumerate(reversed(order)):
        placed[index] = min(placed[index], _BOTTOM + 10 - rank * gap)
    return placed


def _leader(canvas: Canvas, end: Point, badge: float, colour: str) -> None:
    """Dots from the end of a line to its badge."""
    x, y = end
    for dot in range(_RIGHT, round(x), -14):
        canvas.oval(dot, y, 1.5, colour)
    canvas.line([(_RIGHT, y), (_RIGHT + 36, badge)], colour, 1.5)


def _mark(canvas: Canvas, point: Point, shape: str, colour: str) -> None:
    with canvas.at(*point):
        canvas.path(shape, colour, _PAPER, 2)


def _badge(canvas: Canvas, x: float, y: float, letter: str, colour: str) -> None:
    canvas.oval(x, y, _BADGE, colour)
    canvas.text(x, y - 1, drawable(letter, "?"), 30, _PAPER, "serif-black", within=40)


def _legend(canvas: Canvas, index: int, line: Series, colour: str) -> None:
    row, column = divmod(index, 2)
    with canvas.at(36 + column * 428, _LEGEND_TOP + 10 + row * _LEGEND_ROW):
        canvas.line([(0, 0), (60, 0)], colour, 5)
        _mark(canvas, (24, 0), _MARKERS[index], colour)
        _badge(canvas, 74, 0, line.letter, colour)
        name = drawable(line.name, line.fallback)
        canvas.text(110, 0, name, 32, _INK, "bold", anchor="lm", within=300)
