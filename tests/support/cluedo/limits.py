"""What a presenter's share of a message may hold."""

from itertools import groupby

from cogs.ui.screen import Menu, Picture, Row
from tests.support.blocks import buttons, labels, menus
from tests.support.cluedo.scenes import spoken


def assert_fits(blocks):
    paragraphs = sum(is_text for is_text, _ in groupby(isinstance(b, str) for b in blocks))
    others = [block for block in blocks if not isinstance(block, str)]
    assert paragraphs + len(others) + len(buttons(blocks)) + len(menus(blocks)) <= 30
    assert len(spoken(blocks)) <= 3000
    assert all(1 <= len(block.buttons) <= 5 for block in others if isinstance(block, Row))
    assert all(len(block.alt) <= 1024 for block in others if isinstance(block, Picture))
    controls = [c.control for c in (*buttons(blocks), *(b for b in others if isinstance(b, Menu)))]
    assert len(set(controls)) == len(controls)
    assert all(control.choice.isascii() and len(control.choice) <= 60 for control in controls)
    assert len(set(labels(blocks))) == len(labels(blocks))
    assert all(len(label) <= 80 for label in labels(blocks))


def assert_can_notify(blocks):
    """An ordinary message has five rows and 2,000 characters, some of which are the frame's."""
    assert_fits(blocks)
    assert sum(isinstance(block, Row | Menu) for block in blocks) <= 4
    assert len(spoken(blocks)) <= 1600
