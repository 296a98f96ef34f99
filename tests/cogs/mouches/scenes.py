"""Screens of Comme des mouches drawn straight from a state, without a bot."""

from cogs.mouches.presenter import PRESENTER
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import Aside, Picture, Row
from cogs.ui.text import escaped, plain
from engine.chance import Chance
from engine.mouches.game import GAME
from tests.mouches.specimen import wander

NAMES = ("Ana", "Bob", "Cy", "Dee", "Eve")


def scene(state, seat=None, language="en", names=NAMES):
    sitters = tuple(Sitter(escaped(name), plain(name)) for name in names[: len(state.players)])
    return Scene(GAME.view(state, seat), PRESENTER.words(language), sitters)


def table(state, first_turn=None, **how):
    board = PRESENTER.board(scene(state, **how), first_turn or state.turn)
    return [*board.body, *board.controls]


def hand(state, seat, **how):
    return PRESENTER.hand(scene(state, seat, **how))


def text(blocks):
    lines = (block.text if isinstance(block, Aside) else block for block in blocks)
    return "\n".join(line for line in lines if isinstance(line, str)).replace("**", "")


def buttons(blocks):
    return [button for block in blocks if isinstance(block, Row) for button in block.buttons]


def pictures(blocks):
    shown = (block.beside if isinstance(block, Aside) else block for block in blocks)
    return [block for block in shown if isinstance(block, Picture)]


def random_game(seed):
    """Every state of one game. The seed also sets the number of players and the way of calling."""
    chance = Chance(b"screens").fork(seed)
    state = GAME.start({"calls": ("turns", "race")[seed // 4 % 2]}, [""] * (2 + seed % 4), chance)
    yield state
    while not state.outcome:
        seat = chance.choice(state.awaited)
        state = GAME.apply(state, seat, wander(GAME.view(state, seat), chance), chance)
        yield state
