import pytest

from cogs.ui.custom_id import Address
from cogs.ui.render import render
from cogs.ui.screen import Screen


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["- a", "- b", "**Next**", "- c"], "- a\n- b\n\n**Next**\n- c"),
        (["1. a\n2. b\nAfter"], "1. a\n2. b\n\nAfter"),
        (["1. a", "-# About a", "2. b"], "1. a\n-# About a\n2. b"),
        (["- a\n\nAfter"], "- a\n\nAfter"),
        (["a - b", "c"], "a - b\nc"),
    ],
)
async def test_what_follows_a_list_does_not_join_its_last_item(lines, text):
    (shown,) = (await render(Screen(lines), Address())).view.children
    assert shown.content == text
