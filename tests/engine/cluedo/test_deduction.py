"""The exact counter, against brute force on small decks."""

from collections import Counter
from itertools import combinations, product
from math import factorial, prod

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import End, Show
from engine.cluedo.deduction import counting
from engine.cluedo.deduction.position import Clue, Position, position_of
from engine.cluedo.deduction.puzzle import Contradiction
from engine.cluedo.deduction.solver import ENVELOPE, deduce, solutions
from engine.cluedo.game import GAME
from engine.cluedo.standard import CARDS, KINDS
from tests.support.cluedo import positions

# How many cards there are of each kind, and in each hand.
TABLES = [
    ((3, 3, 3), (3, 3)),
    ((3, 3, 3), (2, 2, 2)),
    ((3, 3, 4), (1, 3, 3)),
    ((2, 3, 4), (1, 1, 2, 2)),
    ((3, 3, 3), (2, 1, 1, 1, 1)),
    ((4, 4), (2, 0, 4)),
]


def deals_of(position):
    """Every deal that agrees with a position, as its hands and then its envelope."""

    def share(cards, seat):
        if seat == len(position.hands):
            yield ()
            return
        for hand in map(set, combinations(cards, position.hands[seat])):
            if could_hold(position, seat, hand):
                for others in share([card for card in cards if card not in hand], seat + 1):
                    yield hand, *others

    deck = sum(position.kinds, ())
    for envelope in product(*position.kinds):
        if envelope not in position.wrong_accusations and set(position.envelope) <= set(envelope):
            for hands in share([card for card in deck if card not in envelope], 0):
                yield *hands, envelope


def could_hold(position, seat, hand):
    for clue in position.suggestions:
        if seat in clue.passed and hand.intersection(clue.cards):
            return False
        if seat == clue.refuter and hand.isdisjoint([clue.shown] if clue.shown else clue.cards):
            return False
    return seat != position.me or hand == set(position.mine)


def invented(sizes, hands, chance):
    """A position whose clues are drawn with no deal in mind, so that some are impossible."""
    kinds = tuple(
        tuple(f"{kind}{n}" for n in range(size)) for kind, size in zip("swr", sizes, strict=False)
    )

    def named():
        return tuple(map(chance.choice, kinds))

    clues = []
    for _ in range(chance.below(8)):
        cards, (first, second, *_) = named(), chance.shuffled(range(len(hands)))
        passed = () if chance.below(4) else (first,)
        shown = None if chance.below(8) else chance.choice(cards)
        clues.append(Clue(cards, passed, second, shown) if chance.below(9) else Clue(cards, passed))
    me = None if chance.below(3) else 0
    return Position(
        hands=hands,
        me=me,
        mine=tuple(chance.shuffled(sum(kinds, ()))[: hands[0]]) if me == 0 else (),
        suggestions=tuple(clues),
        wrong_accusations=tuple(named() for _ in range(chance.below(4))),
        envelope=() if chance.below(12) else named(),
        kinds=kinds,
    )


def assert_counts_match(position, deals, weights):
    counts = {card: [0] * (len(position.hands) + 1) for card in sum(position.kinds, ())}
    envelopes = Counter()
    for deal in deals:
        homes = [(card, place) for place, cards in enumerate(deal) for card in cards]
        weight = prod(weights[card][place] for card, place in homes if card in weights)
        envelopes[deal[-1]] += weight
        for card, place in homes:
            counts[card][place] += weight
    deduction = deduce(position, weights)
    # Weights fix only proportions: those of a card whose place is certain may be left out.
    scale = envelopes.total() // deduction.deals if weights else 1
    assert deduction.deals * scale == envelopes.total()
    assert {card: [n * scale for n in row] for card, row in deduction.counts.items()} == counts
    assert {cards: n * scale for cards, n in solutions(position, weights).items()} == envelopes


@pytest.mark.parametrize(("sizes", "hands"), TABLES)
def test_every_count_matches_brute_force(sizes, hands, monkeypatch):
    outcomes = Counter()
    for seed in range(50):
        # Small decks never crowd a layer, so half of them are made to look ahead all the same.
        monkeypatch.setattr(counting, "CROWDED", 1000 * (seed % 2))
        chance = Chance(b"small").fork(seed, *hands)
        position = invented(sizes, hands, chance)
        deals = list(deals_of(position))
        outcomes[bool(deals)] += 1
        if not deals:
            with pytest.raises(Contradiction):
                deduce(position)
        elif seed % 3:
            assert_counts_match(position, deals, {})
        else:
            cards = chance.shuffled(sum(position.kinds, ()))[:3]
            weights = {card: [1 + chance.below(9) for _ in range(len(hands) + 1)] for card in cards}
            assert_counts_match(position, deals, weights)
    assert outcomes[True] >= 8
    assert outcomes[False]


def test_an_onlooker_of_six_players_starts_from_every_deal():
    deduction = deduce(Position(hands=(3,) * 6))
    assert deduction.deals == 6 * 6 * 9 * factorial(18) // factorial(3) ** 6
    assert (deduction.odds("rose"), deduction.odds("hall")) == (1 / 6, 1 / 9)


def test_hand_sizes_settle_what_no_single_clue_does():
    """Three unseen showings with no card in common fill a hand of three."""
    shown_unseen = [Clue(cards, refuter=1) for cards in zip(*KINDS, strict=False)][:3]
    others_pass = Clue(("violet", "revolver", "study"), passed=(2, 3, 4, 5))
    position = Position(
        hands=(3,) * 6,
        me=0,
        mine=("olive", "dagger", "library"),
        suggestions=(*shown_unseen, others_pass),
    )
    deduction = deduce(position)
    assert list(solutions(position)) == [others_pass.cards]
    assert [deduction.place(card) for card in ("study", "olive", "rose")] == [ENVELOPE, 0, None]


def test_hands_that_do_not_share_out_the_deck_are_impossible():
    with pytest.raises(Contradiction):
        deduce(Position(hands=(9, 8)))


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_finished_game_tells_what_each_seat_knew_at_each_turn(players):
    states = list(positions.random_game(players, seed=players, mode="quick"))
    end = GAME.view(states[-1], None)
    for state, seat in product(states[:-1], range(players)):
        if state.phase == "start":
            then = position_of(GAME.view(state, seat))
            assert position_of(end, seat, len(state.turns) - 1) == then
    for seat in range(players):
        deduction = deduce(position_of(end, seat))
        for place, cards in enumerate((*end.hands, end.envelope)):
            assert all(deduction.odds(card, place) for card in cards)


def test_of_a_rivals_knowledge_a_seat_knows_only_what_is_public_or_came_from_it():
    state = positions.play(positions.suggested("leblanc", "rope", "study"), Show("rope"), End())
    clue = Clue(("leblanc", "rope", "study"), refuter=1)
    public = Position(hands=(6, 6, 6), suggestions=(clue,))
    assert position_of(GAME.view(state, 2), 0) == public
    assert position_of(GAME.view(state, 1), 2) == public
    told = replace(public, suggestions=(replace(clue, shown="rope"),))
    assert position_of(GAME.view(state, 1), 0) == told


def test_a_wrong_accuser_alone_has_seen_the_envelope():
    state = positions.play(positions.position(), positions.WRONG)
    accuser, rival = (position_of(GAME.view(state, seat)) for seat in (0, 1))
    assert list(solutions(accuser)) == [positions.ENVELOPE]
    assert rival.wrong_accusations == (("violet", "revolver", "hall"),)
    assert not any(deduce(rival).place(card) == ENVELOPE for card in CARDS)
