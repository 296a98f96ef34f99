"""What a control's choice stands for."""

import pytest

from cogs.mouches.presenter import PRESENTER
from cogs.ui.screen import BadControl
from tests.support.mouches.positions import position
from tests.support.mouches.scenes import scene


@pytest.mark.parametrize(
    "choice",
    ["", "bet", "bet:x", "bet:1:x", "bet.2", "call:²", "give", "taunt:x", "talk:1", "claim"],
)
def test_a_choice_that_no_screen_offers_is_a_bad_control(choice):
    viewed = scene(position(), 0)
    with pytest.raises(BadControl):
        PRESENTER.action(viewed.view, choice, {})
    with pytest.raises(BadControl):
        PRESENTER.page(viewed, choice, {})
