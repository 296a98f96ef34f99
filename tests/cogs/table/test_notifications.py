from collections import Counter

import pytest

from tests.cluedo import player as cluedo
from tests.mouches import player as mouches
from tests.shown import Shown


def notifications(club):
    """Pings, and DMs that are not silent, for each person."""
    reader = {channel: person for person, channel in club.env.backend.dm_channels.items()}
    heard = Counter()
    for channel, messages in club.env.backend.messages.items():
        for message in (Shown(club.env, message) for message in messages.values()):
            heard.update([reader[channel]] * (not message.silent) if channel in reader else [])
    for request in club.paced_requests():
        if request.method == "POST" and request.path == f"/channels/{club.channel.id}/messages":
            heard.update(map(int, request.json["allowed_mentions"].get("users", ())))
    return heard


@pytest.mark.parametrize("pace", ["live", "relaxed"])
@pytest.mark.parametrize(("game", "player"), [("cluedo", cluedo), ("mouches", mouches)])
async def test_whoever_becomes_awaited_gets_one_notification_and_nobody_else_any(
    open_club, game, player, pace
):
    async with open_club() as club:
        guests = club.guests(3)
        guests[2].close_dms()
        await club.begin(game, guests, pace=pace, **{"mode": "quick"} if game == "cluedo" else {})
        before, turn = set(), None
        heard = Counter()
        for _ in range(20):
            table = await club.stored()
            awaited = [table.seats[seat].person.id for seat in table.view().awaited]
            assert club.table.mentions("Waiting for") == awaited
            expected = set(awaited) - (before if table.view().turn == turn else set())
            now = notifications(club)
            assert now - heard == Counter(expected)
            heard, before, turn = now, set(awaited), table.view().turn
            await player.step(next(guest for guest in guests if guest.id == awaited[0]), "slash")


async def test_closed_dms_are_tried_once_and_told_once(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], length="endless")
    await ben.press("1")
    ben.close_dms()
    before = len(club.env.http_requests)
    for _ in range(3):
        await ana.press("3")
        await ben.press("1")
    dm_channel = str(ben.member.user.dm_channel.id)
    assert sum(dm_channel in request.path for request in club.env.http_requests[before:]) == 1
    [warning] = [message for message in club.messages() if "cannot send you DMs" in message.text]
    assert "You are hiding 1" in (await ben.hand(warning)).text


async def test_a_dm_channel_is_opened_once_even_across_restarts(club):
    ana, ben = club.guests(2)
    club.restarting = True
    await club.begin("morra", [ana, ben])
    for guest in (ana, ben) * 2:
        await guest.press("1")
    assert sum(request.path == "/users/@me/channels" for request in club.env.http_requests) == 2


async def test_a_relaxed_game_tells_its_end_by_a_silent_dm(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    for _ in range(3):
        await ana.press("3", ana.dms[-1])
        await ben.press("1", ben.dms[-1])
    assert "Well played, Ana" in ana.dms[-1].text
    assert ana.dms[-1].silent
