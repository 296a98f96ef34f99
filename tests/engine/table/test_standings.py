from random import Random

from msgspec.structs import replace

from engine.table import standings
from engine.table.model import Person, Seat, Table
from engine.table.standings import Standing
from tests.morra.rules import GAME, State

HERE = Seat(person=Person(1, "Ana", "en"))


def after(fingers, before, seats=None):
    """A game of one round."""
    state = State(1, (None,) * len(fingers), (fingers,))
    seats = seats or (HERE,) * len(fingers)
    table = Table(
        id="", guild_id=0, channel_id=0, seed=b"", options={}, game=GAME, state=state, seats=seats
    )
    return standings.after(table, before)


def test_an_outright_win_never_lowers_a_rating_and_the_best_player_rises_to_the_top():
    chance, league = Random(0), [Standing()] * 6
    for _ in range(400):
        players = chance.sample(range(len(league)), chance.randint(2, 4))
        players.sort(key=lambda player: chance.gauss(player, 2))
        results = after((3, 1, 1, 1)[: len(players)], [league[player] for player in players])
        assert results[0].change >= 0
        for player, result in zip(players, results, strict=True):
            league[player] = result
    assert league[0].rating > league[2].rating > league[5].rating


def test_beating_a_stronger_player_is_worth_more():
    upset, _ = after((3, 1), [Standing(), Standing(mu=35)])
    expected, _ = after((3, 1), [Standing(), Standing(mu=15)])
    assert upset.change > expected.change


def test_equal_places_are_a_draw():
    first, second = after((1, 1), [Standing()] * 2)
    assert first == second
    assert first.mu == Standing().mu


def test_a_forgotten_seat_is_rated_against_like_one_that_is_away():
    forgotten, away = Seat(away=True), replace(HERE, away=True)
    results = [after((3, 1), [Standing()] * 2, (seat, HERE)) for seat in (forgotten, away)]
    assert results[0] == results[1]
    assert results[0][1].mu > Standing().mu
