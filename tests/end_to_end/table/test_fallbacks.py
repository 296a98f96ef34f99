"""Should Discord refuse a call that we could not try on it, play goes on, and the host is told."""

import pytest

from cogs.table.delivery.messages import Alert
from cogs.ui.custom_id import Address
from cogs.ui.render import render
from cogs.ui.screen import Screen
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

PLAYERS = {"cluedo": cluedo, "mouches": mouches}


async def play(club, game, guests, steps):
    """A live game by the table's buttons, and a relaxed one from the DMs."""
    for _ in range(steps):
        table = await club.stored()
        guest = next(guest for guest in guests if table.wait_of(table.seat_of(guest.id)))
        await PLAYERS[game].step(guest, "dm" if table.pace == "relaxed" else "table")
        assert (await club.stored()).moves > table.moves


@pytest.mark.parametrize(
    ("call", "logged", "game", "pace"),
    [
        ("upload by edit", "an edit that uploaded a picture", "cluedo", "live"),
        ("upload by edit", "an edit that uploaded a picture", "mouches", "relaxed"),
        ("new layout", "an edit of an ordinary message", "cluedo", "relaxed"),
        ("new layout", "an edit of an ordinary message", "mouches", "relaxed"),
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


async def test_a_table_that_must_stay_ordinary_still_shrinks_to_its_record(club):
    ana, ben = club.guests(2)
    ana.close_dms()
    await club.begin("morra", [ana, ben], pace="relaxed", length="endless")
    club.backstage.refusing = {"new layout"}
    for _ in range(2):
        notification = club.table
        for guest in (ana, ben):
            await guest.press("3")
    assert notification.ordinary
    assert (notification.text, notification.buttons) == ("Round 2 showed 3 and 3.", [])


@pytest.mark.parametrize("game", PLAYERS)
async def test_a_hand_whose_picture_is_refused_comes_as_text(club, game):
    ana, ben = club.guests(2)
    club.backstage.refusing = {"any picture"}
    await club.begin(game, [ana, ben])
    for hand in (await ana.hand(), (await ben.slash(f"{game} hand")).screen, ana.dms[-1]):
        assert "Menu" in hand.labels
        assert not hand.pictures
    await play(club, game, [ana, ben], 2)


async def test_a_notification_that_must_stay_ordinary_is_replaced_by_a_silent_retry(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    club.backstage.refusing = {"new layout"}
    messages, channel_id = club.env.bot.messages, ana.member.user.dm_channel.id
    too_long_to_be_ordinary = Screen([f"Line {number} " * 20 for number in range(20)])
    with club.env.as_the_bot():
        first = await render(Screen(["Your move"]), Address())
        await messages.send(channel_id, first, "name", urgent=True, alert=Alert("Morra"))
        later = await render(too_long_to_be_ordinary, Address())
        await messages.send(channel_id, later, "name", urgent=True)
    assert "Line 19" in ana.dms[-1].text
    assert not any(message.ordinary for message in ana.dms)
