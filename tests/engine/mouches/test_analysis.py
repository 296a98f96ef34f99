"""What the review claims, on games short enough to check by eye."""

from engine.mouches.actions import Bet, Give, Whistle
from engine.mouches.analysis import Accuracy, accuracies, boldest_bluff, last_lead, scores
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from tests.support.mouches.positions import FRESH, move, playing, position, taken_by, with_mireille


def ended(state):
    return GAME.view(GAME.abandon(state), None)


def bluff_in(state):
    bluff = boldest_bluff(ended(state))
    return bluff and (bluff.round.number, bluff.seat, bluff.kind, bluff.fist, bluff.pretended)


def test_scores_start_at_nothing_and_follow_each_card():
    state = move(taken_by(position(Card.EGG, Card.SPIDER), 0, 1), 1, Give(0))
    assert scores(ended(state)) == [[0, 2, -1], [0, 0, 0], [0, 0, 0]]


def test_a_danger_card_that_was_never_placed_scores_for_nobody():
    view = ended(taken_by(position(Card.SPIDER), 1))
    assert scores(view) == [[0, 0]] * 3
    assert last_lead(view) is None


def test_accuracy_is_the_average_miss_and_the_best_comes_first():
    state = playing(position(Card.EGG, Card.COW), (1, 1, 1), (7, 3, 2))
    state = playing(state, (0, 1, 0), (1, 4, 2))
    assert accuracies(ended(state)) == [
        Accuracy(2, mean_miss=1.0, exact=0, cards=0),
        Accuracy(1, mean_miss=1.5, exact=1, cards=1),
        Accuracy(0, mean_miss=2.0, exact=1, cards=1),
    ]


def test_a_game_stopped_before_any_count_has_nothing_to_analyse():
    view = ended(position(Card.EGG))
    assert (accuracies(view), boldest_bluff(view), last_lead(view)) == ([], None, None)


def test_winning_with_a_fist_that_the_others_did_not_allow_for_is_a_bluff():
    assert bluff_in(playing(position(Card.EGG), (1, 1, 5), (3, 4, 7))) == (1, 2, "fist", 5, 2)
    assert bluff_in(playing(position(Card.EGG), (1, 1, 0), (5, 6, 2))) == (1, 2, "fist", 0, 3)


def test_a_fist_that_one_of_the_other_calls_left_room_for_is_no_bluff():
    assert bluff_in(playing(position(Card.EGG), (0, 0, 3), (0, 4, 3))) is None


def test_calling_less_than_ones_own_fist_is_a_bluff():
    assert bluff_in(playing(position(Card.EGG), (4, 0, 0), (1, 4, 4))) == (1, 0, "call", 4, 1)


def test_a_near_miss_is_no_bluff_and_nor_is_counting_on_the_whistle():
    assert bluff_in(playing(position(Card.EGG), (1, 1, 1), (2, 2, 3))) is None
    state = position(Card.EGG, players=[with_mireille(), FRESH])
    assert bluff_in(move(playing(state, (Bet(1, True), 0), (1, 2)), 0, Whistle())) is None


def test_the_boldest_bluff_is_the_furthest_from_the_truth():
    state = playing(position(Card.COWPAT, Card.SWEAT, Card.COW), (2, 0, 0), (2, 0, 0))
    state = playing(state, (0, 5, 0), (0, 5, 0))
    state = playing(state, (0, 0, 3), (0, 0, 3))
    assert bluff_in(state) == (2, 1, "fist", 5, 0)


def test_the_deciding_round_is_the_last_in_which_the_lead_changed_hands():
    cards = (Card.EGG, Card.COW, Card.SWEAT, Card.JAM, Card.COWPAT)
    # Seat 0 leads, is passed, draws level, goes ahead in round 4, and pulls away.
    lead = last_lead(ended(taken_by(position(*cards), 0, 1, 0, 0, 0)))
    assert (lead.seats, lead.since.number) == ((0,), 4)


def test_a_shared_lead_dates_from_the_round_that_levelled_it():
    lead = last_lead(ended(taken_by(position(Card.EGG, Card.JAM, Card.SWEAT), 0, 1, 2)))
    assert (lead.seats, lead.since.number) == ((0, 1), 2)
