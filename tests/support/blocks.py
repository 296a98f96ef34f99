"""Looking through a screen's blocks, before they become a message."""

from cogs.ui.screen import Aside, Menu, Picture, Row


def buttons(blocks):
    return [button for block in blocks if isinstance(block, Row) for button in block.buttons]


def labels(blocks):
    return [button.label for button in buttons(blocks)]


def menus(blocks):
    return [block for block in blocks if isinstance(block, Menu)]


def pictures(blocks):
    shown = (block.beside if isinstance(block, Aside) else block for block in blocks)
    return [block for block in shown if isinstance(block, Picture)]
