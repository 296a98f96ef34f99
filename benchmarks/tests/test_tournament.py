"""The tournament counts fairly, whatever the players."""

import pytest

from benchmarks import cluedo
from benchmarks.mouches import at_random
from benchmarks.tournament import Line, Played, Score, run, verdict
from engine.mouches.game import GAME


def test_the_challenger_takes_each_seat_in_turn():
    seats = []

    def challenger(view, chance):
        seats.append(view.seat)
        return at_random(view, chance)

    run(Line("", GAME, challenger, at_random), games=4, seed="test")
    assert list(dict.fromkeys(seats)) == [0, 1, 2, 3]


def test_a_seed_gives_the_same_games_and_a_shared_win_is_split():
    def shares(seed):
        return [game.share for game in run(Line("", GAME, at_random, at_random), 60, seed).games]

    assert shares("test") == shares("test") != shares("other")
    assert {0, 0.5, 1} <= set(shares("test"))


def test_the_interval_is_wilsons():
    score = Score([Played(game < 81, 12, False, []) for game in range(263)])
    assert score.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_miss_is_called_a_miss():
    assert "MISSED" in verdict(Line("", GAME, "easy", "easy", at_least=0.33), 0.329)
    assert "MISSED" in verdict(Line("", GAME, "easy", "easy", at_most=0.25), 0.251)
    assert "met" in verdict(Line("", GAME, "easy", "easy", at_least=0.33), 0.33)


@pytest.mark.parametrize(
    ("mode", "seats", "rival"),
    [("classic", 3, "sharp"), ("quick", 6, "sharp"), ("flash", 7, "bluffer")],
)
def test_cluedos_baselines_play_whole_games_at_any_size_of_table(mode, seats, rival):
    (game,) = run(cluedo.line(mode, "normal", rival, seats), games=1, seed="test").games
    assert not game.won_by_nobody
