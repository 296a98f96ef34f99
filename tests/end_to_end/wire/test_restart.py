from hosting.settings import DEFAULTS
from simulation import seeding
from simulation.fake_discord.faults import GLOBAL_LIMIT
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from tests.end_to_end.wire.waiting import all_delivered

TABLES = 24


async def test_a_restart_owing_many_tables_keeps_to_the_limit_and_tells_everyone(
    running, database_path
):
    async with serving() as fake:
        parties = [party for party in make_parties(fake, 2 * TABLES) if party.game == "mouches"]
        for party in parties:
            party.options = {"pace": "relaxed"}
        await seeding.games_in_play(database_path, parties, hands_owed=True)
        pace = DEFAULTS["REQUESTS_PER_SECOND"]
        async with running(fake, database_path, requests_a_second=pace, ready_after=1) as client:
            await all_delivered(client)

    assert len(fake.requests) > 2 * GLOBAL_LIMIT
    assert {request.status for request in fake.requests} == {200}
    assert all(len(person.dms.messages) == 1 for party in parties for person in party.people)
