"""How long Cluedo lasts in each mode, between computers of one level: turns, or rounds of flash."""

import argparse
from statistics import mean, quantiles
from typing import get_args

from engine.chance import Chance
from engine.cluedo.game import GAME
from engine.cluedo.standard import SUSPECTS
from engine.game import Level

SIZES = {"flash": (2, 3, 4, 6, 7, 9), "quick": (2, 4, 6), "classic": (2, 4, 6)}


def length(mode: str, seats: int, level: Level, chance: Chance) -> int:
    """The turns played, or the rounds that were answered before someone accused rightly."""
    characters = [""] * seats if mode == "flash" else SUSPECTS[:seats]
    state = GAME.start({"mode": mode}, characters, chance)
    while not (public := GAME.view(state, None)).outcome:
        seat = public.awaited[0]
        mind = chance.fork("mind", public.question, seat)
        state = GAME.apply(state, seat, GAME.think(GAME.view(state, seat), level, mind), chance)
    return public.turn - (mode == "flash")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure; 2 at least")
    parser.add_argument("--mode", choices=SIZES, default="flash")
    parser.add_argument("--levels", nargs="+", choices=get_args(Level), default=get_args(Level))
    asked = parser.parse_args()
    if asked.games < 2:
        parser.error("--games must be 2 at least")

    print(f"{asked.mode}: the mean of {asked.games} games, and the range of the middle 80%.\n")
    print(f"| Players | {' | '.join(asked.levels)} |")
    print("| --- " * (1 + len(asked.levels)) + "|")
    for seats in SIZES[asked.mode]:
        cells = []
        for level in asked.levels:
            seeds = (Chance(b"length").fork(seats, game) for game in range(asked.games))
            lengths = [length(asked.mode, seats, level, seed) for seed in seeds]
            low, *_, high = quantiles(lengths, n=10, method="inclusive")
            cells.append(f"{mean(lengths):.1f} ({low:.0f} to {high:.0f})")
        print(f"| {seats} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
