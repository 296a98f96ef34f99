"""Whatever is pressed, neither End turn nor the final Accuse then lands in its place."""

from itertools import islice

import pytest
from msgspec.structs import replace

from cogs.cluedo.presenter import PRESENTER
from cogs.ui.screen import Kind, Menu, Row
from engine.cluedo.actions import End, Move, Show
from engine.cluedo.game import GAME
from engine.cluedo.standard import BOARD
from tests.support.cluedo import scenes
from tests.support.cluedo.positions import play, position, random_game, suggested

(DOORSTEP,) = BOARD.neighbours["study"]
SOLVED = suggested("violet", "revolver", "study", notes="deduce")
SOLVED_ON_FOOT = replace(play(SOLVED, End(), End(), End()), mode="classic")
RARE = (
    position(rose="study", moutarde=DOORSTEP),
    position(dice=(1, 1)),
    SOLVED,
    SOLVED_ON_FOOT,
    play(SOLVED, End(), End(), End()),
    play(SOLVED, End(), End(), End(), Move("hall")),
    replace(SOLVED_ON_FOOT, pawns=SOLVED.pawns | {"moutarde": DOORSTEP}),
)


def places(blocks):
    """Each button under its row and column, with rows counted from the top and from the bottom."""
    rows = [block for block in blocks if isinstance(block, Row | Menu)]
    return {
        (row, column): button
        for index, block in enumerate(rows)
        if isinstance(block, Row)
        for column, button in enumerate(block.buttons)
        for row in (index, index - len(rows))
    }


def after(state, seat, control, *, on_table):
    """What the pressed screen may become, the card being shown at once."""
    if control.kind is Kind.PAGE:
        return [scenes.page(state, seat, control.choice)]
    if control.kind is Kind.HAND:
        return [scenes.hand(state, seat)]
    if control.kind is Kind.FORM:
        return []
    state = play(state, PRESENTER.action(GAME.view(state, seat), control.choice, {}))
    if state.phase == "show":
        state = play(state, Show(GAME.view(state, state.turns[-1].suggestion.refuter).showable[0]))
    return [scenes.hand(state, seat), *([scenes.table(state)] if on_table else [])]


def assert_safe(state):
    (seat,) = GAME.view(state, None).awaited
    private = [
        screen
        for choice, screen in scenes.reachable(state, seat).items()
        if choice.split(":")[0] in ("", "suspects", "accusation") or ":violet:" in choice
    ]
    for screen in (table := scenes.table(state), *private):
        for place, button in places(screen).items():
            if button.disabled or button.control.choice == "end":
                continue
            for following in after(state, seat, button.control, on_table=screen is table):
                landed = places(following).get(place)
                assert not landed or landed.label not in ("End turn", "Accuse"), button.label


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_a_double_tap_never_ends_a_turn_or_accuses(mode):
    for state in islice(random_game(3, 1, mode=mode), 24):
        assert_safe(state)


@pytest.mark.parametrize("state", RARE, ids=range(len(RARE)))
def test_nor_does_it_for_a_pawn_that_is_stuck_or_a_notebook_that_has_the_answer(state):
    assert_safe(state)
