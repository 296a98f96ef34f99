"""The fists as they open, and what stays of them in the channel."""

import pytest

from cogs.mouches.presenter import PRESENTER
from cogs.table.presenter import Scene, Sitter
from engine.mouches.actions import Bet, Claim, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.rounds import Player
from tests.support.blocks import buttons, pictures
from tests.support.mouches.positions import FRESH, move, playing, position, with_mireille
from tests.support.mouches.scenes import hand, scene, table, text, words


def record(state, **how):
    return words(PRESENTER.record(scene(state, **how), 1))


def test_the_pause_shows_what_the_record_keeps_and_nothing_of_the_next_card():
    state = playing(position(Card.JAM, Card.COW), (1, 1, 1), (3, 4, 5))
    kept = PRESENTER.record(scene(state), 1)
    assert text(kept) == "Round 1 · 🍓 Bread and Jam\nTotal: 3"
    for blocks in (table(state, interlude=True), hand(state, 1, interlude=True)):
        assert blocks[: len(kept)] == kept
        assert [picture.draw() for picture in pictures(blocks)] == [pictures(kept)[0].draw()]
        assert "Cow" not in words(blocks)


def test_a_bet_can_be_made_during_the_pause():
    state = playing(position(Card.JAM, Card.COW), (1, 1, 1), (3, 4, 5))
    assert [button.label for button in buttons(table(state, interlude=True))] == ["Bet"]
    assert buttons(hand(state, 1, interlude=True)) == buttons(hand(state, 1))[:-1]


def test_whoever_missed_the_reveal_is_told_of_it_and_can_see_it_again():
    state = playing(position(Card.JAM, Card.COW), (1, 1, 1), (3, 4, 5))
    assert "Previous total: 3 flies. Ana takes the Bread and Jam (+2)." in text(hand(state, 1))
    [button] = PRESENTER.menu(scene(state, 1))
    assert PRESENTER.page(scene(state, 1), button.control.choice, {}) == PRESENTER.record(
        scene(state), 1
    )


def test_a_record_has_every_fist_the_total_the_closest_call_and_the_tie():
    assert record(playing(position(Card.COWPAT), (2, 0, 3), (9, 6, 4))).splitlines() == [
        "Round 1 · 💩 Cowpat",
        "Total: 5",
        "Bob is closest with 6, and takes the Cowpat (+4).",
        "Cy was just as close, but guessed later.",
        "Ana bet 2, guessed 9.",
        "Bob bet 0, guessed 6.",
        "Cy bet 3, guessed 4.",
    ]


def test_a_record_tells_what_was_claimed_sprayed_whistled_refunded_and_given():
    players = (with_mireille(), Player(5, charges=2), FRESH)
    bets = (Bet(2, True, Claim(3)), Bet(1, talk=Claim(4)), 4)
    state = playing(position(Card.SPIDER, players=players), bets, (3, 4, 7))
    state = move(move(move(state, 1, Spray(frozenset({2}))), 0, Whistle()), 0, Give(2))
    for fact in (
        "Ana is spot on, and gives the Spider to Cy (−3).",
        "Bob sprayed Cy",
        "Ana whistled Mireille back",
        "Ana gets a fly for guessing exactly.",
        "Ana bet 2 + Mireille, guessed 3",
        "Cy bet 4, guessed 7",
        "Ana claimed to have 3, and it was true.",
        "Bob lied: claimed 4, but had 1.",
    ):
        assert fact in record(state)
        assert fact in pictures(table(state, interlude=True))[0].alt
    assert "Ana tombe juste et refile l’Araignée à Cy" in record(state, language="fr")


@pytest.mark.parametrize(
    ("calls", "answer", "told"),
    [
        ((1, 5, 5), Pass(), "Ana keeps Mireille."),
        ((5, 1, 5), Pass(), "Ana loses Mireille for good."),
        ((5, 1, 5), Spray(frozenset({0})), "Ana loses Mireille to the spray."),
    ],
)
def test_a_record_tells_what_became_of_mireille(calls, answer, told):
    players = (with_mireille(whistles=0), Player(5, charges=1), FRESH)
    state = playing(position(Card.JAM, players=players), (Bet(0, True), 0, 0), calls)
    assert told in record(move(state, 1, answer))


def test_a_record_tells_who_took_flies_and_who_went_short():
    babies = record(playing(position(Card.BABIES), (2, 2, 0), (9, 7, 5)))
    assert (
        "Cy +3, Bob +1.\nThe reserve ran out of flies, so Bob gets 1 fewer and Ana gets 1 fewer."
        in babies
    )
    assert "so Ana gets 1 fewer." in record(playing(position(Card.JAM), (0, 0, 0), (0, 7, 5)))
    swarm = record(playing(position(Card.JAM, rules="swarm"), (5, 0, 0), (9, 7, 8)))
    assert "those who ran out: Ana +3." in swarm
    assert "The reserve ran out" not in swarm


def test_whoever_may_whistle_is_told_what_each_answer_would_do():
    players = (with_mireille(), FRESH, FRESH)
    state = playing(position(Card.JAM, players=players), (Bet(1, True), 1, 1), (3, 4, 9))
    shown = words(table(state))
    assert "Ana bet 1 + Mireille, guessed 3." in shown
    assert pictures(hand(state, 0)) == pictures(table(state))
    assert "Total: 4, unless Ana whistles" in shown
    assert "the total drops to 3, and Ana takes the card" in shown
    assert "Pass: Bob takes the card, and Mireille is lost for good." in shown


def test_the_last_reveal_comes_before_the_scores_which_say_why_a_tie_went_as_it_did():
    players = (Player(5, points=2), Player(4, points=4), FRESH)
    state = playing(position(Card.JAM, players=players, last=True), (2, 0, 0), (3, 7, 8))
    assert [picture.filename for picture in pictures(table(state, interlude=True))] == [
        "count-12.png"
    ]
    assert words(table(state)).splitlines()[1:] == [
        "Bob: 4 pts, 4 flies.",
        "Ana: 4 pts, 3 flies. Cards: Bread and Jam.",
        "Cy: 0 pts, 5 flies.",
        "Points are tied, so the winner is whoever has more flies left.",
    ]


def test_with_five_seats_a_reveal_writes_little_in_its_columns_and_the_rest_below():
    state = playing(position(Card.JAM, players=(FRESH,) * 5), (1, 0, 0, 0, 0), (1, 2, 3, 4, 5))
    viewed = scene(state)
    sitters = tuple(Sitter(name, name, short=name[:3]) for name in ("Emmanuelle", *"BCDE"))
    (picture,) = pictures(PRESENTER.record(Scene(viewed.view, viewed.words, sitters), 1))
    (showdown,) = picture.draw.arguments
    assert showdown.arms[0].name == "Emm"
    assert [entry.text for entry in showdown.arms[0].entries if entry.flies] == ["−1", "+1"]
    assert showdown.captions == ("Emmanuelle gets a fly for guessing exactly.",)
