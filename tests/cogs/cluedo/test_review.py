import random
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from cogs.cluedo.paging import PAGE_LENGTH
from cogs.cluedo.presenter import PRESENTER
from cogs.cluedo.review import review
from cogs.table.presenter import Scene, Sitter
from cogs.ui.paging import fits, pages_of
from cogs.ui.screen import Picture
from cogs.ui.text import escaped, plain
from cogs.ui.words import LANGUAGES
from engine.cluedo.game import GAME
from engine.cluedo.history import Accusation, Turn
from engine.cluedo.review import review_of
from engine.cluedo.standard import KINDS
from tests.support.cluedo.endings import (
    NOBODY_REFUTES,
    RIGHT,
    WORKED_OUT,
    asks,
    ended,
    random_ending,
)
from tests.support.cluedo.positions import ENVELOPE, position, suggested

NAMES = ("Ana", "Bob", "Cy", "Di", "Ed", "Flo")
OTHERS = (Turn(1), Turn(2))


def scene(view, language="en", names=NAMES):
    sitters = tuple(Sitter(escaped(name), plain(name)) for name in names)
    return Scene(view, PRESENTER.words(language), sitters)


def names(suspect, weapon):
    return Turn(0, accusation=Accusation((suspect, weapon, "study"), right=False))


def text(blocks):
    return "\n".join(block for block in blocks if isinstance(block, str))


def chart(blocks):
    (picture,) = (block for block in blocks if isinstance(block, Picture))
    return picture


@pytest.mark.parametrize(
    ("turns", "verdict"),
    [
        ([asks(0, *ENVELOPE, accuses=ENVELOPE)], "at turn 1, and accused there and then."),
        (
            [NOBODY_REFUTES, *OTHERS, RIGHT],
            "could have known the answer at turn 1, and accused at turn 4.",
        ),
        ([NOBODY_REFUTES, *OTHERS, names("violet", "rope")], "1, yet accused wrongly at turn 4."),
        (
            [asks(0, "violet", "rope", "study"), *OTHERS, names("violet", "rope")],
            "named the Rope at turn 4, after being shown that very card.",
        ),
        (
            [names("rose", "rope")],
            "named Miss Scarlett at turn 1, with that very card in plain sight.",
        ),
        (
            [asks(0, "violet", "candlestick", "hall"), *OTHERS, names("olive", "revolver")],
            "made an accusation at turn 4 that the clues had already ruled out.",
        ),
        ([NOBODY_REFUTES, *OTHERS], "could have known the answer at turn 1, but never accused."),
        ([RIGHT], "guessed at turn 1, among 120 possible solutions, and got it right."),
        (
            [names("violet", "rope"), *OTHERS],
            "guessed at turn 1, among 120 possible solutions, and got it wrong.",
        ),
        ([Turn(0)], "still had 120 possible solutions."),
    ],
)
def test_each_player_is_told_when_they_could_have_known(turns, verdict):
    view = ended(*turns)
    (line,) = (line for line in text(review(scene(view))).splitlines() if "`S`" in line)
    line = line.removeprefix("-# ")
    assert line.startswith("🔴 `S` **Ana** ")
    assert line.endswith(verdict)
    assert line.replace("Ana", "You") in text(review(scene(replace(view, seat=0))))
    assert "`R` **Vous** " in text(review(scene(replace(view, seat=0), "fr")))


def test_nobody_is_blamed_for_waiting_for_their_turn():
    # Ana sees every suspect and weapon but the envelope's, then hears nobody refute the Study.
    turns = [
        *(asks(0, suspect, "candlestick", "hall") for suspect in ("leblanc", "olive", "pervenche")),
        *(asks(0, "rose", arm, "hall") for arm in ("wrench", "rope", "lead_pipe", "dagger")),
        asks(1, "leblanc", "rope", "study"),
        asks(2, "olive", "dagger", "study"),
    ]
    assert "turn 9, but the game ended first" in text(review(scene(ended(*turns))))
    assert "turn 9, and accused at turn 10: not a turn" in text(review(scene(ended(*turns, RIGHT))))


