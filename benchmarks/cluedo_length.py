"""How long Cluedo lasts between computers of one level, and how many turns end in a corridor."""

import argparse
from statistics import mean, quantiles, stdev
from typing import get_args

from engine.chance import Chance
from engine.cluedo.edition import EDITIONS, STANDARD
from engine.cluedo.game import GAME
from engine.cluedo.modes import MODES
from engine.cluedo.view import CluedoView
from engine.game import Level, Options

SIZES = (2, 3, 4, 6, 7, 9, 10)


def played(options: Options, seats: int, level: Level, chance: Chance) -> CluedoView:
    state = GAME.start(options, GAME.variant(options).characters[:seats] or [""] * seats, chance)
    while not (public := GAME.view(state, None)).outcome:
        seat = public.awaited[0]
        mind = chance.fork("mind", public.question, seat)
        state = GAME.apply(state, seat, GAME.think(GAME.view(state, seat), level, mind), chance)
    return public


def summary(games: list[CluedoView]) -> str:
    """The turns played, or the rounds that were answered before someone accused rightly."""
    lengths = [view.turn - (view.mode.unit == "round") for view in games]
    low, *_, high = quantiles(lengths, n=10, method="inclusive")
    text = f"{mean(lengths):.1f} ({low:.0f} to {high:.0f})"
    if not games[0].mode.dice:
        return text
    shares = [mean(turn.to in view.edition.board.squares for turn in view.turns) for view in games]
    return f"{text}, {mean(shares):.1%} ± {1.96 * stdev(shares) / len(shares) ** 0.5:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure; 2 at least")
    parser.add_argument("--mode", choices=MODES, default="flash")
    parser.add_argument("--edition", choices=EDITIONS, default=STANDARD.name)
    parser.add_argument("--seats", nargs="+", type=int, default=SIZES)
    parser.add_argument("--levels", nargs="+", choices=get_args(Level), default=get_args(Level))
    asked = parser.parse_args()
    if asked.games < 2:
        parser.error("--games must be 2 at least")

    options = {"mode": asked.mode, "edition": asked.edition}
    print(f"{asked.mode}: the mean of {asked.games} games, and the range of the middle 80%.")
    print("With dice, the share of turns that end in a corridor, and its 95% interval.\n")
    print(f"| Players | {' | '.join(asked.levels)} |")
    print("| --- " * (1 + len(asked.levels)) + "|")
    for seats in (it for it in asked.seats if it in GAME.variant(options).seats):
        seeds = [Chance(b"length").fork(seats, game) for game in range(asked.games)]
        cells = (
            summary([played(options, seats, it, seed) for seed in seeds]) for it in asked.levels
        )
        print(f"| {seats} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
