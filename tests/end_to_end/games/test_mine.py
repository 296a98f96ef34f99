import re

from cogs.games.mine import TABLES_A_PAGE
from tests.support.games import damage, in_dm, morra


def linked(screen):
    return [int(id) for id in re.findall(r"discord\.com/channels/\d+/(\d+)\)", screen.text)]


async def test_tables_that_wait_for_me_come_first_by_deadline_with_links(club):
    ana, ben = club.guests(2)
    lobby, played, slow, quick, left = (club.guild.create_text_channel(name) for name in "abcde")
    await morra(club, ana, ben)
    await ben.slash("cluedo start", where=lobby)
    await ana.slash("cluedo join", where=lobby)
    await club.begin("morra", [ana, ben], where=played)
    await ana.slash("morra hide", fingers=1, where=played)
    await club.begin("mouches", [ana, ben], where=slow, pace="relaxed")
    await club.begin("morra", [ana, ben], where=quick)
    await club.begin("morra", [ana, ben], where=left)
    await ana.slash("morra leave", where=left)
    await club.restart()

    for answer in (await ana.slash("games mine"), await in_dm(ana, "games mine")):
        assert linked(answer.screen) == [quick.id, slow.id, left.id, played.id, lobby.id]
        assert "**2 tables** are waiting for you" in answer.text
        assert answer.text.count("**Your move** · time runs out <t:") == 2
        for said in ("The Club › #d", "Next to play: Ben", "playing for you", "2 of 6 seats"):
            assert said in answer.text


async def test_refreshing_shows_the_tables_as_they_are_now(club):
    ana, ben = club.guests(2)
    assert "not in any game" in (await ana.slash("games mine")).text
    await club.begin("morra", [ana, ben])
    screen = (await ana.slash("games mine")).screen
    await club.wait(600)
    await ana.press("Refresh", screen)
    assert "Paused" in screen.text
    assert "Nobody is waiting" in screen.text


async def test_a_long_list_is_paged_and_a_page_that_is_gone_gives_the_last(club):
    ana = club.guest()
    channels = [club.guild.create_text_channel(f"c{n}") for n in range(TABLES_A_PAGE + 1)]
    for channel in channels:
        await ana.slash("morra start", where=channel)
    screen = (await ana.slash("games mine")).screen
    first = linked(screen)
    await ana.press("Next", screen)
    assert first + linked(screen) == [channel.id for channel in channels]
    await ana.slash("morra leave", where=channels[-1])
    await ana.press("Refresh", screen)
    assert linked(screen) == first


async def test_an_unreadable_table_hides_no_other(club):
    ana, ben = club.guests(2)
    other = club.guild.create_text_channel("other")
    await club.begin("morra", [ana, ben])
    await club.begin("morra", [ana, ben], where=other)
    await damage(club)
    screen = (await ana.slash("games mine")).screen
    assert linked(screen) == [other.id]
    assert f"<#{club.channel.id}>\nI cannot read this game" in screen.text
