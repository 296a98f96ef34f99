import sqlite3
from contextlib import closing

from simulation import seeding
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from tests.end_to_end.wire.waiting import all_delivered


async def test_no_query_of_start_up_or_of_a_move_reads_finished_games(
    running, database_path, monkeypatch
):
    statements, connect = set(), sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.add)
        return connection

    async with serving(global_limit=None) as fake:
        parties = make_parties(fake, 3)
        await seeding.finished_games(database_path, parties[1:2], 20)
        await seeding.games_in_play(database_path, parties[:2])
        with closing(connect(database_path)) as database, database:
            # As after an outage, when every table is shown again.
            database.execute("INSERT INTO memos VALUES ('clock', (strftime('%s') - 60) || ' 0')")
        monkeypatch.setattr(sqlite3, "connect", traced)
        async with running(fake, database_path) as client:
            for party in parties[:2]:
                await party.seated()
            for party in parties:
                await party.play(8)
            await all_delivered(client)

    asked = [text for text in statements if text.split()[0] in ("SELECT", "UPDATE", "DELETE")]
    assert any("status = 'playing'" in text for text in asked)
    with closing(connect(database_path)) as database:
        # These hold only open tables, what is owed, erasures and some settings: no finished game.
        query = "SELECT name FROM sqlite_schema WHERE sql LIKE ? OR sql LIKE ? OR name = ?"
        partial = ("%!= 'over'", "%owed > 0", "people_with_own_reading")
        indexes = [name for (name,) in database.execute(query, partial)]
        small = ["setups", "erasures", "case_reminders", *indexes]
        for statement in asked:
            for *_, step in database.execute(f"EXPLAIN QUERY PLAN {statement}"):
                if step.startswith("SCAN") and "pragma_" not in statement:
                    assert step.split()[-1] in small, (statement, step)
