"""The daily case: its promises, held against brute force."""

from functools import cache
from itertools import combinations, pairwise, product
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from engine.cluedo.case.chain import conclusions, depth
from engine.cluedo.case.making import make_case
from engine.cluedo.case.model import YOU, Case, EvidenceKind, weekday

WEEK = range(1, 8)
EVERY = range(1, 15)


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


def clues_of(number):
    return (*case(number).clues, *case(number).evidence)


def agrees(deal, clue):
    if hasattr(clue, "holder"):
        return clue.min <= sum(deal[card] == clue.holder for card in clue.cards) <= clue.max
    holders = {deal[card] for card in ([clue.shown] if clue.shown else clue.cards)}
    passed = not any(deal[card] in clue.passed for card in clue.cards)
    return passed and (clue.refuter is None or clue.refuter in holders)


def fitting(number, clues):
    return [deal for deal in deals(number) if all(agrees(deal, clue) for clue in clues)]


def envelopes(number, clues):
    return {frozenset(c for c in deal if deal[c] is None) for deal in fitting(number, clues)}


def holds(deal, fact):
    return (deal[fact.card] == fact.holder) == fact.has


@pytest.mark.parametrize("number", EVERY)
def test_brute_force_finds_one_solution_and_needs_every_clue(number):
    clues = clues_of(number)
    assert envelopes(number, clues) == {frozenset(case(number).solution)}
    for fewer in combinations(clues, len(clues) - 1):
        assert len(envelopes(number, fewer)) > 1


@pytest.mark.parametrize("number", EVERY)
def test_each_fact_that_a_step_cites_comes_from_the_clue_or_earlier_step_that_it_names(number):
    chain, deck = case(number).chain, list(deals(number)[0])
    allowed = [fitting(number, [clue]) for clue in clues_of(number)]
    for index, step in enumerate(chain):
        for fact in step.premises:
            if fact.step is None:
                among = deals(number) if fact.clue is None else allowed[fact.clue]
                assert all(holds(deal, fact) for deal in among)
            else:
                assert fact.step < index
                assert replace(fact, step=None) in conclusions(chain[fact.step], deck)


@pytest.mark.parametrize("number", EVERY)
def test_each_step_follows_from_what_it_cites_alone(number):
    for step in case(number).chain:
        used = [] if step.clue is None else [clues_of(number)[step.clue]]
        used = [replace(clue, passed=()) if hasattr(clue, "passed") else clue for clue in used]
        left = [d for d in fitting(number, used) if all(holds(d, f) for f in step.premises)]
        assert left
        found = conclusions(step, list(left[0]))
        assert all(holds(deal, fact) for deal in left for fact in found)


@pytest.mark.parametrize("number", EVERY)
def test_the_chain_names_the_envelope_and_cites_every_clue(number):
    chain = case(number).chain
    named = {card for step in chain if step.names_envelope for card in step.cards}
    cited = {source.clue for step in chain for source in (step, *step.premises)}
    assert named == set(case(number).solution)
    assert cited - {None} == set(range(len(clues_of(number))))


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
    clues = [len(clues_of(number)) for number in WEEK]
    assert (cards[0], clues[0], cards[-1], clues[-1]) == (9, 4, 15, 6)
    assert (cards, clues) == (sorted(cards), sorted(clues))
    assert depth(week[-1].chain) > depth(week[0].chain)


def test_each_weekday_has_its_own_evidence_and_a_week_has_every_kind():
    kinds = [tuple(it.kind for it in case(number).evidence) for number in WEEK]
    assert len(set(kinds)) == len(WEEK)
    assert set(sum(kinds, ())) == set(get_args(EvidenceKind))


@pytest.mark.parametrize("number", [number for number in EVERY if weekday(number) == 0])
def test_monday_takes_two_unseen_answers_and_your_hand_gives_nothing_away(number):
    assert sum(step.reason == "showed" for step in case(number).chain) >= 2
    assert not frozenset.intersection(*envelopes(number, ()))


def test_a_case_depends_on_its_secret_and_number_alone_and_is_stored_whole():
    assert make_case(b"a secret", 1) == case(1) != make_case(b"another", 1)
    assert case(8).clues != case(1).clues
    assert msgspec.json.decode(msgspec.json.encode(case(7)), type=Case) == case(7)
