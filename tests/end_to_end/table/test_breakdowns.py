import logging
import sqlite3
from contextlib import closing

import pytest

from cogs.table.interactions.reply import DEFER_AFTER
from tests.support.cluedo import player as cluedo


@pytest.fixture
async def pair(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    return ana, ben


def sql(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(script)


async def test_a_press_is_acknowledged_while_the_disk_is_slow_and_shown_only_once_saved(club, pair):
    ana, ben = pair
    async with club.at_once(), club.env.bot.services.database.transaction():
        answer = await ana.slash("morra hide", fingers=2)
        await club.pass_time_without_settling(0, 20)
        await club.pass_time_without_settling(DEFER_AFTER, 0)
        await club.until(lambda: answer.result.acknowledged)
        assert answer.text == ""
        assert "hiding 0" in ana.dms[-1].text
        assert club.table.mentions("Waiting for") == [ana.id, ben.id]
    assert "You are hiding 2" in answer.text


async def test_a_full_disk_gets_a_private_error_and_leaves_nothing_half_written(club, pair, errors):
    before = await club.stored()
    async with club.env.bot.services.database.transaction() as writer:
        # The file may not grow, and must, late in the move's transaction.
        await writer.execute("CREATE TABLE ballast (weight)")
        await writer.execute(
            "CREATE TEMP TRIGGER weigh AFTER INSERT ON moves"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
        await writer.execute("PRAGMA max_page_count = 1")
    assert "nothing has changed" in (await pair[0].press("2")).text
    assert (await club.stored(), await club.moves_by_people()) == (before, 0)
    [logged] = errors.pop()
    assert f"table {before.id}: answering: OperationalError SQLITE_FULL" in logged
    await club.restart()
    await pair[0].press("2")
    assert await club.moves_by_people() == 1


async def test_a_message_whose_cursor_cannot_be_saved_is_not_sent_again(
    club, pair, database_path, errors
):
    ana, ben = pair
    await ana.press("3")
    # Reading a table that is not there fails as a full disk does, with an OperationalError.
    sql(
        database_path,
        "CREATE TRIGGER t BEFORE UPDATE OF cursor ON deliveries BEGIN SELECT * FROM absent; END",
    )
    before = len(club.paced_requests())
    await ben.press("1")
    await club.wait(25)
    sql(database_path, "DROP TRIGGER t")
    await club.wait(4)
    sends = [r.path for r in club.paced_requests()[before:] if r.path.endswith("/messages")]
    assert len(sends) == len(set(sends)) == 2
    assert errors.pop()


@pytest.mark.parametrize("damage", ["state = '{\"len'", "sheet = '[]'", "game = 'chess'"])
async def test_an_unreadable_game_stops_no_other_and_a_moderator_can_clear_it(
    club, pair, database_path, errors, damage
):
    ana, ben = pair
    other = club.guild.create_text_channel("other")
    await club.begin("morra", [ana, ben], where=other)
    sql(database_path, f"UPDATE tables SET {damage} WHERE channel_id = {club.channel.id}")
    await club.restart()
    assert "cannot read this game" in (await ana.press("2")).text
    await club.wait(61)
    assert "Round 2" in club.table_in(other).text
    assert "cannot read this game" in (await ana.slash("morra stop")).text
    moderator = club.guest(moderator=True)
    await moderator.press("Stop the game", (await moderator.slash("morra stop")).screen)
    assert "is open" in (await ana.slash("morra start")).text
    assert 0 < len(errors.pop()) < 5


async def test_a_cleared_game_in_a_thread_no_longer_takes_its_channels_commands(
    club, database_path, errors
):
    ana, moderator = club.guest(), club.guest(moderator=True)
    await ana.slash("morra start", thread=True)
    [thread] = club.channel.threads
    sql(database_path, "UPDATE tables SET state = '{'")
    asked = await moderator.slash("morra stop", where=thread)
    await moderator.press("Stop the game", asked.screen)
    assert "no game" in (await ana.slash("morra join")).text
    errors.pop()


async def test_a_move_counts_even_if_its_acknowledgement_fails(club, pair):
    ana, ben = pair
    club.env.inject_error("POST", "/interactions/*", status=503)
    await ana.press("2")
    club.answers.pop()
    assert club.table.mentions("Waiting for") == [ben.id]


async def test_a_handler_that_raises_is_answered_and_its_log_quotes_no_secret(
    club, database_path, errors, caplog
):
    caplog.set_level(logging.DEBUG, "cogs")
    first, second = await cluedo.begun(club, 2)
    await cluedo.ask(first, second)
    table = await club.stored()
    # A card that no translation knows makes the hand fail, with its name in the exception.
    sql(database_path, "UPDATE tables SET state = json_set(state, '$.hands[0][0]', 'hush')")
    answer = await next(g for g in (first, second) if table.seat_of(g.id) == 0).press("My hand")
    assert "went wrong" in answer.text
    assert table.id in errors.pop()[0]
    assert "hush" not in caplog.text
    assert "envelope" not in repr(table)
