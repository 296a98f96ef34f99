"""The fly, in all its moods. It is about 80 across, around the origin."""

from typing import Literal

from cogs.drawing.canvas import Canvas
from cogs.mouches.pictures.inks import GOLD, INK, PINK, RED, WHITE, WING

Mood = Literal["happy", "greedy", "scared", "blissful", "dead"]
Who = Literal["fly", "mireille", "baby"]

_BODIES: dict[Who, tuple[str, str]] = {
    "fly": ("#3b3f4f", "#646b85"),
    "mireille": (PINK, "#ffa3c6"),
    "baby": ("#646b85", "#9aa2bd"),
}


def fly(canvas: Canvas, mood: Mood = "happy", who: Who = "fly", gaze: float = 0) -> None:
    """`gaze` runs from -1, to the left, to 1."""
    body, stripe = _BODIES[who]
    for flip in (False, True):
        with canvas.at(0, 0, flip=flip):
            canvas.path("M 10 0 C 14 -34 46 -44 48 -24 C 49 -8 30 4 10 0 Z", WING, INK, 2.5)
            canvas.path("M 20 -6 Q 32 -14 39 -26", ink="#8fc3dc", width=2)
            raised = "M 18 8 L 30 6 L 34 -2" if mood == "scared" else "M 18 8 L 29 11 L 31 18"
            canvas.path(f"{raised} M 16 18 L 24 24 L 24 31 M 7 26 L 10 35 L 15 36", None, INK, 3)
    canvas.oval(0, 7, (21, 22), body, INK, 2.5)
    canvas.path("M -12 20 Q 0 28 12 20", ink=stripe, width=3)
    for side in (-1, 1):
        with canvas.at(12 * side, -12):
            _eye(canvas, mood, gaze)
    _mouth(canvas, mood, who)
    if who == "mireille":
        _finery(canvas)
    elif who == "baby":
        canvas.path("M 0 -21 C -2 -38 12 -40 11 -32 Q 9 -28 5 -31", ink=INK, width=2.5)


def placed(
    canvas: Canvas, x: float, y: float, scale: float, turn: float, mood: Mood, gaze: float = 0
) -> None:
    with canvas.at(x, y, scale, turn):
        fly(canvas, mood, gaze=gaze)


def _eye(canvas: Canvas, mood: Mood, gaze: float) -> None:
    canvas.oval(0, 0, (12.5, 14), WHITE, INK, 2.5)
    if mood == "dead":
        canvas.path("M -5 -5 L 5 5 M 5 -5 L -5 5", ink=INK, width=3)
    elif mood == "blissful":
        canvas.path("M -6 3 Q 0 -7 6 3", ink=INK, width=3)
    elif mood == "scared":
        canvas.oval(gaze * 5, -2, 2.6, INK)
    else:
        canvas.oval(gaze * 5, 2, 5.5, INK)
        canvas.oval(gaze * 5 + 2, 0, 1.8, WHITE)


def _mouth(canvas: Canvas, mood: Mood, who: Who) -> None:
    if who == "baby":
        canvas.oval(0, 9, (9, 6), GOLD, INK, 2)
        canvas.oval(0, 14, 5, ink=WHITE, width=2.5)
    elif who == "mireille" and mood != "dead":
        canvas.path("M -9 9 Q -4 2 0 6 Q 4 2 9 9 Q 0 19 -9 9 Z", "#b3122e", INK, 1.5)
    elif mood == "scared":
        canvas.oval(0, 12, (6, 8), RED, WHITE, 1.5)
    else:
        if mood != "happy":
            canvas.path("M 0 10 L 1 19 Q 6 25 10 18 L 8 8 Z", "#ff7d93", INK, 1.5)
        if mood == "dead":
            canvas.path("M -8 10 L 9 8", ink=WHITE, width=2.5)
        else:
            canvas.path("M -11 6 Q 0 9 11 6 Q 0 22 -11 6 Z", WHITE)


def _finery(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.at(0, 0, flip=flip):
            canvas.path("M 22 -20 L 29 -24 M 18 -24 L 23 -31 M 24 -15 L 31 -16", None, INK, 2.2)
            canvas.path("M 0 -31 L 14 -42 Q 20 -34 15 -26 Z", GOLD, INK, 2)
    canvas.oval(0, -31, 4, GOLD, INK, 2)
