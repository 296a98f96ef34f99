import re
from datetime import timedelta

from discord.utils import utcnow

from benchmarks.load import seeding
from tests.fake_discord.players import make_parties, table_state
from tests.fake_discord.server import serving
from tests.wire.waiting import all_delivered, until

OUTAGE = timedelta(minutes=10)


def deadline(party):
    return int(re.search(r"<t:(\d+)", party.table.text)[1])


async def test_clocks_wait_while_the_gateway_is_down(running, database_path, monkeypatch):
    async with serving() as fake:
        [party] = make_parties(fake, 1)
        await seeding.games_in_play(database_path, [party])
        async with running(fake, database_path) as client:
            await party.seated()
            await all_delivered(client)
            before, due = table_state(party.table), deadline(party)

            await fake.gateway.drop()
            await until(lambda: not client.services.clock.running)
            monkeypatch.setattr("discord.utils.utcnow", lambda: utcnow() + OUTAGE)
            fake.gateway.restore()
            await party.channel.until(lambda: deadline(party) >= due + OUTAGE.seconds)
            await all_delivered(client)

            assert table_state(party.table) == before
            assert party.channel.messages == [party.table]
            await party.play(2)
            assert fake.gateway.logins == 1
