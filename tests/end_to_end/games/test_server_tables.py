import re

import discord

from cogs.games import server_tables
from tests.support.games import damage, in_dm, morra


def channels_in(screen):
    return [int(id) for id in re.findall(r"<#(\d+)>", screen.text)]


async def test_open_tables_are_listed_with_free_seats_first_and_none_that_is_hidden(club):
    ana, ben, asker = club.guests(3)
    assert "No table is open" in (await asker.slash("games tables")).text
    lobby, playing, damaged = (club.guild.create_text_channel(name) for name in "abc")
    hidden = club.guild.create_text_channel(
        "staff", overwrites={asker.member: discord.PermissionOverwrite(view_channel=False)}
    )
    for where in (lobby, hidden):
        await ana.slash("mouches start", where=where, thread=False, computers=1)
    for where in (playing, damaged):
        await club.begin("morra", [ana, ben], where=where)
    await damage(club, damaged)
    await morra(club, ana, ben)
    screen = (await asker.slash("games tables")).screen
    assert channels_in(screen) == [lobby.id, playing.id]
    assert "**4 free seats**" in screen.text
    assert channels_in((await ana.slash("games tables")).screen) == [
        hidden.id,
        lobby.id,
        playing.id,
    ]
    assert "server" in (await in_dm(ana, "games tables")).text


async def test_finished_games_come_a_page_at_a_time_the_latest_first(club):
    ana, ben = club.guests(2)
    played = []
    for number in range(server_tables.GAMES_A_PAGE + 1):
        club.channel = club.guild.create_text_channel(f"table-{number}")
        await morra(club, ana, ben)
        played.insert(0, club.channel.id)
    screen = (await ben.slash("games replay")).screen
    assert channels_in(screen) == played[:-1]
    assert "Won by Ana" in screen.text
    await ben.press("Older", screen)
    assert channels_in(screen) == played[-1:]
    assert "Older" not in screen.labels
