"""How strong the computer players of Comme des mouches are, and how fast."""

from collections.abc import Callable

from benchmarks.tournament import FAIR_SHARE, Line, Strategy, main
from engine.chance import Chance
from engine.mouches.actions import Action, Bet, Call
from engine.mouches.game import GAME
from engine.mouches.moves import fair_call
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView


def at_random(view: MouchesView, chance: Chance) -> Action:
    return chance.choice(GAME.actions(view))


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
}

LINES = [
    Line("expert against random", GAME, "expert", at_random, at_least=0.75),
    Line("expert against half-callers", GAME, "expert", half_caller, at_least=0.50),
    Line("expert against normal", GAME, "expert", "normal", at_least=0.33),
    Line("normal against easy", GAME, "normal", "easy", at_least=0.33),
    Line("easy against random", GAME, "easy", at_random),
    *(
        Line(f"{name} against experts", GAME, player, "expert", at_most=FAIR_SHARE)
        for name, player in HABITS.items()
    ),
]

if __name__ == "__main__":
    main(LINES, __doc__)
