"""What each of Cluedo's computer players does."""

from typing import get_args

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo import board
from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.cards import ROOMS
from engine.cluedo.computers.gamble import gamble
from engine.cluedo.computers.reading import hunches
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import deduce, solutions
from engine.cluedo.game import GAME
from engine.cluedo.history import Suggestion, Turn
from engine.game import Level
from tests.cluedo.positions import (
    CHANCE,
    ENVELOPE,
    HANDS,
    RIGHT,
    WRONG,
    awaited,
    dealt,
    play,
    position,
    suggested,
)
from tests.cluedo.specimen import twin

LEVELS = get_args(Level)


def moves(state, mind, tries=12):
    """The moves that the awaited seat makes, over several chances."""
    view = GAME.view(state, awaited(state))
    return {GAME.think(view, mind, CHANCE.fork(n)) for n in range(tries)}


def asked(by, cards, shown=None):
    """A turn of a suggestion, answered truthfully from HANDS."""
    order = [(by + 1) % 3, (by + 2) % 3]
    refuter = next((seat for seat in order if set(cards) & set(HANDS[seat])), None)
    if refuter is None:
        return Turn(by, suggestion=Suggestion(cards, tuple(order), None))
    shown = shown or next(card for card in cards if card in HANDS[refuter])
    passed = tuple(order[: order.index(refuter)])
    return Turn(by, suggestion=Suggestion(cards, passed, refuter, shown))


def after(*turns, phase=None, **setup):
    """Seat 0 is to play, after these turns."""
    state = position(**{"mode": "quick", **setup})
    return replace(state, turns=(*turns, *state.turns), phase=phase or state.phase)


def sightings(*unseen):
    """Turns in which seat 0 is shown every card of the other hands but these."""
    cards = [card for card in HANDS[1] + HANDS[2] if card not in unseen]
    return [asked(0, (card, "candlestick", "rose"), card) for card in cards]


@pytest.mark.parametrize("mode", ["classic", "quick"])
@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("mind", LEVELS)
def test_computers_finish_a_game_blind_to_what_they_may_not_know(mind, players, mode):
    state, differed = dealt(players, players, mode=mode), 0
    while not state.outcome:
        assert len(state.turns) < 300
        seat, key = awaited(state), f"mind {state.question}".encode()
        action = GAME.think(GAME.view(state, seat), mind, Chance(key))
        if state.question % 7 == 0:
            other = twin(state, seat, CHANCE.fork(state.question))
            differed += (other.hands, other.envelope) != (state.hands, state.envelope)
            assert GAME.think(GAME.view(other, seat), mind, Chance(key)) == action
        state = play(state, action)
    assert differed
    assert state.outcome.winners
    assert mind == "expert" or not state.out


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_the_last_expert_left_plays_on_until_it_is_sure(mode):
    state = play(position(mode=mode), WRONG, WRONG)
    while not state.outcome:
        assert len(state.turns) < 60
        view = GAME.view(state, awaited(state))
        state = play(state, GAME.think(view, "expert", CHANCE.fork(state.question)))
    assert list(solutions(position_of(view))) == [ENVELOPE]


@pytest.mark.parametrize("mind", LEVELS)
def test_every_level_accuses_when_one_card_of_each_kind_is_left(mind):
    assert moves(after(*sightings()), mind) == {RIGHT}


@pytest.mark.parametrize("mind", LEVELS)
def test_every_level_accuses_when_nobody_refutes_cards_that_it_lacks(mind):
    assert moves(suggested(*ENVELOPE), mind) == {RIGHT}
    assert moves(suggested("rose", "revolver", "study"), mind) == {End()}


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_a_stand_in_that_knows_the_answer_plays_on_and_never_accuses(mode):
    state = after(*sightings(), mode=mode)
    for _ in range(60):
        (action,) = moves(state, "stand_in", tries=1)
        assert not isinstance(action, Accuse)
        state = play(state, action)
    assert any(turn.suggestion for turn in state.turns[-6:])


def test_easy_suggests_at_random_among_what_it_has_not_seen():
    state = after(*sightings("olive", "rope"), phase="suggest", rose="study")
    assert moves(state, "easy", tries=40) == {
        Suggest(suspect, weapon)
        for suspect in ("olive", "violet")
        for weapon in ("rope", "revolver")
    }


