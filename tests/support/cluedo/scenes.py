"""Cluedo's screens as plain data, without Discord."""

from cogs.cluedo.presenter import PRESENTER
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import Aside, Kind
from cogs.ui.text import escaped, plain
from engine.cluedo.game import GAME
from tests.support.blocks import buttons, pictures

NAMES = ("Ana", "Bob", "Cy", "Dan", "Eve", "Flo")


def scene(state, seat, language="en", names=NAMES):
    sitters = tuple(Sitter(escaped(name), plain(name)) for name in names[: len(state.hands)])
    return Scene(GAME.view(state, seat), PRESENTER.words(language), sitters)


def table(state, first_turn=None, **reader):
    board = PRESENTER.board(scene(state, None, **reader), first_turn or len(state.turns))
    return [*board.body, *board.controls]


def hand(state, seat, **reader):
    return PRESENTER.hand(scene(state, seat, **reader))


def page(state, seat, choice, picks=None, **reader):
    return PRESENTER.page(scene(state, seat, **reader), choice, picks or {})


def form(state, seat, choice, **reader):
    return PRESENTER.form(scene(state, seat, **reader), choice)


def text(blocks):
    said = (block.text if isinstance(block, Aside) else block for block in blocks)
    return "\n".join(block for block in said if isinstance(block, str))


def spoken(blocks):
    """The text of a screen in text mode."""
    return "\n".join([*(picture.text for picture in pictures(blocks)), text(blocks)])


def control(blocks, label):
    """The control of the button with this label, if there is one."""
    return next((button.control for button in buttons(blocks) if button.label == label), None)


def filenames(blocks):
    return [picture.filename for picture in pictures(blocks)]


def reachable(state, seat, **reader):
    """The hand, and one of each page that its buttons and its menu's lead to, by their choice."""
    found = {"": hand(state, seat, **reader)}
    waiting = [*buttons(found[""]), *PRESENTER.menu(scene(state, seat, **reader))]
    for button in waiting:
        if button.control.kind is Kind.PAGE and button.control.choice not in found:
            found[button.control.choice] = page(state, seat, button.control.choice, **reader)
            waiting += buttons(found[button.control.choice])
    return found
