"""Where a table stands: threads, channels that are barred or hidden, servers without the bot."""

import pytest

from cogs.table import channels
from tests.support import backstage


async def in_a_thread(club, host, game="morra"):
    await host.slash(f"{game} start", thread=True)
    [thread] = club.channel.threads
    return thread


def members(club, thread):
    return set(club.env.backend.get_channel(thread.id).thread_members) - {club.env.bot.user.id}


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_one_silent_line_brings_the_players_into_a_thread(club, game):
    ana, ben, chloe = guests = club.guests(3)
    thread = await in_a_thread(club, ana, game)
    for guest in (ben, chloe):
        await guest.press("Join", club.table_in(thread))
    await ana.press("Begin", club.table_in(thread))
    await club.restart()
    await ana.slash(f"{game} table", where=thread)
    assert members(club, thread) == {guest.id for guest in guests}
    assert sum("Playing here" in message.text for message in club.messages(thread)) == 1
    assert not club.notifications()
    # Each of these would post a system line that cannot be deleted.
    assert not [r for r in club.env.http_requests if "/thread-members/" in r.path]


async def test_a_channel_gets_no_line_of_players(club):
    await club.begin("morra", club.guests(2))
    assert not any(message.ordinary for message in club.messages())


def posts(channel):
    return f"/channels/{channel.id}/messages"


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_in_a_private_thread_without_the_bot_the_host_is_told_and_nothing_is_held(club, game):
    ana = club.guest()
    backstage.deny_the_bot(club.env, club.channel, "manage_threads")
    thread = backstage.open_thread(club.env, club.channel, ana, private=True)
    assert "Mention me here" in (await ana.slash(f"{game} start", where=thread)).text
    club.env.backend.add_thread_member(thread.id, club.env.bot.user.id)
    assert "Your table is open" in (await ana.slash(f"{game} start", where=thread)).text
    assert "Begin" in club.table_in(thread).labels


@pytest.mark.parametrize(("french", "advice"), [(False, "unlock it"), (True, "déverrouiller")])
async def test_a_locked_thread_has_its_own_advice(club, french, advice):
    ana = club.guest(french=french, moderator=True)
    backstage.deny_the_bot(club.env, club.channel, "manage_threads")
    thread = backstage.open_thread(club.env, club.channel, ana)
    backstage.set_thread(club.env, thread.id, locked=True)
    await club.env.settle()
    assert advice in (await ana.slash("morra start", where=thread)).text
    assert not club.env.bot.services.tables.open_in(thread.id)


@pytest.mark.parametrize("way", ["start", "rematch", "table"])
@pytest.mark.parametrize(("status", "answer"), [(403, "would not let me"), (503, "will appear")])
async def test_no_answer_claims_a_post_that_has_not_happened(club, way, status, answer):
    ana, ben = club.guest(moderator=True), club.guest()
    if way != "start":
        await club.begin("morra", [ana, ben])
    if way == "rematch":
        await ana.press_id(club.custom_id(await club.stored(), "t", "stop-now"))
    club.env.inject_error("POST", posts(club.channel), status=status, code=0, times=None)
    told = await (ana.press("Rematch") if way == "rematch" else ana.slash(f"morra {way}"))
    assert answer in told.text
    held = bool(club.env.bot.services.tables.open_in(club.channel.id))
    assert held == (status == 503 or way == "table")


async def test_a_delayed_lobby_that_is_then_refused_holds_nothing(club):
    club.env.inject_error("POST", posts(club.channel), status=503, times=None)
    await club.guest().slash("morra start")
    club.env.backend.faults.clear()
    club.env.inject_error("POST", posts(club.channel), status=403, code=50001)
    await club.wait(30)
    assert "Your table is open" in (await club.guest().slash("morra start")).text


@pytest.mark.parametrize("command", ["cluedo start", "mouches start", "mouches join"])
async def test_where_the_bot_is_no_member_the_answer_is_the_invite_link(club, command):
    ana = club.guest()
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert channels.invite_link(club.env.bot.application_id) in (await ana.slash(command)).text
    assert not club.messages()


async def test_a_thread_keeps_its_pictures_where_its_parent_denies_send_messages(club):
    ana, ben = club.guests(2)
    backstage.deny_the_bot(club.env, club.channel, "send_messages")
    thread = backstage.open_thread(club.env, club.channel, ana)
    await club.begin("cluedo", [ana, ben], where=thread)
    assert club.table_in(thread).pictures


async def test_a_channel_that_is_hidden_from_the_bot_is_left_for_its_readers_discord_to_name(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    backstage.hide_from_the_bot(club.env, club.channel)
    await club.env.settle()
    await club.restart()
    await ana.press("2", ana.dms[-1])
    place = f"The Club › <#{club.channel.id}>"
    assert place in ana.dms[-1].text
    assert place in (await ana.slash("games mine")).text
