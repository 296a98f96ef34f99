import pytest

from simulation import seeding
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from tests.end_to_end.wire.waiting import all_delivered


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_whoever_has_a_dm_can_play_on_from_it_alone(running, database_path, game):
    async with serving(global_limit=None) as fake:
        [party] = (party for party in make_parties(fake, 2, size=3) if party.game == game)
        party.in_dms = party.people
        await seeding.games_in_play(database_path, [party], hands_owed=True)
        async with running(fake, database_path) as client:
            party.think = lambda: all_delivered(client)
            await party.seated()
            await party.play(16)

    pressed_in = {made.channel for made in fake.world.interactions.values()}
    assert pressed_in == {person.dms for person in party.people}
