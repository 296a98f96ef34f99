import logging

from hosting import VERSION
from tests.support.cluedo import case
from tests.support.games import in_dm, morra

HOUR, DAY = 3600, 86400


async def last_three_weeks(manager):
    """As text mode tells them."""
    lines = (await manager.slash("games server")).text.splitlines()
    rows = (line.split(": ") for line in lines if line.count(",") == 11)
    return {name: [int(count) for count in counts.split(",")[-3:]] for name, counts in rows}


async def test_each_figure_is_counted_in_its_week_and_only_in_its_server(club):
    ana, ben, chloe, david = club.guest(moderator=True), *club.guests(3)
    await ana.slash("games settings", text_mode="on")
    await morra(club, ana, ben, chloe)
    await club.wait(5 * HOUR)
    await morra(club, ana, chloe)
    await club.restart(down_for=8 * DAY)
    await club.begin("morra", [ana, david])
    await ana.press("Stop the game", (await ana.slash("morra stop")).screen)
    await ana.slash("morra start")
    await ana.press("Leave", (await ana.press("Menu")).screen)
    await club.restart(down_for=8 * DAY)
    await case.solve(ben)
    await case.open_case(club.guest(), in_dm=True)
    assert await last_three_weeks(ana) == {
        "Players": [3, 2, 1],
        "Games finished": [2, 0, 0],
        "Games abandoned": [0, 1, 0],
        "Cases solved": [0, 0, 1],
        "Newcomers back": [2, 0, 0],
    }
    assert not any(map(any, await club.env.bot.services.figures.of_server(club.guild.id + 1)))

    await ben.press("Forget me", (await ben.slash("games forget")).screen)
    figures = await last_three_weeks(ana)
    assert (figures["Players"], figures["Games finished"]) == ([2, 2, 0], [2, 0, 0])
    await club.restart(down_for=84 * DAY)
    assert await last_three_weeks(ana) == {}, "with nothing to count, there is no chart"


async def test_a_manager_sees_the_chart_and_only_the_owner_sees_the_bot(club, errors):
    ana, owner = club.guest(moderator=True), club.guest()
    assert "Manage Server" in (await owner.slash("games server")).text
    await morra(club, ana, owner)
    await ana.slash("cluedo start", pace="relaxed")
    for hours in (2, 23):
        with club.env.as_the_bot():
            logging.getLogger("cogs").error("something failed")
        await club.wait(hours * HOUR)
    errors.pop()
    club.env.bot.owner_id = owner.id
    screen = (await ana.slash("games server")).screen
    assert (screen.ephemeral, len(screen.pictures), VERSION in screen.text) == (True, 1, False)
    for answer in (await owner.slash("games server"), await in_dm(owner, "games server")):
        started = round(club.env.now().timestamp()) - 25 * HOUR
        assert f"{VERSION}**\n-# Started <t:{started}:R>" in answer.text
        assert "Open tables in all: **1**\n-# Errors in the last day: **1**" in answer.text
        assert "Last backup: <t:" in answer.text
        assert not answer.screen.pictures
