"""What every game promises, tried on seeded random games of every size and with every option."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest
from msgspec import json

from engine.chance import Chance
from engine.game import Habit, Level, Refusal
from tests.specimen import Specimen
from tests.specimens import SPECIMENS

MINDS = (*get_args(Level), "stand_in")
MOST_MOVES = 5000
# Each case plays games until it has seen this many states.
STATES = 200


@dataclass(frozen=True, eq=False)
class Case:
    specimen: Specimen
    seats: int
    options: dict

    def __str__(self):
        return "-".join((self.specimen.game.id, str(self.seats), *self.options.values()))

    @property
    def game(self):
        return self.specimen.game

    @property
    def viewers(self):
        return (None, *range(self.seats))


CASES = [Case(specimen, *table) for specimen in SPECIMENS for table in specimen.tables()]
pytestmark = pytest.mark.parametrize("case", CASES, ids=str)


def play(case, root):
    """Every state of one game, and the seat and action between each and the next."""
    game, chance = case.game, root.fork("players")
    characters = game.variant(case.options).characters
    picked = sorted(chance.shuffled(characters)[: case.seats], key=characters.index)
    states, moves = [game.start(case.options, picked or [""] * case.seats, root)], []
    while awaited := game.view(states[-1], None).awaited:
        assert len(moves) < MOST_MOVES, "the game does not end"
        # Now and then, someone who is not awaited does what they may, such as changing a bet.
        seat = chance.below(case.seats)
        if chance.below(8) or not game.actions(game.view(states[-1], seat)):
            seat = chance.choice(awaited)
        moves.append((seat, case.specimen.wander(game.view(states[-1], seat), chance)))
        states.append(game.apply(states[-1], *moves[-1], root))
    return states, moves


@cache
def games(case):
    played = []
    while sum(len(states) for _, states, _ in played) < STATES:
        root = Chance(f"{case}/{len(played)}".encode())
        played.append((root, *play(case, root)))
    return played


def positions(case, most):
    """So many states, drawn from all of this case's games, each with its table's chance."""
    every = [(state, root) for root, states, _ in games(case) for state in states]
    return Chance(f"{case}/{most}".encode()).shuffled(every)[:most]


def decisions(case, most):
    """The view of each seat that is awaited in those states."""
    for state, root in positions(case, most):
        for seat in case.game.view(state, None).awaited:
            yield state, root, case.game.view(state, seat)


def test_a_game_ends_with_its_winners_in_first_place(case):
    for _, states, _ in games(case):
        assert all(case.game.view(state, None).outcome is None for state in states[:-1])
        outcome = case.game.view(states[-1], None).outcome
        assert len(outcome.places) == case.seats
        assert all(outcome.places[winner] == 1 for winner in outcome.winners)


def test_what_is_always_true_stays_true(case):
    for _, states, _ in games(case):
        for state in states:
            case.specimen.check(state)


def test_turns_questions_and_news_never_go_back(case):
    for _, states, _ in games(case):
        for viewer in (None, 0):
            for before, after in pairwise(case.game.view(state, viewer) for state in states):
                assert after.turn >= before.turn
                assert after.question >= before.question + (after.turn > before.turn)
                assert after.news >= before.news


def test_all_viewers_agree_on_where_the_game_stands(case):
    for state, _ in positions(case, 60):
        views = [case.game.view(state, viewer) for viewer in case.viewers]
        assert tuple(view.seat for view in views) == case.viewers
        assert len({(v.turn, v.player, v.question, v.awaited, v.outcome) for v in views}) == 1


# What a game's views may hold for their own seat alone. Any other field or property is public.
PRIVATE = {
    "cluedo": {"hand", "marks", "pick", "given", "envelope", "turns", "current", "showable"},
    "mouches": {
        *("me", "opponents", "is_asked_to_bet", "highest_claim", "fist", "fists"),
        *("players", "rounds", "spray_declined", "may_decline_spray"),
    },
}


def test_what_is_public_is_the_same_in_every_view(case):
    def read(view, name):
        try:
            return getattr(view, name)
        except LookupError:
            # It has no meaning in this mode.
            return None

    for _, states, _ in games(case):
        for state in states:
            public, *seats = (case.game.view(state, viewer) for viewer in case.viewers)
            worked_out = (n for n, it in vars(type(public)).items() if isinstance(it, property))
            names = {*public.__struct_fields__, *worked_out} - {"seat", "news"}
            for name in names - PRIVATE[case.game.id]:
                assert all(read(view, name) == read(public, name) for view in seats), name


def test_a_game_stored_after_every_move_is_the_same_game(case):
    game = case.game
    for root, states, moves in games(case):
        for (before, after), (seat, action) in zip(pairwise(states), moves, strict=True):
            stored = json.decode(json.encode(before), type=game.state_type)
            stored_action = json.decode(json.encode(action), type=game.action_type)
            assert (stored, stored_action) == (before, action)
            assert game.apply(stored, seat, stored_action, root) == after
        assert json.decode(json.encode(states[-1]), type=game.state_type) == states[-1]


def test_each_offered_action_is_accepted(case):
    for state, root in positions(case, 50):
        assert not case.game.actions(case.game.view(state, None))
        for seat in range(case.seats):
            view = case.game.view(state, seat)
            offered = case.game.actions(view)
            assert offered or seat not in view.awaited
            # Some turns offer hundreds of actions; over all positions, each kind is tried.
            for action in root.fork("offers", view.question).shuffled(offered)[:30]:
                case.specimen.check(case.game.apply(state, seat, action, root))


def test_any_other_action_is_refused_and_changes_nothing(case):
    refused = 0
    for number, (state, root) in enumerate(positions(case, 70)):
        stored = json.encode(state)
        for seat in range(case.seats):
            offered = case.game.actions(case.game.view(state, seat))
            for action in case.specimen.attempts(state, seat, root.fork("tries", number, seat)):
                if action not in offered:
                    refused += 1
                    with pytest.raises(Refusal):
                        case.game.apply(state, seat, action, root)
        assert json.encode(state) == stored
    assert refused


def test_a_safe_action_is_legal_and_ends_the_wait(case):
    for state, root, view in decisions(case, 60):
        action = case.game.safe_action(view)
        assert action in case.game.actions(view)
        after = case.game.view(case.game.apply(state, view.seat, action, root), None)
        assert view.seat not in after.awaited or after.question > view.question


def test_a_habit_makes_only_legal_moves(case):
    for _, _, view in decisions(case, 60):
        action = case.game.by_habit(view, frozenset(get_args(Habit)))
        assert action in (None, *case.game.actions(view))


def test_a_game_can_be_stopped_anywhere(case):
    game = case.game
    for state, root in positions(case, 40):
        if game.view(state, None).outcome:
            continue
        stopped = game.abandon(state)
        case.specimen.check(stopped)
        assert json.decode(json.encode(stopped), type=game.state_type) == stopped
        for viewer in case.viewers:
            view = game.view(stopped, viewer)
            assert (view.outcome.winners, view.awaited) == ((), ())
            assert len(view.outcome.places) == case.seats
        view = game.view(state, game.view(state, None).awaited[0])
        with pytest.raises(Refusal):
            game.apply(stopped, view.seat, game.safe_action(view), root)


def test_a_view_shows_nothing_of_what_its_viewer_may_not_know(case):
    differed = 0
    for number, (state, root) in enumerate(positions(case, 30)):
        for viewer in case.viewers:
            twin = case.specimen.twin(state, viewer, root.fork("twin", number))
            differed += twin != state
            assert case.game.view(twin, viewer) == case.game.view(state, viewer)
    assert differed


@pytest.mark.parametrize("mind", MINDS)
def test_a_computers_move_is_legal_and_blind_to_what_its_seat_may_not_know(case, mind):
    game = case.game
    for state, root, view in decisions(case, 8):
        action = game.think(view, mind, root.fork("mind", view.question))
        assert action in game.actions(view)
        twin = game.view(case.specimen.twin(state, view.seat, root.fork("twin")), view.seat)
        assert game.think(twin, mind, root.fork("mind", view.question)) == action
