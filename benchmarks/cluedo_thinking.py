"""How long Cluedo's expert thinks, and a notebook takes, at tables of experts alone."""

import argparse
from itertools import product
from statistics import mean, quantiles
from time import thread_time

from engine.chance import Chance
from engine.cluedo.edition import EDITIONS, STANDARD
from engine.cluedo.game import GAME
from engine.cluedo.notebook import Notebook
from engine.cluedo.state import State

TABLES = [
    *product([("quick", "classic")], (2, 3, 4, 5, 6, 10)),
    *product([("flash",)], (2, 3, 4, 6, 7, 8, 9, 10)),
]


class Watch:
    """CPU milliseconds of each decision and notebook, and whether each notebook was sampled."""

    def __init__(self) -> None:
        self.decisions: list[float] = []
        self.notebooks: list[float] = []
        self.sampled: list[bool] = []

    def play(self, edition: str, mode: str, players: int, number: int) -> State:
        root = Chance(b"thinking").fork(mode, players, number)
        table, options = root.fork("table"), {"mode": mode, "notes": "deduce", "edition": edition}
        characters = GAME.variant(options).characters[:players] or [""] * players
        state = GAME.start(options, characters, table)
        while not state.outcome:
            seat = GAME.view(state, None).awaited[0]
            view = GAME.view(state, seat)
            began = thread_time()
            action = GAME.think(view, "expert", root.fork("mind", view.question, seat))
            self.decisions.append(1000 * (thread_time() - began))
            if view.phase in ("start", "pick"):
                # A watcher, who holds no card, has the most deals to count.
                for reader in (view, GAME.view(state, None)):
                    began = thread_time()
                    self.sampled.append(Notebook(reader).approximate)
                    self.notebooks.append(1000 * (thread_time() - began))
            state = GAME.apply(state, seat, action, table)
        return state


def spread(times: list[float]) -> str:
    centiles = quantiles(times, n=100, method="inclusive")
    return f"{centiles[49]:.0f} / {centiles[98]:.0f} / {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--edition", choices=EDITIONS, default=STANDARD.name)
    asked = parser.parse_args()
    print(f"{asked.games} games in each mode for each line. Times are in ms: p50 / p99 / max.\n")
    print("| Experts | Turns or rounds | Wrong accusations | Decision | Notebook | Sampled |")
    print("| --- " * 6 + "|")
    for modes, players in TABLES:
        if players not in GAME.variant({"mode": modes[0], "edition": asked.edition}).seats:
            continue
        watch, games = Watch(), product(modes, range(asked.games))
        ends = [watch.play(asked.edition, mode, players, n) for mode, n in games]
        cells = (
            f"{players}, {' and '.join(modes)}",
            f"{mean(GAME.view(state, None).turn for state in ends):.1f}",
            f"{mean(len(state.out) for state in ends):.1f}",
            spread(watch.decisions),
            spread(watch.notebooks),
            f"{mean(watch.sampled):.0%}",
        )
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
