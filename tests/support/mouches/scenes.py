"""Screens of Comme des mouches drawn straight from a state, without a bot."""

from cogs.mouches.presenter import PRESENTER
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import Picture
from cogs.ui.text import escaped, plain
from engine.chance import Chance
from engine.mouches.game import GAME
from tests.support.mouches.specimen import wander

NAMES = ("Ana", "Bob", "Cy", "Dee", "Eve")


def scene(state, seat=None, language="en", names=NAMES, **moment):
    sitters = tuple(Sitter(escaped(name), plain(name)) for name in names[: len(state.players)])
    return Scene(GAME.view(state, seat), PRESENTER.words(language), sitters, **moment)


def table(state, first_turn=None, **how):
    board = PRESENTER.board(scene(state, **how), first_turn or state.turn)
    return [*board.body, *board.controls]


def hand(state, seat, **how):
    return PRESENTER.hand(scene(state, seat, **how))


def text(blocks):
    lines = (block for block in blocks if isinstance(block, str))
    return "\n".join(lines).replace("**", "").replace("\N{NO-BREAK SPACE}", " ")


def words(blocks):
    """As in text mode."""
    return text(block.text if isinstance(block, Picture) else block for block in blocks)


def random_game(seed):
    """Every state of one game. The seed also sets the number of players and the options."""
    chance = Chance(b"screens").fork(seed)
    calls, rules = ("turns", "race")[seed // 4 % 2], GAME.options["rules"][seed % 3]
    options = {"calls": calls, "rules": rules, "rounds": "6" if seed > 4 else "12"}
    state = GAME.start(options, [""] * (2 + seed % 4), chance)
    yield state
    while not state.outcome:
        seat = chance.choice(state.awaited)
        state = GAME.apply(state, seat, wander(GAME.view(state, seat), chance), chance)
        yield state
