"""Each of Cluedo's pictures is the same, to the byte, in games that differ in others' secrets."""

from functools import cache

import pytest

from engine.chance import Chance
from engine.cluedo.actions import End, Move, Note, Show, Suggest
from tests.support.blocks import pictures
from tests.support.cluedo import scenes
from tests.support.cluedo.positions import WRONG, play, position
from tests.support.cluedo.specimen import twin

ENTERED = play(position(mode="quick", notes="deduce"), Move("study"))
ASKED = play(ENTERED, Suggest("leblanc", "rope", "lapse"))
SHOWN = play(ASKED, Show("rope"), Note(("olive", "dagger", "study"), None, "yes"))
MOMENTS = (position(dice=(2, 2)), ENTERED, ASKED, SHOWN, play(SHOWN, End(), WRONG))
PRIVATE = {"manor", "hand", "line-up", "suggestion", "shown", "accusation", "envelope", "notebook"}


def drawn(state, viewer):
    screens = [scenes.table(state)] if viewer is None else scenes.reachable(state, viewer).values()
    return [
        (picture.filename, picture.alt, picture.text, picture.draw())
        for screen in screens
        for picture in pictures(screen)
    ]


@cache
def seen_by(viewer):
    return [drawn(state, viewer) for state in MOMENTS]


@pytest.mark.parametrize("viewer", [None, 0, 1, 2])
def test_no_picture_depends_on_a_secret_of_someone_else(viewer):
    for state, seen in zip(MOMENTS, seen_by(viewer), strict=True):
        other = twin(state, viewer, Chance(b"pictures"))
        assert other.hands != state.hands
        assert drawn(other, viewer) == seen


def test_those_moments_have_every_picture_and_each_is_under_100_kb():
    every = [picture for viewer in range(3) for moment in seen_by(viewer) for picture in moment]
    assert {name.removesuffix(".png") for name, *_ in every} >= PRIVATE
    assert max(len(png) for *_, png in every) < 100_000


def test_which_card_was_shown_changes_the_pictures_of_the_suggester_alone():
    rope, white = (play(ASKED, Show(card)) for card in ("rope", "leblanc"))
    differs = [drawn(rope, viewer) != drawn(white, viewer) for viewer in (0, 2, None)]
    assert differs == [True, False, False]
