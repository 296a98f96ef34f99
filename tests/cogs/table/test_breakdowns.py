import logging
import sqlite3
from contextlib import closing

import pytest

from tests.cluedo import player as cluedo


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
    async with club.at_once(), club.env.bot.house.database.transaction():
        answer = await ana.slash("morra hide", fingers=2)
        await club.until(lambda: answer.result.acknowledged)
        assert (answer.text, ana.dms) == ("", [])
        assert club.table.mentions("Waiting for") == [ana.id, ben.id]
    assert "You are hiding 2" in answer.text


async def test_a_full_disk_gets_a_private_error_and_leaves_nothing_half_written(club, errors):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], length="endless")
    async with club.env.bot.house.database.transaction() as writer:
        await writer.execute("PRAGMA max_page_count = 1")
    for guest in (ana, ben) * 500:
        before = await club.stored()
        answer = await guest.slash("morra hide", fingers=1)
        if "cannot save" in answer.text:
            break
    assert await club.stored() == before
    assert await club.moves_by_people() == before.moves
    assert all("SQLITE_FULL" in line for line in errors.pop())
    await club.restart()
    await guest.slash("morra hide", fingers=1)
    assert (await club.stored()).moves == before.moves + 1


async def test_a_failure_late_in_a_transaction_undoes_the_whole_move(
    club, pair, database_path, errors
):
    before = await club.stored()
    sql(database_path, "CREATE TRIGGER t BEFORE INSERT ON memos BEGIN SELECT RAISE(FAIL, ''); END")
    assert "nothing has changed" in (await pair[0].press("2")).text
    sql(database_path, "DROP TRIGGER t")
    assert (await club.stored(), await club.moves_by_people()) == (before, 0)
    assert before.id in errors.pop()[0]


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
    secrets = ("hush", table.seed.hex(), repr(table.seed), *table.state.envelope)
    assert not any(f"'{secret}" in caplog.text or "hush" in caplog.text for secret in secrets)
    assert "envelope" not in repr(table)
