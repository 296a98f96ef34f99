"""What a table does for a variant whose moves are races: the last call, and computers' plans."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.cluedo.actions import End
from engine.cluedo.game import GAME
from engine.table import audiences, clocks, computers, lobby, moves, timing
from engine.table.model import Moment, Person
from tests.support.cluedo.flash import pick, position, round_of
from tests.support.cluedo.positions import ENVELOPE, WRONG


def flash(people, bots=0, level="normal", seed=b"races"):
    """Begun and shown at second 0."""
    host, *others = (Person(number, f"P{number}", "en") for number in range(people))
    at = Moment(0)
    table = lobby.open_lobby(GAME, host, at, id="t", guild_id=1, channel_id=1, seed=seed)
    table = lobby.set_options(table, host.id, {"mode": "flash", "level": level}, at)
    for person in others:
        table = lobby.join(table, person, None, at)
    return shown(lobby.begin(lobby.set_computers(table, host.id, bots, at), host.id, at), 0)


def shown(table, now):
    return clocks.start(table, table, Moment(now))


def play(table, seat, action, now):
    return shown(moves.play(table, seat, action, Moment(now)), now)


def until(table, end):
    """Does all that falls due by then, as the scheduler would."""
    while table.status == "playing" and (now := timing.wake_at(table)) <= end:
        if computers.due(table, Moment(now)):
            table = computers.play(table, computers.think(table, Moment(now)), Moment(now))
        else:
            table = clocks.enforce(table, Moment(now))
        table = shown(table, now)
    return table


def with_sure_computer(people=2, **setup):
    """Round 2 has just opened, and the computer in seat 2 has had the envelope go unrefuted."""
    table = flash(people, 3 - people, **setup)
    state = round_of(position(), {2: ENVELOPE})
    return replace(table, state=state, waits=tuple(replace(w, question=2) for w in table.waits))


def test_a_round_closes_after_a_minute_and_skips_whoever_has_not_picked():
    table = play(flash(3), 0, pick("rose", "rope", "hall"), 5)
    assert not any(wait.reminded for wait in until(table, 59).waits)
    assert until(table, 59).view().turn == 1
    table = until(table, 60)
    assert (table.view().turn, [turn.player for turn in table.state.turns]) == (2, [0])


@pytest.mark.parametrize(("picked_at", "closes_at"), [(10, 25), (50, 60)])
def test_a_round_closes_15_seconds_after_all_but_one_have_picked(picked_at, closes_at):
    table = play(play(flash(3), 0, End(), 2), 1, End(), picked_at)
    # A changed pick neither shortens the call nor winds it again.
    table = play(table, 0, pick("rose", "rope", "hall"), picked_at + 3)
    assert until(table, closes_at - 0.1).view().turn == 1
    assert until(table, closes_at).view().turn == 2


def test_computers_alone_hurry_nobody():
    assert until(flash(1, 3), 3600).view().turn == 1
    table = flash(2, 2)
    wrong = replace(WRONG, room=next(r for r in ("hall", "study") if r != table.state.envelope[2]))
    table = play(table, 1, wrong, 1)
    assert (until(table, 59).view().turn, until(table, 60).view().turn) == (1, 2)


def test_no_seat_is_always_told_first():
    table, firsts = flash(4), Counter()
    for _ in range(80):
        for seat in range(4):
            before, table = table, play(table, seat, End(), 0)
        firsts[audiences.owed(before, table)[1]] += 1
    assert min(firsts[seat] for seat in range(4)) >= 8


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_computer_accuses_after_a_pause_that_suits_its_level(level):
    soonest, latest = GAME.variant({"mode": "flash"}).reaction[level]
    table = until(with_sure_computer(level=level), soonest)
    assert (table.status, table.view().awaited) == ("playing", (0, 1))
    assert until(table, latest + max(timing.COMPUTER_PAUSE)).view().outcome.winners == (2,)


def test_a_computers_plan_shows_nowhere():
    planning = until(with_sure_computer(), 2)
    assert planning.plans
    assert audiences.owed(replace(planning, plans=()), planning) == []


def test_a_computers_plan_outlives_the_round():
    table = until(with_sure_computer(), 2)
    (plan,) = table.plans
    table = until(play(play(table, 0, End(), 3), 1, End(), 4), plan.due - 0.1)
    assert (table.view().turn, table.plans) == (3, (plan,))
    assert until(table, plan.due).view().outcome.winners == (2,)


def test_a_computer_learns_from_a_wrong_accusation_though_not_awaited():
    # Seat 2 has seen all but two rooms, one of which seat 0 is about to name.
    state = position()
    for room in ("lounge", "dining_room", "kitchen", "ballroom", "conservatory"):
        state = round_of(state, {2: ("violet", "revolver", room)})
    for cards in (("rose", "dagger"), ("moutarde", "dagger"), ("leblanc", "dagger")):
        state = round_of(state, {2: (*cards, "library")})
    for weapon in ("candlestick", "wrench", "rope"):
        state = round_of(state, {2: ("olive", weapon, "library")})
    table = flash(2, 1)
    waits = tuple(replace(wait, question=state.question) for wait in table.waits)
    table = until(replace(table, state=state, waits=waits), 5)
    assert (table.plans, table.view().awaited) == ((), (0, 1))
    table = until(play(table, 0, WRONG, 5), 5 + 11.9)
    assert table.status == "playing"
    assert until(table, 5 + 22).view().outcome.winners == (2,)


def test_once_only_computers_can_win_they_finish_at_once():
    table = until(with_sure_computer(people=1), 2)
    assert until(play(table, 0, WRONG, 2), 2).status == "over"
