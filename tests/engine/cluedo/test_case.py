"""The daily case: its promises, held against brute force."""

from functools import cache
from itertools import combinations, pairwise, product

import msgspec
import pytest
from msgspec.structs import replace

from engine.cluedo.case.chain import conclusions, depth
from engine.cluedo.case.making import make_case
from engine.cluedo.case.model import YOU, Case, weekday
from engine.cluedo.deduction.solver import deduce, solutions

WEEK = range(1, 8)
# Mondays, Tuesdays and Wednesdays, whose deals are few enough to list.
SMALL = [1, 2, 3, 8, 9, 10, 15, 16, 22, 29]
EVERY = sorted({*WEEK, *SMALL})


@cache
def case(number):
    return make_case(b"a secret", number)


@cache
def deals(number):
    """Every way to place the cards that you do not hold, as a holder for each card."""
    position = case(number).position

    def share(cards, seat):
        if seat == len(position.hands):
            yield {}
            return
        for hand in combinations(cards, position.hands[seat]):
            for rest in share([card for card in cards if card not in hand], seat + 1):
                yield dict.fromkeys(hand, seat) | rest

    kinds = [[card for card in kind if card not in position.mine] for kind in position.kinds]
    return [
        dict.fromkeys(position.mine, YOU) | dict.fromkeys(envelope) | hands
        for envelope in product(*kinds)
        for hands in share([c for kind in kinds for c in kind if c not in envelope], 1)
    ]


def agrees(deal, clue):
    holders = {deal[card] for card in ([clue.shown] if clue.shown else clue.cards)}
    passed = not any(deal[card] in clue.passed for card in clue.cards)
    return passed and (clue.refuter is None or clue.refuter in holders)


def envelopes(number, clues):
    fitting = (deal for deal in deals(number) if all(agrees(deal, clue) for clue in clues))
    return {frozenset(card for card in deal if deal[card] is None) for deal in fitting}


def holds(deal, fact):
    return (deal[fact.card] == fact.holder) == fact.has


@pytest.mark.parametrize("number", SMALL)
def test_brute_force_finds_one_solution_and_needs_every_clue(number):
    clues = case(number).clues
    assert envelopes(number, clues) == {frozenset(case(number).solution)}
    for fewer in combinations(clues, len(clues) - 1):
        assert len(envelopes(number, fewer)) > 1


@pytest.mark.parametrize("number", WEEK)
def test_the_solver_finds_one_solution_and_needs_every_clue(number):
    position = case(number).position
    assert list(solutions(position)) == [case(number).solution]
    for fewer in combinations(position.suggestions, len(position.suggestions) - 1):
        assert len(solutions(replace(position, suggestions=fewer))) > 1


@pytest.mark.parametrize("number", EVERY)
def test_each_hint_is_certain_and_so_is_all_that_it_cites(number):
    deduction = deduce(case(number).position)

    def count(card, holder):
        return deduction.counts[card][-1 if holder is None else holder]

    for index, step in enumerate(case(number).chain):
        for fact in (*step.premises, *conclusions(step, list(deduction.counts))):
            assert count(fact.card, fact.holder) == (deduction.deals if fact.has else 0)
            assert fact.step is None or fact.step < index


@pytest.mark.parametrize("number", [*SMALL, 4, 5])
def test_each_step_follows_from_what_it_cites_alone(number):
    for step in case(number).chain:
        fitting = [deal for deal in deals(number) if all(holds(deal, f) for f in step.premises)]
        if step.clue is not None:
            answer = replace(case(number).clues[step.clue], passed=())
            fitting = [deal for deal in fitting if agrees(deal, answer)]
        assert fitting
        for deal in fitting:
            assert all(holds(deal, fact) for fact in conclusions(step, list(deal)))


@pytest.mark.parametrize("number", EVERY)
def test_the_chain_names_the_envelope_and_cites_every_clue(number):
    chain = case(number).chain
    named = {card for step in chain if step.holder is None for card in step.cards}
    cited = {source.clue for step in chain for source in (step, *step.premises)}
    assert named == set(case(number).solution)
    assert cited - {None} == set(range(len(case(number).clues)))


@pytest.mark.parametrize("number", EVERY)
def test_a_case_is_a_legal_game_that_stops_at_your_turn(number):
    hands, clues = case(number).hands, case(number).clues
    dealt = [*case(number).solution, *(card for hand in hands for card in hand)]
    assert sorted(dealt) == sorted(card for kind in case(number).kinds for card in kind)
    for seat, following in pairwise([*(clue.by for clue in clues), YOU]):
        assert following == (seat + 1) % len(hands)
    for clue in clues:
        asked = [(clue.by + offset) % len(hands) for offset in range(1, len(hands))]
        able = [seat for seat in asked if set(hands[seat]) & set(clue.cards)]
        assert clue.refuter == next(iter(able), None)
        assert list(clue.passed) == (asked[: asked.index(able[0])] if able else asked)
        if able and YOU in (clue.by, clue.refuter):
            assert clue.shown in set(hands[clue.refuter]) & set(clue.cards)
        else:
            assert clue.shown is None


def test_the_week_grows_from_monday_to_sunday():
    week = [case(number) for number in WEEK]
    cards = [sum(map(len, day.kinds)) for day in week]
    clues = [len(day.clues) for day in week]
    assert (cards[0], clues[0], cards[-1], clues[-1]) == (9, 5, 15, 8)
    assert (cards, clues) == (sorted(cards), sorted(clues))
    assert depth(week[-1].chain) > depth(week[0].chain)


@pytest.mark.parametrize("number", [number for number in SMALL if weekday(number) == 0])
def test_monday_takes_two_unseen_answers_and_your_hand_gives_nothing_away(number):
    assert sum(step.reason == "showed" for step in case(number).chain) >= 2
    assert not frozenset.intersection(*envelopes(number, ()))


def test_a_case_depends_on_its_secret_and_number_alone_and_is_stored_whole():
    assert make_case(b"a secret", 1) == case(1) != make_case(b"another", 1)
    assert case(8).clues != case(1).clues
    assert msgspec.json.decode(msgspec.json.encode(case(7)), type=Case) == case(7)
