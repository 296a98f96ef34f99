"""Cluedo's screens as plain data, without Discord."""

from cogs.cluedo.presenter import PRESENTER
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import Menu, Picture, Row
from cogs.ui.text import escaped, plain
from engine.cluedo.game import GAME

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
    return "\n".join(block for block in blocks if isinstance(block, str))


def buttons(blocks):
    return [button for block in blocks if isinstance(block, Row) for button in block.buttons]


def labels(blocks):
    return [button.label for button in buttons(blocks)]


def control(blocks, label):
    """The control of the button with this label, if there is one."""
    return next((button.control for button in buttons(blocks) if button.label == label), None)


def menus(blocks):
    return [block for block in blocks if isinstance(block, Menu)]


def has_picture(blocks):
    return any(isinstance(block, Picture) for block in blocks)


def grid_lines(blocks):
    return text(blocks).split("```")[1].strip("\n").splitlines()
