"""What a game gives to the tests that are written once for every game."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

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

    def option_sets(self):
        """Every choice of options that a table allows."""
        names = self.game.options
        every = (dict(zip(names, values, strict=True)) for values in product(*names.values()))
        return [options for options in every if self.allowed(options) == options]

    def allowed(self, options):
        """These options, of the game or of the table, with those that they fix."""
        fixed = self.game.variant(options).fixed
        return {name: fixed.get(name, value) for name, value in options.items()}
