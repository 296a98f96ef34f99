"""Scripts drive the bot on SimCord as it comes, with none of the other tests' short cuts."""

import pytest
import simcord

import bot


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_a_script_needs_only_create_bot_and_two_settings(
    game, database_path, monkeypatch, errors
):
    monkeypatch.setenv("DATABASE_PATH", str(database_path))
    monkeypatch.setenv("PAUSE_SCALE", "0")
    # A busy machine may need longer than SimCord's five seconds for the first picture. SimCord
    # sits out any timer within its timeout, which must stay short of the first reminder.
    async with simcord.run(bot.create_bot(), shard_count=1, settle_timeout=8) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        host, *others = people = [guild.add_member(env.create_user(f"p{n}")) for n in range(5)]
        await env.settle()
        await host.slash(channel, f"{game} start")
        for person in others:
            await person.click(channel.last_message, label="Join")
        await host.click(channel.last_message, label="Begin")
        await env.advance_time(10)
        await env.restart_bot(bot.create_bot())
        await env.advance_time(1)
        [hand] = (await host.click(channel.last_message, label="My hand")).followups
        assert hand.ephemeral
        if game == "mouches":
            for person in people:
                await person.slash(channel, "mouches bet", flies=1)
        assert all(person.user.dm_channel.history() for person in people)
