"""The review's claims, each checked against the solver."""

from fractions import Fraction
from functools import cache

import pytest
from msgspec.structs import replace

from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import solutions
from engine.cluedo.game import GAME
from engine.cluedo.review import Lesson, review_of
from engine.cluedo.review_chain import Step, chain
from engine.cluedo.standard import CARDS
from tests.support.cluedo.endings import (
    NOBODY_REFUTES,
    WORKED_OUT,
    WRONG,
    asks,
    check_step_by_step,
    ended,
    random_ending,
)
from tests.support.cluedo.positions import ENVELOPE as SOLUTION
from tests.support.cluedo.positions import position

GAMES = [(players, seed) for players in range(2, 7) for seed in range(3)]


@cache
def reviewed(players, seed):
    view = random_ending(players, seed)
    return view, review_of(view)


@cache
def open_to(players, seed, seat):
    """Solved afresh after every turn: before that turn's accusation, and after it."""
    view, _ = reviewed(players, seed)
    start = solutions(position_of(view, seat, 0))
    found = [(start, start)]
    for number, turn in enumerate(view.turns, 1):
        seen = position_of(view, seat, number)
        earlier = position_of(view, seat, number - 1).wrong_accusations
        before = solutions(replace(seen, wrong_accusations=earlier, envelope=()))
        if turn.accusation and turn.player == seat:
            return [*found, (before, before)]
        found.append((before, solutions(seen) if turn.accusation else before))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_solutions_open_after_each_turn_are_the_solvers(game):
    view, review = reviewed(*game)
    for inquiry in review.inquiries:
        trios = [after for _, after in open_to(*game, inquiry.seat)]
        assert inquiry.open == tuple(map(len, trios))
        for card in view.envelope:
            sure = (n for n, left in enumerate(trios) if all(card in trio for trio in left))
            assert inquiry.sure_of.get(card) == next(sure, None)
        known = max(inquiry.sure_of.values()) if len(inquiry.sure_of) == 3 else None
        assert inquiry.known_at == known


@pytest.mark.parametrize("game", GAMES)
def test_no_suggestion_taught_more_than_the_one_named(game):
    view, review = reviewed(*game)
    lessons = [
        Lesson(number, seat, len(trail[number - 1][1]), len(trail[number][0]))
        for seat in range(game[0])
        for trail in [open_to(*game, seat)]
        for number in range(1, len(trail))
        if view.turns[number - 1].suggestion
    ]
    assert review.lesson in lessons
    best = max(Fraction(lesson.before, lesson.after) for lesson in lessons)
    assert Fraction(review.lesson.before, review.lesson.after) == best


def test_every_chain_proves_its_card_from_the_clues_that_it_cites():
    reasons = set()
    for game in [*GAMES, *((4, seed) for seed in range(3, 30))]:
        view = random_ending(*game)
        for seat in range(game[0]):
            for card in view.envelope:
                if steps := chain(view, seat, len(view.turns), card):
                    check_step_by_step(view, seat, card, steps)
                    reasons |= {step.reason for step in steps}
    assert reasons == {"held", "shown", "passed", "inferred", "nobody", "last"}


def test_no_chain_leads_to_a_card_that_someone_holds():
    view, _ = reviewed(3, 0)
    assert not any(chain(view, 0, 999, card) for card in CARDS if card not in view.envelope)


@pytest.mark.parametrize("game", GAMES)
def test_a_card_is_explained_from_what_its_detective_saw_before_accusing(game):
    _, review = reviewed(*game)
    for card, finding in review.findings.items():
        assert (finding is None) == all(card not in it.sure_of for it in review.inquiries)
        if finding:
            inquiry = review.inquiries[finding.seat]
            assert finding.turn == inquiry.sure_of[card]
            assert all(step.turn < len(inquiry.open) for step in finding.steps)


def test_a_card_shown_between_others_is_worked_out():
    view = ended(*WORKED_OUT)
    assert chain(view, 0, 3, "violet") == (
        Step("held", (0,), ("rose", "moutarde", "candlestick", "hall")),
        Step("shown", (1,), ("leblanc",), 1),
        Step("shown", (2,), ("pervenche",), 3),
        Step("inferred", (2,), ("olive",), 2),
        Step("last", (), ("violet",)),
    )
    assert chain(view, 0, 2, "violet") == ()


def test_a_hand_seen_whole_holds_nothing_else():
    hands = position(6).hands
    trios = (
        ("moutarde", "wrench", "study"),
        ("rose", "rope", "study"),
        ("rose", "wrench", "kitchen"),
    )
    turns = [asks(0, *trio, hands=hands) for trio in trios]
    view = ended(*turns, asks(1, *SOLUTION, hands=hands), players=6)
    steps = chain(view, 0, 4, "violet")
    assert Step("full", (1,), ("moutarde", "rope", "kitchen")) in steps
    check_step_by_step(view, 0, "violet", steps)


def test_looking_in_the_envelope_after_a_wrong_accusation_is_not_knowing():
    inquiry = review_of(ended(WRONG, asks(1, *SOLUTION))).inquiries[0]
    assert (inquiry.open, inquiry.known_at, inquiry.accused_at) == ((120, 120), None, 1)


def test_each_card_is_told_as_the_winner_found_it():
    view = ended(NOBODY_REFUTES, asks(1, *SOLUTION, accuses=SOLUTION))
    assert [(it.seat, it.turn) for it in review_of(view).findings.values()] == [(1, 2)] * 3


def test_a_game_stopped_at_the_deal_has_nothing_to_teach():
    review = review_of(GAME.view(GAME.abandon(position()), None))
    assert [inquiry.open for inquiry in review.inquiries] == [(120, 120), (120, 120), (112, 112)]
    assert (review.lesson, *review.findings.values()) == (None,) * 4


def test_a_game_in_play_cannot_be_reviewed_even_by_one_who_saw_the_envelope():
    with pytest.raises(ValueError, match="finished"):
        review_of(GAME.view(replace(position(), out=(1,)), 1))
