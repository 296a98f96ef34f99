"""A podium under a title: for a leaderboard, or the end of anything that has a ranking."""

from functools import lru_cache
from typing import NamedTuple

from cogs.drawing.canvas import Canvas, starburst
from cogs.drawing.palette import paletted, png

# Twice what a phone gives a picture.
WIDTH = 600
STEPS = 3
_TITLE, _HEADING, _STEP_WIDTH = 64, 40, 186
# The height of a podium alone, and of each of several.
_TALL, _LOW = 226, 122
_NIGHT, _BEAM, _INK, _CREAM, _GOLD = "#2c2342", "#3a2f56", "#2b1d1a", "#fff6e0", "#ffc933"
# By rank: the front of a step, and its lighter top.
_METALS = {1: (_GOLD, "#ffe48f"), 2: ("#c5ced6", "#eef2f5"), 3: ("#d9975a", "#f0c08f")}
_CROWN = "M -26 16 L -31 -15 L -13 0 L 0 -22 L 13 0 L 31 -15 L 26 16 Z"


class Step(NamedTuple):
    # From 1. Equals share one.
    rank: int
    # In letters that our fonts have.
    name: str
    figure: str


class Podium(NamedTuple):
    heading: str
    # The best first. Only the first three are drawn.
    steps: tuple[Step, ...]


@lru_cache(maxsize=32)
def draw(title: str, podiums: tuple[Podium, ...]) -> bytes:
    alone = len(podiums) == 1
    pitch = _HEADING + (_TALL if alone else _LOW)
    height = _TITLE + pitch * len(podiums)
    canvas = Canvas(WIDTH, height, _NIGHT, oversampling=2)
    canvas.polygon(starburst(WIDTH / 2, height * 0.6, 150, 520, 14), _BEAM)
    canvas.text(WIDTH / 2, _TITLE / 2 + 4, title, 42, _GOLD, "serif-black", within=WIDTH - 40)
    for index, podium in enumerate(podiums):
        top = _TITLE + pitch * index
        heading = top + _HEADING / 2 + 2
        canvas.text(WIDTH / 2, heading, podium.heading, 28, "#d9cdee", "serif-italic", within=560)
        sides = (0.5, -0.5) if len(podium.steps) == 2 else (0, -1, 1)
        for side, step in zip(sides, podium.steps, strict=False):
            with canvas.at(WIDTH / 2 + side * (_STEP_WIDTH + 6), top + pitch):
                _step(canvas, step, alone=alone)
    return png(paletted(canvas.finish(), 64), compression=6)


def _step(canvas: Canvas, step: Step, *, alone: bool) -> None:
    """Standing on the origin."""
    rank, half = min(step.rank, STEPS), _STEP_WIDTH / 2
    height = (128, 94, 68)[rank - 1] if alone else (76, 62, 50)[rank - 1]
    front, top = _METALS[rank]
    canvas.box((-half, -height, half, 0), front)
    canvas.box((-half, -height, half, 7 - height), top)
    middle = (7 - height) / 2
    canvas.oval(-58, middle, 18, _INK)
    canvas.text(-58, middle, str(step.rank), 26, front)
    canvas.text(24, middle, step.figure, 38, _INK, within=120)
    canvas.text(0, -height - 22, step.name, 34, _CREAM, within=_STEP_WIDTH - 4)
    if alone and step.rank == 1:
        with canvas.at(0, -height - 66):
            canvas.path(_CROWN, _GOLD)
