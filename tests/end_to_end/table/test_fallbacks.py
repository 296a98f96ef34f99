"""Should Discord refuse a call that we could not try on it, play goes on, and the host is told."""

import pytest

from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

PLAYERS = {"cluedo": cluedo, "mouches": mouches}


def first_dm(guest):
    """It stays plain for as long as Discord refuses to make a hand of it."""
    return guest.dms[0]


async def play(club, game, guests, steps):
    """A live game by the table's buttons, and a relaxed one from the DMs."""
    for _ in range(steps):
        table = await club.stored()
        guest = next(guest for guest in guests if table.wait_of(table.seat_of(guest.id)))
        way = await guest.hand(first_dm(guest)) if table.pace == "relaxed" else "table"
        await PLAYERS[game].step(guest, way)
        assert (await club.stored()).moves > table.moves


@pytest.mark.parametrize(
    ("call", "logged", "game", "pace"),
    [
        ("upload by edit", "an edit that uploaded a picture", "cluedo", "live"),
        ("upload by edit", "an edit that uploaded a picture", "mouches", "relaxed"),
        ("new layout", "an edit of a DM into a hand", "cluedo", "relaxed"),
        ("new layout", "an edit of a DM into a hand", "mouches", "relaxed"),
        ("answer with files", "an answer that carried a picture", "mouches", "live"),
    ],
)
async def test_a_refused_call_has_another_way_and_is_logged_once(
    club, caplog, call, logged, game, pace
):
    guests = club.guests(2)
    club.backstage.refusing = {call}
    await club.begin(game, guests, pace=pace)
    await play(club, game, guests, 6)
    assert (await guests[0].hand()).pictures
    assert club.table.pictures
    assert sum(bool(message.framed) for message in club.messages()) == 1
    assert caplog.text.count(logged) == 1


@pytest.mark.parametrize("game", PLAYERS)
async def test_a_hand_whose_picture_is_refused_comes_as_text(club, game):
    ana, ben = club.guests(2)
    club.backstage.refusing = {"any picture"}
    await club.begin(game, [ana, ben])
    for hand in (await ana.hand(), (await ben.slash(f"{game} hand")).screen, ana.dms[-1]):
        assert {"Menu", "My hand"} & {*hand.labels}
        assert not hand.pictures
    await play(club, game, [ana, ben], 2)
