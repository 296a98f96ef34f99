"""The review of a game of flash, checked against what each seat's view held at the time."""

import pytest

from engine.chance import Chance
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import solutions
from engine.cluedo.game import GAME
from engine.cluedo.review import Lesson, review_of
from engine.cluedo.review_chain import chain
from tests.support.cluedo.endings import check_step_by_step
from tests.support.cluedo.flash import act, dealt, position, round_of
from tests.support.cluedo.positions import ENVELOPE, RIGHT, WRONG

view = GAME.view


def rounds(players, seed):
    """The state as each round of a game between easy computers opens, and its last view."""
    opened, chance = [state := dealt(players, seed)], Chance(b"review")
    while not state.outcome:
        seat = view(state, None).awaited[0]
        state = act(state, seat, GAME.think(view(state, seat), "easy", chance))
        if view(state, None).turn > len(opened):
            opened.append(state)
    return opened, view(state, None)


@pytest.mark.parametrize("players", [2, 5])
def test_the_solutions_open_after_each_round_are_those_of_the_seats_own_view(players):
    opened, over = rounds(players, 0)
    for inquiry in review_of(over).inquiries:
        left = [len(solutions(position_of(view(state, inquiry.seat)))) for state in opened]
        assert inquiry.open == (*left, left[-1])


def test_every_chain_proves_its_card_from_clues_that_had_reached_its_detective():
    reasons = set()
    for seed in range(3):
        opened, over = rounds(7, seed)
        for seat in range(7):
            reached = {(turn.round, turn.player) for turn in view(opened[-1], seat).turns}
            for card in over.envelope:
                if steps := chain(over, seat, over.turn - 1, card):
                    check_step_by_step(over, seat, card, steps)
                    cited = [over.turns[step.turn - 1] for step in steps if step.turn]
                    assert {(turn.round, turn.player) for turn in cited} <= reached
                    reasons |= {step.reason for step in steps}
    assert {"face-up", "shown", "passed", "inferred"} <= reasons


def test_an_answer_serves_in_the_round_after_it():
    state = act(act(round_of(position(), {0: ENVELOPE}), 1, WRONG), 0, RIGHT)
    review = review_of(view(state, None))
    winner, gambler, _ = review.inquiries
    assert (winner.known_at, winner.first_chance, winner.accused_at) == (1, 2, 2)
    assert (gambler.open, gambler.accused_at) == ((120, 120, 120), 2)
    assert review.lesson == Lesson(1, 0, 120, 1)
