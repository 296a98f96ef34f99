from simulation import seeding
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from tests.end_to_end.wire.waiting import all_delivered


async def test_every_move_is_committed_with_a_sync(running, database_path):
    """SIGKILL cannot show this: what was written survives it, synced or not."""
    statements = []
    async with serving() as fake:
        [party] = make_parties(fake, 1)
        await seeding.games_in_play(database_path, [party])
        async with running(fake, database_path) as client:
            async with client.services.database.transaction() as writer:
                await writer.set_trace_callback(statements.append)
            await party.seated()
            await party.play(4)
            await all_delivered(client)

    transactions = "".join(statements).split("PRAGMA synchronous = ")
    settings = [text.partition(";")[0] for text in transactions if "INSERT INTO moves" in text]
    assert settings == ["FULL"] * 4
