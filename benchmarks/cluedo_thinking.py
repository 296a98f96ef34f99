"""How long Cluedo's expert thinks, and how its gambles turn out, at tables of experts alone."""

from itertools import product
from statistics import quantiles
from time import thread_time

from engine.chance import Chance
from engine.cluedo.cards import SUSPECTS
from engine.cluedo.game import GAME
from engine.cluedo.state import State

GAMES = 30


def play(mode: str, players: int, number: int, milliseconds: list[float]) -> State:
    root = Chance(b"thinking").fork(mode, players, number)
    table = root.fork("table")
    state = GAME.start({"mode": mode}, SUSPECTS[:players], table)
    while not state.outcome:
        (seat,) = GAME.view(state, None).awaited
        view = GAME.view(state, seat)
        began = thread_time()
        action = GAME.think(view, "expert", root.fork("mind", view.question))
        milliseconds.append(1000 * (thread_time() - began))
        state = GAME.apply(state, seat, action, table)
    return state


def main() -> None:
    print(f"{GAMES} games in each mode for each line.\n")
    print("| Experts | Turns | Wrong accusations a game | ms: p50 / p99 / max |")
    print("| --- " * 4 + "|")
    for players in GAME.seats:
        times: list[float] = []
        games = product(GAME.options["mode"], range(GAMES))
        ends = [play(mode, players, number, times) for mode, number in games]
        turns = sum(len(state.turns) for state in ends) / len(ends)
        wrong = sum(len(state.out) for state in ends) / len(ends)
        centiles = quantiles(times, n=100)
        spread = f"{centiles[49]:.1f} / {centiles[98]:.1f} / {max(times):.1f}"
        print(f"| {players} | {turns:.1f} | {wrong:.2f} | {spread} |", flush=True)


if __name__ == "__main__":
    main()
