"""Cluedo from `/cluedo start` to the final accusation, through the real bot."""

import pytest

from tests.support.cluedo.player import play_out


async def assert_won(club, guests):
    stored = await club.stored()
    (winner,) = stored.view().outcome.winners
    assert club.table.mentions("wins") == [stored.seats[winner].person.id]
    assert {"Rematch", "Review"} <= set(club.table.labels)
    # The lobby and each turn but the last have shrunk to a record.
    records = [
        message
        for message in club.messages()
        if "**Turn " in message.text and message != club.table
    ]
    assert len(records) == stored.view().turn
    assert not any(record.buttons or record.pictures for record in records)
    assert all("Your cards:" in dm.text for guest in guests for dm in guest.dms[:1])


@pytest.mark.parametrize("way", ["table", "slash"])
@pytest.mark.parametrize(("players", "mode"), [(2, "classic"), (3, "quick"), (6, "quick")])
async def test_a_whole_game(club, players, mode, way):
    guests = club.guests(players)
    await club.begin("cluedo", guests, mode=mode)
    await play_out(guests, way)
    await assert_won(club, guests)


@pytest.mark.parametrize(("players", "way"), [(2, "table"), (6, "slash")])
async def test_a_whole_game_with_a_restart_after_everything_and_closed_dms(club, players, way):
    guests = club.guests(players)
    guests[-1].close_dms()
    club.restarting = True
    await club.begin("cluedo", guests, mode="quick")
    await play_out(guests, way)
    await assert_won(club, guests)
    assert sum("cannot send you DMs" in message.text for message in club.messages()) == 1


async def test_a_relaxed_game_is_played_from_the_dms_alone(club):
    guests = [club.guest(french=True), club.guest()]
    await club.begin("cluedo", guests, pace="relaxed", notes="deduce", language="en")
    await play_out(guests, "dm")
    assert (await club.stored()).view().outcome.winners
    assert "Vos cartes" in guests[0].dms[-1].text
