"""The offer of a rematch with the swarm."""

import pytest

from engine.mouches.actions import Call
from engine.mouches.cards import Card
from engine.mouches.rounds import Player
from tests.support import solo
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, position

OFFER = "Rematch with the swarm"


async def finished(club, rules, flies):
    state = position(Card.JAM, players=(Player(flies), FRESH), last=True, rules=rules)
    guests = await seated(club, betting(state, 0, 0), rules=rules, calls="turns")
    for guest in guests:
        await make(guest, Call(0), "slash")
    assert "Rematch" in club.table.labels
    return guests


async def test_a_standard_game_in_which_flies_ran_out_offers_a_rematch_with_the_swarm(club):
    ana, ben = await finished(club, "standard", 0)
    last = club.table
    await ana.press(OFFER, last)
    await ben.press(OFFER, last)
    lobby = await club.stored()
    assert (lobby.status, lobby.options["rules"], len(lobby.seats)) == ("lobby", "swarm", 2)


@pytest.mark.parametrize(("rules", "flies"), [("standard", 1), ("swarm", 0), ("original", 0)])
async def test_no_other_game_offers_it(club, rules, flies):
    await finished(club, rules, flies)
    assert OFFER not in club.table.labels


async def test_it_is_offered_alone_in_a_dm_too(club):
    ana = club.guest()
    message = await solo.start(ana, "mouches", computers=2)
    # An exact call would earn a fly back, and nobody makes one in every round.
    while "Rematch" not in message.labels:
        numbers = [label for label in message.labels if label.isdigit()]
        await (ana.press(max(numbers, key=int), message) if numbers else solo.step(ana, message))
    await ana.press(OFFER, message)
    table = await solo.stored(ana)
    assert (table.options["rules"], len(table.seats), table.state.turn) == ("swarm", 3, 1)
