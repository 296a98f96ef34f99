"""Cluedo's computer players against each other, and against the rivals of `benchmarks.rivals`."""

from benchmarks.rivals import bluffer, sharp
from benchmarks.tournament import SEATS, Line, Strategy, main
from engine.cluedo.game import GAME
from engine.game import Level

PLAYERS: dict[str, Level | Strategy] = {
    "easy": "easy",
    "normal": "normal",
    "expert": "expert",
    "sharp": sharp.play,
    "bluffer": bluffer.play,
}
# For each kind of rival.
TARGETS = {
    "sharp": {"quick": 0.35, "classic": 0.35},
    "bluffer": {"quick": 0.60, "classic": 0.60},
    "normal": {"quick": 0.646, "classic": 0.586},
    "easy": {"quick": 0.876, "classic": 0.846},
}


def line(mode: str, one: str, rest: str, seats: int = SEATS, target: float | None = None) -> Line:
    name = f"{mode}, {seats} seats: {one} against {rest}"
    return Line(name, GAME, PLAYERS[one], PLAYERS[rest], {"mode": mode}, target, seats=seats)


LINES = [
    *(
        line(mode, "expert", rest, target=target)
        for rest, targets in TARGETS.items()
        for mode, target in targets.items()
    ),
    *(line(mode, "expert", "sharp", seats) for seats in (3, 6) for mode in ("quick", "classic")),
    *(line("flash", "expert", rest) for rest in ("sharp", "bluffer", "normal")),
    line("flash", "expert", "sharp", 3),
    line("flash", "expert", "sharp", 6),
    line("flash", "expert", "normal", 9),
    line("quick", "normal", "easy", target=0.75),
    line("classic", "normal", "easy", target=0.55),
]
LINES += [
    Line(
        f"grand, {mode}, {seats} seats: expert against normal",
        GAME,
        "expert",
        "normal",
        {"mode": mode, "edition": "grand"},
        2 / seats,
        seats=seats,
    )
    for seats in (4, 6, 10)
    for mode in ("quick", "classic", "flash")
]

if __name__ == "__main__":
    main(LINES, __doc__)
