"""Each kind of step, in words."""

import re

import pytest

from cogs.cluedo.case.steps import explained
from cogs.cluedo.vocabulary import LOCALES
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.case.attempt import Attempt, CaseView
from engine.cluedo.case.chain import chain
from engine.cluedo.deduction.position import Clue, Position

KINDS = (("rose", "olive", "violet"), ("rope", "dagger", "wrench"), ("hall", "lounge", "study"))


def told(*clues, language="en"):
    """Ada and Bob hold two cards each. You hold Scarlett and the Rope."""
    position = Position(
        hands=(2, 2, 2), me=0, mine=("rose", "rope"), suggestions=clues, kinds=KINDS
    )
    view = CaseView(Attempt(1, False), position, (), (), False, chain(position), None)
    words = words_in(language, LOCALES)
    steps = (explained(words, view, step, n) for n, step in enumerate(view.chain, 1))
    return [step.replace("\u00a0", " ").replace("**", "").split("\n") for step in steps]


A_FULL_HAND = (
    Clue(("rose", "rope", "hall"), refuter=1),
    Clue(("olive", "rope", "hall"), passed=(2,), refuter=0, shown="rope"),
    Clue(("rose", "dagger", "study"), refuter=1, shown="dagger"),
)
A_LAST_CARD = (
    Clue(("rose", "rope", "hall"), refuter=1, shown="hall"),
    Clue(("rose", "dagger", "study"), refuter=1),
    Clue(("olive", "rope", "hall"), passed=(2,), refuter=0, shown="rope"),
)
ONE_HOME = (
    Clue(("olive", "rope", "hall"), passed=(1, 2)),
    Clue(("violet", "rope", "hall"), passed=(2,), refuter=0, shown="rope"),
    Clue(("rose", "rope", "study"), refuter=1, shown="study"),
    Clue(("rose", "wrench", "hall"), passed=(2,), refuter=0, shown="rose"),
)
NO_OTHER_WAY = (
    Clue(("olive", "dagger", "hall"), passed=(1,), refuter=2),
    Clue(("violet", "rope", "lounge"), passed=(1,), refuter=0, shown="rope"),
)


def test_a_shown_card_a_full_hand_and_the_envelope_say_what_they_rest_on():
    steps = told(*A_FULL_HAND)
    assert steps == [
        [
            "Step 1: the envelope has the Wrench.",
            "Every other weapon is in a hand: the Rope (yours) and the Dagger (Ada’s, clue 3).",
        ],
        [
            "Step 2: Ada has the Hall.",
            "In clue 1, Ada showed a card. It was not Scarlett (yours), nor the Rope (yours).",
        ],
        [
            "Step 3: Ada has nothing else.",
            "Ada holds 2 cards, and they are the Dagger (clue 3) and the Hall (step 2).",
        ],
        [
            "Step 4: the envelope has Green.",
            "Nobody holds that card: not you, Ada (step 3), nor Bob (clue 2).",
        ],
    ]


def test_a_last_card_is_narrowed_to_those_of_a_clue():
    assert told(*A_LAST_CARD)[0] == [
        "Step 1: Ada’s last card is the Dagger or the Study.",
        "Beside the Hall (clue 1), Ada holds just one card, so it is the one shown in clue 2."
        " That was not Scarlett (yours).",
    ]


def test_a_card_with_one_home_names_the_envelopes_own_and_who_lacks_it():
    assert told(*ONE_HOME)[2] == [
        "Step 3: Ada has Plum.",
        "The envelope already has Green (step 1), so that card is in a hand."
        " Nobody else holds it: not you, nor Bob (clue 2).",
    ]


def test_a_hand_is_filled_with_the_only_cards_left_for_it():
    assert told(*NO_OTHER_WAY)[0][0] == "Step 1: Ada has the Wrench and the Study."


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("clues", [A_FULL_HAND, A_LAST_CARD, ONE_HOME, NO_OTHER_WAY])
def test_every_language_cites_the_same_clues_and_steps(language, clues):
    def cited(steps):
        return [set(re.findall(r"\d|Ada|Bob", " ".join(step))) for step in steps]

    assert cited(told(*clues, language=language)) == cited(told(*clues))
