import pytest

from engine.table.timing import MINUTE
from tests.support.games import in_dm

FULL = "as many live games as I can"


@pytest.fixture
async def club(open_club, monkeypatch):
    """With room for one live table."""
    monkeypatch.setenv("MAX_LIVE_TABLES", "1")
    async with open_club() as opened:
        opened.other = opened.guild.create_text_channel("other")
        yield opened


async def test_past_the_limit_a_live_table_is_refused_and_a_relaxed_one_offered(club, pair):
    ana, ben = pair
    await club.restart()
    refusal = (await ben.slash("cluedo start", where=club.other, mode="quick", computers=1)).screen
    assert (FULL in refusal.text, refusal.ephemeral) == (True, True)
    assert not club.messages(club.other)
    await ben.press("Open a relaxed table", refusal)
    [thread] = club.other.threads
    table = await club.stored(thread)
    assert (table.pace, table.options["mode"], len(table.seats)) == ("relaxed", "quick", 2)
    await ana.press("3")
    assert club.table.mentions("Waiting for") == [ben.id]


async def test_the_limit_holds_on_every_way_to_a_live_table(club, pair):
    ana, _ = pair
    flash = (await ana.slash("cluedo start", where=club.other, mode="flash")).screen
    assert (FULL in flash.text, flash.labels) == (True, [])
    assert FULL in (await in_dm(ana, "mouches start")).text
    assert FULL in (await ana.slash("games night", where=club.other, game="mouches")).text
    await ana.slash("morra start", where=club.other, pace="relaxed", thread=False)
    lobby = club.table_in(club.other)
    to_live = club.custom_id(await club.stored(club.other), "t", "option:pace:live")
    assert FULL in (await ana.press_id(to_live, lobby)).text


async def test_a_game_that_nobody_is_at_takes_no_room(club):
    ana = club.guest()
    await club.begin("morra", [ana], computers=1)
    assert FULL in (await ana.slash("morra start", where=club.other)).text
    await club.wait(6 * MINUTE)
    assert "is open" in (await ana.slash("morra start", where=club.other)).text
