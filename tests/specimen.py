"""What a game gives to the tests that are written once for every game."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.game import Game


@dataclass(frozen=True, kw_only=True)
class Specimen:
    game: Game
    # (state) asserts what is always true.
    check: Callable
    # (state, seat, chance) gives a few actions, sensible or not, to try out of turn and in it.
    attempts: Callable
    # (view, chance) picks an offered action at random, weighted so that games are varied and end.
    wander: Callable
    # (state, viewer, chance) gives a state that differs only in what the viewer, a seat or None
    # for the public, may not know, and differs wherever it can.
    twin: Callable
    # With many sets of options, random play tries each at one table size in so many.
    sizes_apart: int = 1
