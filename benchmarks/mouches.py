"""How strong the computer players of Comme des mouches are, how fast, and how lively."""

from collections.abc import Callable

from benchmarks.tournament import FAIR_SHARE, Line, Strategy, main
from engine.chance import Chance
from engine.game import Mind, Options
from engine.mouches.actions import Action, Bet, Call
from engine.mouches.game import GAME
from engine.mouches.moves import fair_call, plays
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView
from simulation.mouches import MOST_EMPTY_IN_SWARM, empty_fists

RIVALRIES: tuple[tuple[Mind, Mind], ...] = (("expert", "normal"), ("normal", "easy"))


def at_random(view: MouchesView, chance: Chance) -> Action:
    return chance.choice(plays(view))


def half_caller(view: MouchesView, chance: Chance) -> Action:
    return Call(fair_call(view)) if view.phase is Phase.CALL else at_random(view, chance)


def habit(phase: Phase, move: Callable[[MouchesView], Action]) -> Strategy:
    """An expert in all but one phase, so that the habit gets its best chance."""
    return lambda view, chance: (
        move(view) if view.phase is phase else GAME.think(view, "expert", chance)
    )


def always_bet(most: int) -> Strategy:
    return habit(Phase.BET, lambda view: Bet(min(most, view.players[view.me].flies)))


def everything(view: MouchesView) -> Bet:
    return Bet(view.players[view.me].flies, view.players[view.me].mireille)


def always_call(total: int) -> Strategy:
    return habit(Phase.CALL, lambda view: Call(min(total, view.highest_call)))


HABITS = {
    "always bet 0": always_bet(0),
    "always bet everything": habit(Phase.BET, everything),
    "always call 0": always_call(0),
    "always call 1": always_call(1),
    "always call 3": always_call(3),
    "always bet 1": always_bet(1),
    "always bet 2": always_bet(2),
    "always call 7": always_call(7),
}

# Each set of house rules, by the words that end the names of its lines.
SETS: dict[str, Options] = {
    "": {},
    ", swarm": {"rules": "swarm"},
    ", original": {"rules": "original", "calls": "race"},
    ", 6 rounds": {"rounds": "6"},
}

LINES = [
    Line("expert against random", GAME, "expert", at_random, at_least=0.75),
    Line("expert against half-callers", GAME, "expert", half_caller, at_least=0.50),
    Line("easy against random", GAME, "easy", at_random),
    *(
        Line(f"{strong} against {weak}{suffix}", GAME, strong, weak, options, at_least=floor)
        for suffix, options in SETS.items()
        # The targets were set for the standard game.
        for floor in [None if options else 0.33]
        for strong, weak in RIVALRIES
    ),
    *(
        Line(
            f"{name} against experts{suffix}",
            GAME,
            player,
            "expert",
            SETS[suffix],
            at_most=FAIR_SHARE,
        )
        for suffix in ("", ", swarm")
        for name, player in HABITS.items()
    ),
]


def report_fists(games: int, seed: str) -> None:
    print("\n| Empty fists in the second half | Four normal | Four experts | Target for normal |")
    print("| --- " * 4 + "|")
    for suffix, options in SETS.items():
        normal, expert = (empty_fists(options, mind, games, seed) for mind in ("normal", "expert"))
        met = "met" if normal <= MOST_EMPTY_IN_SWARM else "MISSED"
        target = f"at most {MOST_EMPTY_IN_SWARM:.0%}: {met}" if suffix == ", swarm" else "none"
        name = suffix.removeprefix(", ") or "standard"
        print(f"| {name} | {normal:.1%} | {expert:.1%} | {target} |", flush=True)


if __name__ == "__main__":
    main(LINES, __doc__, {"empty fists": report_fists})