def test_the_suggestion_that_taught_the_most_is_named():
    told = text(review(scene(ended(*WORKED_OUT, NOBODY_REFUTES))))
    assert "At turn 4, Ana suggested Professor Plum in the Study with the Revolver." in told
    assert "For Ana, the answers cut the possible solutions from 30 to **1**" in told


@pytest.mark.parametrize(
    ("language", "chain"),
    [
        (
            "en",
            "Ana could be sure at turn 3.\n"
            "-# • Ana holds Miss Scarlett, Colonel Mustard, the Candlestick and the Hall.\n"
            "-# • Ana is shown Mrs White by Bob (turn 1) and Mrs Peacock by Cy (turn 3).\n"
            "-# • Turn 2: Cy shows Bob a card. It cannot be the Candlestick or the Hall, so it is "
            "Dr Green.\n-# • That rules out every other suspect.\n",
        ),
        (
            "fr",
            "-# • Tour 2 : Cy montre une carte à Bob. Ce ne peut être ni le Chandelier "
            "ni le Hall : "
            "c’est donc le Docteur Olive.\n"
            "-# • Tous les autres suspects sont donc hors de cause.\n",
        ),
    ],
)
def test_a_chain_of_clues_is_told_in_plain_words(language, chain):
    told = text(review(scene(ended(*WORKED_OUT), language)))
    assert " ".join(chain.split()) in " ".join(told.split())


def test_the_longest_chain_gives_way_when_room_is_short():
    view = ended(*WORKED_OUT, NOBODY_REFUTES)
    assert "every other suspect" in text(review(scene(view)))
    short = text(review(scene(view, "fr", [letter * 32 for letter in "ABC"])))
    assert "Tous les autres suspects" not in short
    assert short.count("dans aucune main") == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_review_is_at_most_three_pages_that_a_phone_can_hold(language):
    for players in range(2, 7):
        view = replace(random_ending(players, 1), seat=1)
        _, *pages = pages_of(review(scene(view, language)))
        assert 1 <= len(pages) <= 2
        assert fits(pages)
        assert min(map(len, pages)) > 2


def test_the_rules_are_cut_into_pages_that_a_phone_can_hold():
    pages = pages_of(PRESENTER.rules(PRESENTER.words("fr"), {}))
    assert len(pages) > 2
    assert max(len(text(page)) for page in pages) <= PAGE_LENGTH + 20


def test_a_review_follows_its_reader_wherever_they_could_have_known():
    followed = 0
    for seed in range(6):
        for seat in range(3):
            found = review_of(replace(random_ending(3, seed), seat=seat))
            own = found.inquiries[seat]
            assert all(found.findings[card].seat == seat for card in own.sure_of)
            assert found.lesson.seat == seat or own.open[0] == own.open[-1]
            followed += len(own.sure_of)
    assert followed


def test_the_chart_has_its_figures_in_its_alt_text():
    alt = chart(review(scene(ended(Turn(2), NOBODY_REFUTES)))).alt
    assert "Ana: from 120 at the deal to 1 at turn 2." in alt


def test_a_game_stopped_while_a_card_is_awaited_has_a_review():
    view = GAME.view(GAME.abandon(suggested("leblanc", "rope", "kitchen")), None)
    assert text(review(scene(view))).count("Nobody had seen enough to be sure.") == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_reviews_of_random_games_fit_a_message(language):
    for players in range(2, 7):
        blocks = review(scene(random_ending(players, 1), language, ["_" * 32] * players))
        assert len(text(blocks)) <= 3000


def test_the_review_of_300_turns_with_the_worst_names_is_within_limits():
    chance, hands = random.Random(3), position(6).hands
    turns = [asks(n % 6, *map(chance.choice, KINDS), hands=hands) for n in range(300)]
    names = ("*" * 32, "😀" * 32, "[a](https://b.c)" * 2, "{ $n }", "שלום" * 8, "@everyone")
    blocks = review(scene(ended(*turns, players=6), "fr", names))
    assert len(text(blocks)) <= 3000
    assert "@everyone" not in text(blocks)
    assert len(chart(blocks).alt) <= 1024
    png = chart(blocks).draw()
    assert len(png) <= 100_000
    assert Image.open(BytesIO(png)).width >= 900
