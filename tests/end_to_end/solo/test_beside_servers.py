"""What a game in a DM has to do with servers' tables, and with a person's records."""

import pytest

from storage.database import value
from tests.support.games import exported, in_dm, morra
from tests.support.solo import play_out, start, stored
from tests.support.traces import traces


async def short_game(guest):
    game = await start(guest, "mouches", rounds="6", level="easy")
    await play_out(guest, game)
    return game


async def test_commands_in_the_dm_never_address_a_servers_table(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben])
    assert "no game here" in (await in_dm(ana, "mouches bet", flies=1)).text
    message = await start(ana, "mouches")
    await in_dm(ana, "mouches bet", flies=2)
    assert "Your bet: 2" in message.text
    assert (await club.stored()).moves == 0


@pytest.mark.parametrize("restart", [False, True])
async def test_a_servers_hand_and_a_game_alone_share_the_dms(club, restart):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben])
    await ana.slash("mouches bet", flies=1)
    game = await start(ana, "cluedo")
    before = game.text
    if restart:
        await club.restart()
    await ben.slash("mouches bet", flies=1)
    if ana.id not in club.table.mentions("Waiting for"):
        await ben.slash("mouches call", total=0)
    await ana.hand(ana.dms[0])
    assert game.text == before
    await ana.press("2", ana.dms[0])
    [call] = [m for m in (await exported(ana))["tables"][0]["moves"] if "total" in m["action"]]
    assert call["action"]["total"] == 2


async def test_nobody_else_can_see_a_game_in_a_dm(club):
    ana, ben = club.guests(2)
    hand = (await start(ana, "cluedo")).custom_id("Menu")
    own = await start(ben, "cluedo")
    await ben.slash("mouches start")
    for on in (own, club.table):
        assert "no game here" in (await ben.press_id(hand, on)).text


async def test_a_lone_host_takes_the_lobby_to_their_dms(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start", mode="quick", computers=3)
    offer = (await ana.press("Menu")).screen.custom_id("Play in DMs")
    await ben.slash("cluedo join")
    assert "Play in DMs" not in (await ana.press("Menu")).screen.labels
    assert "Someone has joined" in (await ana.press_id(offer)).text
    await ben.slash("cluedo leave")
    await ana.menu("Play in DMs")
    table = await stored(ana)
    assert (table.options["mode"], len(table.seats), table.status) == ("quick", 4, "playing")
    assert "Your cards:" in ana.dms[-1].text
    assert (await club.stored()).status == "over"


async def test_with_closed_dms_the_lobby_stays(club):
    ana = club.guest()
    await ana.slash("cluedo start")
    ana.close_dms()
    assert "I cannot send you DMs" in (await ana.menu("Play in DMs")).text
    assert (await club.stored()).status == "lobby"
    assert (await stored(ana)).status == "over"


async def test_stats_count_it_and_ratings_and_seasons_do_not(club):
    ana = club.guest()
    await short_game(ana)
    assert "One of these games was not rated" in (await in_dm(ana, "games stats")).text
    export = await exported(ana)
    [standing], [table] = export["standings"], export["tables"]
    assert (standing["server_id"], standing["played"], standing["rated"]) == (None, 1, 0)
    assert export["seasons"] == export["rating_changes"] == []
    assert (table["server_id"], table["channel_id"]) == (None, str(ana.member.user.dm_channel.id))
    assert len(table["moves"]) >= 6


async def test_my_tables_lead_to_it(club):
    ana = club.guest()
    await start(ana, "cluedo")
    await club.restart()
    text = (await ana.slash("games mine")).text
    assert f"/channels/@me/{ana.member.user.dm_channel.id}" in text
    assert "In your DMs" in text


async def test_an_erasure_leaves_no_byte_of_the_dms_id(club, database_path):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    await short_game(ana)
    in_play = await start(ana, "cluedo")
    await ana.press("No more tips", in_play)
    ids = (ana.id, ana.member.user.dm_channel.id)
    assert traces(database_path, "Nobody", ids[1])
    question = (await in_dm(ana, "games forget")).screen
    await ana.press(question.labels[0], question)
    assert not traces(database_path, "Ana", *ids)
    assert in_play not in ana.dms
    await club.restart()
    reader = club.env.bot.services.database.reader
    assert not await value(reader, "SELECT count(*) FROM tables WHERE status != 'over'")
    assert "No more tips" in (await start(ana, "mouches")).labels