def test_easy_heads_for_the_nearest_room_that_is_not_crossed_off():
    state = after(mode="classic", dice=(1, 2))
    nearest = min(board.distance("hall", room) for room in ROOMS if room not in HANDS[0])
    for move in moves(state, "easy"):
        assert move.to not in HANDS[0]
        assert board.distance("hall", move.to) == nearest


@pytest.mark.parametrize("mind", LEVELS)
def test_a_passage_is_taken_to_a_room_in_doubt(mind):
    turns = sightings("conservatory")
    assert moves(after(*turns, mode="classic", rose="lounge"), mind) == {Passage()}
    assert moves(after(*turns, mode="classic", rose="hall"), mind) == {Roll()}


@pytest.mark.parametrize("mind", LEVELS)
def test_a_player_summoned_to_the_room_in_doubt_suggests_there(mind):
    state = replace(after(*sightings("library"), mode="classic", rose="study"), summoned=(0,))
    assert all(isinstance(move, Suggest) for move in moves(state, mind))


def test_normal_learns_from_a_card_shown_between_others_and_easy_does_not():
    state = after(*sightings("library"), asked(1, ("rose", "candlestick", "library")))
    assert moves(state, "normal") == {RIGHT}
    assert moves(state, "easy") == {Move("library"), Move("study")}


def test_the_expert_bluffs_with_its_own_cards_to_test_a_room():
    state = after(*sightings("library"), phase="suggest", rose="library")
    assert moves(state, "expert") == {
        Suggest("rose", "candlestick"),
        Suggest("moutarde", "candlestick"),
    }


def test_the_expert_goes_to_a_room_that_can_teach_it_something():
    assert moves(after(*sightings("library")), "expert") == {Move("library"), Move("study")}


@pytest.mark.parametrize("mind", ["normal", "expert", "stand_in"])
def test_a_card_that_the_suggester_has_seen_is_shown_again(mind):
    state = after(asked(0, ("violet", "rope", "study")))
    assert moves(play(state, Move("kitchen"), Suggest("leblanc", "rope")), mind) == {Show("rope")}


def test_the_expert_shows_the_card_that_the_suggester_could_have_worked_out():
    # Seat 1 showed one of these to seat 2, and then passed on the other two.
    turns = (asked(2, ("leblanc", "dagger", "library")), asked(0, ("rose", "dagger", "library")))
    state = play(after(*turns), Move("kitchen"), Suggest("leblanc", "rope"))
    assert moves(state, "expert") == {Show("leblanc")}


def test_the_expert_doubts_that_a_rival_holds_what_it_names_until_it_sees_a_bluff():
    def odds_that_seat_1_has_olive(*turns):
        view = GAME.view(after(*turns, asked(1, ("olive", "dagger", "library"))), 0)
        known = deduce(position_of(view))
        belief = deduce(position_of(view), hunches(view, known))
        return belief.odds("olive", 1) / known.odds("olive", 1)

    bluff = asked(1, ("rose", "rope", "hall")), asked(0, ("rose", "rope", "hall"))
    assert 0 < odds_that_seat_1_has_olive() < 0.5
    assert odds_that_seat_1_has_olive(*bluff) > 1


RIVAL_CLOSES_IN = (
    asked(2, ("rose", "revolver", "study")),
    asked(0, ("violet", "revolver", "hall")),
    asked(1, ("violet", "revolver", "library")),
    asked(2, ("violet", "revolver", "kitchen")),
    asked(0, ("rose", "candlestick", "study")),
)
EVEN = {ENVELOPE: 51, ("olive", "revolver", "study"): 49}


def test_the_expert_gambles_on_even_odds_only_when_a_rival_is_about_to_win():
    assert gamble(GAME.view(after(*RIVAL_CLOSES_IN), 0), EVEN) == RIGHT
    assert gamble(GAME.view(after(), 0), EVEN) is None
    assert gamble(GAME.view(replace(after(*RIVAL_CLOSES_IN), out=(1, 2)), 0), EVEN) is None


def test_the_expert_does_not_fear_a_rival_who_names_a_card_that_it_was_shown():
    slips = [asked(rival, ("rose", "revolver", "study")) for rival in (1, 1, 2, 2)]
    assert gamble(GAME.view(after(*RIVAL_CLOSES_IN, *slips), 0), EVEN) is None


def test_the_expert_shuns_a_guess_that_a_rival_named_without_accusing():
    spurned = ("violet", "revolver", "library")
    assert gamble(GAME.view(after(*RIVAL_CLOSES_IN), 0), {ENVELOPE: 1, spurned: 9}) == RIGHT
