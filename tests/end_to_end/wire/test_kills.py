import sqlite3
from contextlib import closing

from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from simulation.kills.audit import Auditor
from simulation.kills.rounds import kill_repeatedly
from tests.end_to_end.wire.waiting import all_delivered


async def test_every_move_that_was_shown_outlives_sigkill(database_path):
    async with serving(global_limit=None) as fake:
        rounds = kill_repeatedly(
            make_parties(fake, 2), database_path, kills=2, most_moves=24, seed=6
        )
        every = [findings async for findings in rounds]

    assert [findings.problems for findings in every] == [[], [], []]
    assert 0 < every[0].moves_shown < every[1].moves_shown < every[2].moves_shown


async def test_the_audit_notices_a_lost_move(running, database_path):
    async with serving(global_limit=None) as fake:
        [party] = make_parties(fake, 1)
        auditor = Auditor([party])
        async with running(fake, database_path) as client:
            await party.play(6)
            await all_delivered(client)
    assert not (await auditor.audit(database_path)).problems

    with closing(sqlite3.connect(database_path)) as database, database:
        database.execute("DELETE FROM moves WHERE number = (SELECT max(number) FROM moves)")

    differs, lost = (await auditor.audit(database_path)).problems
    assert "differs from the replay" in differs
    assert "shown, then lost" in lost
