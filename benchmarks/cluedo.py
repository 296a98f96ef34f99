"""Cluedo's computer players against each other, in both modes."""

from benchmarks.tournament import Line, main
from engine.cluedo.game import GAME
from engine.game import Level

TARGETS: dict[tuple[Level, Level], dict[str, float]] = {
    ("expert", "easy"): {"quick": 0.88, "classic": 0.75},
    ("expert", "normal"): {"quick": 0.50, "classic": 0.40},
    ("normal", "easy"): {"quick": 0.75, "classic": 0.55},
}
LINES = [
    Line(f"{mode}: {one} against {three}", GAME, one, three, {"mode": mode}, at_least=target)
    for (one, three), targets in TARGETS.items()
    for mode, target in targets.items()
]

if __name__ == "__main__":
    main(LINES, __doc__)
