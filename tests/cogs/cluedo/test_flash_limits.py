"""Flash's screens at their largest keep to their share of a message, in both languages."""

from itertools import pairwise

import pytest

from cogs.cluedo.presenter import PRESENTER
from cogs.table.presenter import Scene, Sitter
from cogs.ui.screen import BadControl
from cogs.ui.text import escaped
from cogs.ui.words import LANGUAGES
from engine.cluedo.actions import Accuse
from engine.cluedo.game import GAME
from engine.cluedo.standard import ROOMS
from engine.game import Refusal
from tests.support.cluedo.flash import act, dealt, round_of
from tests.support.cluedo.limits import assert_can_notify, assert_fits

PAGES = ("pick", "pick:rose", "pick:rose:rope", "notebook", "history", "round:1", "accusation")


def crowded(state, seat, language="en", length=32):
    names = [f"{number}".ljust(length, "W" if length < 32 else "@") for number in range(9)]
    sitters = tuple(Sitter(escaped(name), name, short=name[:3]) for name in names)
    return Scene(GAME.view(state, seat), PRESENTER.words(language), sitters)


def busiest_rounds():
    """Everyone asks for one card of the last seat's, then all but two accuse wrongly."""
    states = [dealt(9, notes="deduce")]
    suspect, weapon, room = states[0].envelope
    held = next(card for hand in states[0].hands[::-1] for card in hand if card in ROOMS)
    for _ in range(3):
        states.append(round_of(states[-1], dict.fromkeys(range(9), (suspect, weapon, held))))
    for seat in range(1, 8):
        states.append(act(states[-1], seat, Accuse(suspect, weapon, held)))
    return [*states, act(states[-1], 0, Accuse(suspect, weapon, room))]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("length", [20, 32])
def test_no_screen_of_nine_long_names_passes_a_limit(language, length):
    for state, following in pairwise(busiest_rounds()):
        board = PRESENTER.board(crowded(following, None, language, length), 1)
        assert_fits([*board.body, *board.controls])
        for seat in (0, 1, 8):
            assert_can_notify(PRESENTER.hand(crowded(state, seat, language, length)))
        for choice in PAGES:
            assert_fits(PRESENTER.page(crowded(state, 0, language, length), choice, {}))


@pytest.mark.parametrize(
    "choice", ["pick:rope", "pick:rose:rope:hall", "round:0", "round:2", "round:x", "suspects"]
)
def test_a_page_that_no_button_leads_to_is_refused(choice):
    with pytest.raises((BadControl, Refusal)):
        PRESENTER.page(crowded(dealt(9), 0), choice, {})
