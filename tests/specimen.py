"""What a game gives to the tests that are written once for every game."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from engine.game import Game


def editions(game):
    """The options that choose each of a game's editions, the standard one first."""
    return [{"edition": name} for name in game.options.get("edition", ())] or [{}]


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
    # Options that the rules never read, so that random play need not vary them.
    for_screens: tuple[str, ...] = ()

    def tables(self):
        """Sizes and options for random play. A further edition, which has the same rules, gets half
        as many sizes.
        """
        for further, edition in enumerate(editions(self.game)):
            for number, options in enumerate(self._option_sets(edition)):
                for seats in self.game.variant(options).seats:
                    if (number + seats) % (self.sizes_apart * (2 if further else 1)) == 0:
                        yield seats, options

    def _option_sets(self, edition):
        """Every choice of options that a table allows."""
        names = {n: it for n, it in self.game.options.items() if n not in self.for_screens}
        names |= {name: [value] for name, value in edition.items()}
        every = (dict(zip(names, values, strict=True)) for values in product(*names.values()))
        return [options for options in every if self.allowed(options) == options]

    def allowed(self, options):
        """These options, of the game or of the table, with those that they fix."""
        fixed = self.game.variant(options).fixed
        return {name: fixed.get(name, value) for name, value in options.items()}
