"""What a view tells the table: questions, news and the countdown; and the safe moves."""

import pytest

from engine.mouches.actions import Bet, Call, Give, Pass
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from engine.mouches.rounds import Fist, Player
from engine.mouches.state import Phase
from tests.support.mouches.positions import FRESH, betting, move, playing, position, with_mireille


def public(state):
    return GAME.view(state, None)


def test_a_changed_bet_changes_nothing_for_anyone_else():
    state = move(position(Card.EGG), 0, Bet(1))
    changed = move(state, 0, Bet(4))
    for viewer in (None, 1, 2):
        assert GAME.view(changed, viewer) == GAME.view(state, viewer)
    assert GAME.view(changed, 0).fist == Fist(4)


@pytest.mark.parametrize("race", [False, True])
def test_all_bets_share_a_question_and_so_do_all_calls(race):
    state = position(Card.EGG, race=race)
    questions = [public(state).question]
    for action in (Bet(1), Call(3)):
        for seat in range(3):
            state = move(state, seat, action)
            questions.append(public(state).question)
    bets, calls, next_bets = sorted(set(questions))
    assert questions == [bets] * 3 + [calls] * 3 + [next_bets]


def test_news_grows_with_each_bet_placed_or_changed_and_with_nothing_else():
    def news(state):
        return [GAME.view(state, seat).news for seat in range(3)]

    state = move(move(position(Card.EGG), 0, Bet(1)), 0, Bet(2))
    assert news(state) == [2, 0, 0]
    assert news(playing(state, (None, 5, 0), (1, 1, 1))) == [2, 1, 1]


def test_only_the_calls_of_a_race_have_a_countdown():
    race = position(Card.EGG, race=True)
    assert public(race).countdown == 0
    assert public(betting(race, 0, 0, 0)).countdown == 3
    assert public(betting(position(Card.EGG), 0, 0, 0)).countdown == 0


def test_the_reveal_has_its_pause_before_the_next_round_and_before_the_end():
    first = position(Card.EGG, Card.SPIDER, last=True)
    assert public(position(Card.EGG)).interlude == 0
    second = playing(first, (1, 1, 1), (3, 4, 5))
    giving = playing(second, (0, 0, 0), (0, 1, 2))
    states = (second, betting(second, 0, 0, 0), giving, move(giving, 0, Give(1)))
    assert [public(state).interlude for state in states] == [3, 0, 0, 3]
    assert public(GAME.abandon(second)).interlude == 0


def test_the_pause_comes_before_the_calls_when_nobody_has_a_fly_to_bet():
    state = playing(position(Card.EGG, Card.COW), (5, 5, 5), (1, 2, 3))
    assert (state.phase, public(state).interlude) == (Phase.CALL, 3)


def test_the_cards_to_come_are_known_but_not_their_order():
    view = public(position(Card.EGG, Card.SPRAY, Card.SWEAT, Card.COW, last=True))
    assert view.to_come == (Card.SWEAT, Card.COW, Card.SPRAY)


@pytest.mark.parametrize("bet", [Bet(0), Bet(5), Bet(0, mireille=True)])
def test_the_spray_is_asked_about_whatever_the_closed_fists_hold(bet):
    state = position(Card.EGG, players=[with_mireille(), Player(5, charges=1)])
    assert playing(state, (bet, 0), (1, 1)).phase is Phase.SPRAY


def test_a_stopped_game_opens_the_fists():
    state = GAME.abandon(move(position(Card.EGG), 1, Bet(2)))
    assert public(state).fists == (None, Fist(2), None)


def test_the_safe_moves_bet_nothing_call_fairly_pass_and_hit_the_leader():
    def safe(state, seat):
        return GAME.safe_action(GAME.view(state, seat))

    players = [with_mireille(charges=1, points=9), FRESH, Player(3, points=2)]
    state = position(Card.SPIDER, players=players)
    assert safe(state, 0) == Bet(0)
    state = betting(state, Bet(1, True), 0, 0)
    assert safe(state, 0) == Call(2 + 4)
    state = playing(state, (), (2, 9, 9))
    for _ in ("spray", "whistle"):
        assert safe(state, 0) == Pass()
        state = move(state, 0, Pass())
    assert safe(state, 0) == Give(2)
