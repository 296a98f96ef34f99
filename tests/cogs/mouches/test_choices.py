"""What a control's choice stands for."""

import pytest

from cogs.mouches.presenter import PRESENTER
from cogs.ui.screen import BadControl
from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.game import GAME
from tests.support.blocks import labels
from tests.support.mouches.positions import FRESH, position, with_mireille
from tests.support.mouches.scenes import scene


@pytest.mark.parametrize(
    ("choice", "move"),
    [
        ("bet.2", Bet(2)),
        ("bet-mireille.0", Bet(0, mireille=True)),
        ("call.11", Call(11)),
        ("spray.2", Spray(frozenset({1}))),
        ("spray", Spray(frozenset({2}))),
        ("give.1", Give(0)),
        ("whistle", Whistle()),
        ("pass", Pass()),
    ],
)
def test_the_first_releases_buttons_still_make_their_moves(choice, move):
    assert PRESENTER.action(GAME.view(position(), 0), choice, {"picked": ["3"]}) == move


def test_the_first_releases_switch_still_adds_mireille():
    viewed = scene(position(players=(with_mireille(), FRESH)), 0)
    assert "Keep Mireille back" in labels(PRESENTER.page(viewed, "with-mireille", {}))
    assert "Add Mireille" in labels(PRESENTER.page(viewed, "without-mireille", {}))


@pytest.mark.parametrize(
    "choice",
    ["", "bet", "bet:x", "bet:1:x", "bet.1.2", "call:²", "give", "taunt:x", "talk:1", "claim"],
)
def test_a_choice_that_no_screen_offers_is_a_bad_control(choice):
    viewed = scene(position(), 0)
    with pytest.raises(BadControl):
        PRESENTER.action(viewed.view, choice, {})
    with pytest.raises(BadControl):
        PRESENTER.page(viewed, choice, {})
