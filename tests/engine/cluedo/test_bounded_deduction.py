"""Past its bound the solver samples: its odds are near, and its certainties are true."""

from itertools import product
from pathlib import Path

import pytest
from msgspec import json

from engine.chance import Chance
from engine.cluedo.deduction import bounded
from engine.cluedo.deduction.bounded import estimate, estimate_solutions
from engine.cluedo.deduction.position import Clue, Position
from engine.cluedo.deduction.solver import deduce, solutions
from engine.cluedo.edition import EDITIONS, STANDARD
from engine.cluedo.standard import CARDS

HARD = json.Decoder(Position).decode_lines(
    (Path(__file__).parents[3] / "simulation" / "hard_positions.jsonl").read_bytes()
)


def overheard(players, suggestions, me=0, edition=STANDARD):
    """A true position, after so many suggestions made at random."""
    chance = Chance(b"bounded").fork(players, suggestions)
    envelope = tuple(map(chance.choice, edition.kinds))
    pack = chance.shuffled(card for card in edition.cards if card not in envelope)
    spare = len(pack) % players
    hands = [pack[spare + seat :: players] for seat in range(players)]
    clues = []
    for by in range(suggestions):
        cards = tuple(map(chance.choice, edition.kinds))
        asked = [(by + step) % players for step in range(1, players)]
        refuter = next((seat for seat in asked if set(cards) & set(hands[seat])), None)
        passed = asked if refuter is None else asked[: asked.index(refuter)]
        clues.append(Clue(cards, tuple(passed), refuter))
    wrong = {tuple(map(chance.choice, edition.kinds)) for _ in range(3)} - {envelope}
    return Position(
        hands=tuple(map(len, hands)),
        me=me,
        mine=() if me is None else tuple(hands[me]),
        suggestions=tuple(clues),
        wrong_accusations=tuple(sorted(wrong)),
        face_up=tuple(pack[:spare]),
        kinds=edition.kinds,
    )


def assert_no_false_certainty(position):
    exact, sampled = deduce(position), estimate(position)
    for card, counts in sampled.counts.items():
        assert sum(counts) == (0 if card in position.face_up else sampled.deals)
        assert all(ours or not true for ours, true in zip(counts, exact.counts[card], strict=True))
    assert set(solutions(position)) <= set(estimate_solutions(position).deals)
    return exact, sampled


def test_within_the_bound_the_counts_are_exact():
    position = overheard(4, 10)
    found = estimate(position)
    assert found.exact
    assert (found.deals, found.counts) == (deduce(position).deals, deduce(position).counts)
    assert estimate_solutions(position) == bounded.Solutions(solutions(position), exact=True)


@pytest.mark.parametrize(
    ("players", "suggestions"), [(2, 6), (3, 9), (4, 4), (4, 16), (5, 12), (7, 14), (9, 16)]
)
def test_sampled_odds_are_near_and_sampled_certainties_are_true(players, suggestions, monkeypatch):
    monkeypatch.setattr(bounded, "MOST_MOVES", 0)
    position = overheard(players, suggestions, me=0 if players % 2 else None)
    exact, sampled = assert_no_false_certainty(position)
    assert not sampled.exact
    for card in CARDS:
        for place in range(players + 1):
            assert sampled.odds(card, place) == pytest.approx(exact.odds(card, place), abs=0.05)


# At three seats, a watcher faces too many hands to list them all.
@pytest.mark.parametrize(("players", "me"), [(3, None), (6, 0), (10, 0)])
def test_that_holds_for_the_grand_deck(players, me, monkeypatch):
    monkeypatch.setattr(bounded, "MOST_MOVES", 0)
    position = overheard(players, 5, me, EDITIONS["grand"])
    exact, sampled = assert_no_false_certainty(position)
    for card, place in product(exact.counts, range(players + 1)):
        assert sampled.odds(card, place) == pytest.approx(exact.odds(card, place), abs=0.05)


@pytest.mark.parametrize("suggestions", [5, 12, 20])
@pytest.mark.parametrize("proofs", [0, bounded.PROOF_WORK])
def test_a_sample_of_one_deal_makes_no_certainty(suggestions, proofs, monkeypatch):
    monkeypatch.setattr(bounded, "MOST_MOVES", 0)
    monkeypatch.setattr(bounded, "SAMPLED_DEALS", 1)
    monkeypatch.setattr(bounded, "PROOF_WORK", proofs)
    assert_no_false_certainty(overheard(6, suggestions))


@pytest.mark.parametrize("position", HARD)
def test_the_hard_positions_are_sampled_and_the_same_each_time(position):
    found = estimate(position)
    assert not found.exact
    assert found == estimate(position)
    assert not estimate_solutions(position).exact
