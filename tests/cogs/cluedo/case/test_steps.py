"""Each kind of step, in words."""

import re

import pytest

from cogs.cluedo.case.clues import clue_lines
from cogs.cluedo.case.steps import explained
from cogs.cluedo.vocabulary import LOCALES
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.case.attempt import Attempt, CaseView
from engine.cluedo.case.chain import chain
from engine.cluedo.case.model import CasePosition, Evidence
from engine.cluedo.deduction.position import Clue

KINDS = (("rose", "olive", "violet"), ("rope", "dagger", "wrench"), ("hall", "lounge", "study"))


def view_of(*clues):
    """Ada and Bob hold two cards each. You hold Scarlett and the Rope."""
    position = CasePosition(
        hands=(2, 2, 2),
        me=0,
        mine=("rose", "rope"),
        suggestions=tuple(clue for clue in clues if isinstance(clue, Clue)),
        evidence=tuple(clue for clue in clues if isinstance(clue, Evidence)),
        kinds=KINDS,
    )
    return CaseView(Attempt(1, False), position, 0, (), False, chain(position), None)


def told(*clues, language="en"):
    view = view_of(*clues)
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
COUNTED = (
    Clue(("olive", "rope", "hall"), passed=(1, 2)),
    Clue(("rose", "rope", "study"), passed=(2,), refuter=0, shown="rope"),
    Evidence("rumour", None, ("olive", "dagger"), 1, 1),
    Evidence("tally", 1, KINDS[1], 1, 1),
)


def test_a_shown_card_a_full_hand_and_the_envelope_say_what_they_rest_on():
    steps = told(*A_FULL_HAND)
    assert steps == [
        [
            "Step 1: the envelope has the Wrench.",
            "Every other weapon is ruled out: the Rope (yours) and the Dagger (Ada’s, see clue 3).",
        ],
        [
            "Step 2: Ada has the Hall.",
            "Ada has one of the cards of clue 1,"
            " and cannot have Scarlett (yours) or the Rope (yours).",
        ],
        [
            "Step 3: Ada has nothing else.",
            "Ada holds 2 cards, and you know them all: the Dagger (clue 3) and the Hall (step 2).",
        ],
        [
            "Step 4: the envelope has Green.",
            "You do not have that card, and it cannot be with Ada (step 3) or Bob (clue 2).",
        ],
    ]


def test_a_last_card_is_narrowed_to_those_of_a_clue():
    assert told(*A_LAST_CARD)[0] == [
        "Step 1: Ada’s last card is the Dagger or the Study.",
        "Ada has the Hall (clue 1), and just one more card. That one must be in clue 2,"
        " and Ada cannot have Scarlett (yours). So cross out the others.",
    ]


def test_a_card_with_one_home_names_who_lacks_it():
    assert told(*ONE_HOME)[2] == [
        "Step 3: Ada has Plum.",
        "You do not have that card, and it cannot be with Bob (clue 2) or the envelope (step 1).",
    ]


def test_a_hand_is_filled_with_the_only_cards_left_for_it():
    assert told(*NO_OTHER_WAY)[0][0] == "Step 1: Ada has the Wrench and the Study."


def test_a_count_rules_cards_out_once_it_is_met_and_in_once_no_other_is_left():
    assert told(*COUNTED)[2] == [
        "Step 3: the envelope does not have the Dagger.",
        "Clue 3 says that the envelope has only one of two cards,"
        " and the envelope already has Green (step 1).",
    ]
    clues = Clue(("olive", "dagger", "hall"), (1,), 2), Evidence("tally", 1, KINDS[1], 1, 1)
    assert told(*clues)[0] == [
        "Step 1: Ada has the Wrench.",
        "Clue 2 says that Ada has 1 of the weapons,"
        " and Ada cannot have the Rope (yours) or the Dagger (clue 1).",
    ]


@pytest.mark.parametrize(
    ("evidence", "said"),
    [
        (("alibi", None, ("olive",), 0, 0), "An alibi rules out Green as the culprit."),
        (("search", 1, KINDS[1], 0, 0), "You search Ada’s pockets: Ada has no weapon card."),
        (("witness", None, ("hall", "study"), 1, 1), "the crime was in the Hall or the Study."),
        (("either", 2, ("hall", "study"), 1, 1), "Bob has the Hall or the Study, but not both."),
        (("tally", 2, KINDS[2], 2, 2), "Bob admits: “I have exactly 2 room cards.”"),
        (("rumour", None, ("olive", "hall"), 1, 1), "has Green or the Hall, but not both."),
    ],
)
def test_each_kind_of_evidence_says_its_holder_its_cards_and_its_count(evidence, said):
    [line] = clue_lines(words_in("en", LOCALES), view_of(Evidence(*evidence)))
    assert line.replace("**", "").endswith(said)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("clues", [A_FULL_HAND, A_LAST_CARD, ONE_HOME, NO_OTHER_WAY, COUNTED])
def test_every_language_cites_the_same_clues_and_steps(language, clues):
    def cited(steps):
        return [set(re.findall(r"\d|Ada|Bob", " ".join(step))) for step in steps]

    assert cited(told(*clues, language=language)) == cited(told(*clues))
