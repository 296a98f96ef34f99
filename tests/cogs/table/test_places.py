"""Where a table stands: threads, channels that are barred or hidden, servers without the bot."""

import pytest


async def in_a_thread(club, host, game="morra"):
    await host.slash(f"{game} start", thread=True)
    [thread] = club.channel.threads
    return thread


def members(club, thread):
    return set(club.env.backend.get_channel(thread.id).thread_members) - {club.env.bot.user.id}


def additions(club):
    return [r for r in club.env.http_requests if "/thread-members/" in r.path]


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_players_are_added_to_the_thread_once_as_they_sit_down(club, game):
    ana, ben = club.guests(2)
    thread = await in_a_thread(club, ana, game)
    assert members(club, thread) == {ana.id}
    await ben.press("Join", club.table_in(thread))
    assert members(club, thread) == {ana.id, ben.id}
    await club.restart()
    await ana.slash(f"{game} table", where=thread)
    assert len(additions(club)) == 2


async def test_a_player_who_could_not_be_added_to_the_thread_is_at_the_next_change(club):
    ana, ben = club.guests(2)
    club.env.inject_error("PUT", "/channels/*/thread-members/*", status=503)
    thread = await in_a_thread(club, ana)
    assert members(club, thread) == set()
    await ben.press("Join", club.table_in(thread))
    assert members(club, thread) == {ana.id, ben.id}


async def test_nobody_is_added_to_a_channel(club):
    await club.begin("morra", club.guests(2))
    assert not additions(club)
