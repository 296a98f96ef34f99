"""The review of Comme des mouches, in words and as a chart."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from cogs.mouches.review import review
from cogs.ui.words import LANGUAGES
from engine.mouches.actions import Bet, Claim, Give
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from engine.mouches.rounds import Player
from tests.support.blocks import pictures
from tests.support.mouches.positions import FRESH, move, playing, position, taken_by
from tests.support.mouches.scenes import random_game, scene, text, words


def reviewed(state, **how):
    return review(scene(GAME.abandon(state), **how))


def whole_game(players):
    """Ana and Bob end on 7 points each: Bob draws level in round 7, and Cy never counts."""
    treats = (Card.COWPAT, Card.EGG, Card.JAM, Card.COW, Card.CAMEMBERT, Card.SWEAT)
    dangers = (Card.SWATTER, Card.FLYPAPER, Card.SPIDER)
    state = position(*treats, *dangers, Card.BABIES, Card.MIREILLE, Card.SPRAY, players=players)
    # With an empty reserve, nobody's flies ever move.
    state = taken_by(replace(state, reserve=0), 0, 0, 0, 1, 1, 1)
    for victim in (0, 2, 2):
        state = move(taken_by(state, 1), 1, Give(victim))
    return taken_by(state, 2, 2, 2)


def test_a_shared_win_is_told_as_shared():
    said = words(reviewed(whole_game([FRESH] * 3)))
    assert "Points after 12 rounds: Ana 7, Bob 7, Cy −5" in said
    assert (
        "The round that decided it\nRound 7. Bob gave the Fly Swatter to Ana. "
        "From then on, Ana and Bob shared the lead. They ended with the same number of flies too."
    ) in said


def test_a_tie_broken_by_flies_names_who_had_more():
    said = text(reviewed(whole_game([Player(4), Player(6), FRESH])))
    assert "shared the lead. Bob won by having more flies left." in said


def test_a_clear_win_names_the_round_that_gave_the_lead_for_good():
    state = list(random_game(0))[-1]
    assert (
        "Round 9. Bob took the Cowpat. That put Bob in the lead for the rest of the game."
        in text(reviewed(state))
    )


def test_a_stopped_game_is_not_said_to_be_decided():
    said = text(reviewed(playing(position(Card.COW), (0, 0, 0), (1, 0, 0))))
    assert "decided" not in said
    assert "tied, so the earliest won. That put Bob in the lead until the game was" in said


def test_a_game_stopped_before_any_count_has_no_chart():
    blocks = reviewed(position(Card.COW))
    assert "nothing to review" in text(blocks)
    assert not pictures(blocks)


@pytest.mark.parametrize(
    ("language", "bluff", "accuracy"),
    [
        (
            "en",
            "Cy hid 5 flies, when the others expected 2 at most. The bluff won the card",
            "Ana: off by 4.0 on average, never exact, no cards taken",
        ),
        (
            "fr",
            "Cy cache 5 mouches, alors que les autres s’attendaient à 2 au plus.",
            "Cy : écart moyen de 0,0 ; 1 annonce exacte, 1 carte prise",
        ),
    ],
)
def test_the_bluff_and_the_accuracy_are_told_in_each_language(language, bluff, accuracy):
    state = playing(position(Card.EGG), (1, 1, 5), (3, 4, 7))
    said = text(reviewed(state, language=language))
    assert bluff in said
    assert accuracy in said


def test_the_best_lie_is_named():
    state = playing(position(Card.EGG), (Bet(3, talk=Claim(0)), 1, 0), (4, 1, 1))
    said = "Ana said “I have 0”, but had 3 flies. The bluff won the card!"
    assert f"The best lie\nRound 1 · Egg and Peas. {said}" in text(reviewed(state))


def test_the_charts_lines_carry_initials():
    (chart,) = pictures(reviewed(whole_game([FRESH] * 3), names=["Ana", "Ben", "Bo"]))
    assert [line.letter for line in chart.draw.args[0]] == ["A", "Be", "Bo"]


def test_the_chart_is_small_and_its_alt_text_holds_every_score():
    (chart,) = pictures(reviewed(whole_game([FRESH] * 3)))
    assert "Ana: 4, 6, 8, 8, 8, 8, 7, 7, 7, 7, 7, 7." in chart.alt
    assert "Cy: 0, 0, 0, 0, 0, 0, 0, −2, −5, −5, −5, −5." in chart.alt
    drawn = chart.draw()
    assert len(drawn) <= 100_000
    assert Image.open(BytesIO(drawn)).width >= 900


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(4))
def test_a_game_stopped_anywhere_has_a_review_within_the_limits(seed, language):
    for state in list(random_game(seed))[::-4]:
        blocks = reviewed(state, language=language, names=["*_" * 16] * 5)
        assert sum(len(block) + 1 for block in blocks if isinstance(block, str)) <= 3000
        assert all(len(picture.alt) <= 1024 for picture in pictures(blocks))
