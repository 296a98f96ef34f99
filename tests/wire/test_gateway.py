import re
from datetime import timedelta

from discord.utils import utcnow

from benchmarks.load import seeding
from benchmarks.standin.party import gather, situation
from benchmarks.standin.server import serving
from cogs.table import clock
from tests.wire.waiting import all_delivered, until

OUTAGE = timedelta(minutes=10)


def deadline(party):
    return int(re.search(r"<t:(\d+)", party.table.text)[1])


async def test_clocks_wait_while_the_gateway_is_down(running, database_path, monkeypatch):
    async with serving() as standin:
        [party] = gather(standin, 1)
        await seeding.games_in_play(database_path, [party])
        async with running(standin, database_path) as client:
            await party.seated()
            await all_delivered(client)
            before, due = situation(party.table), deadline(party)

            await standin.gateway.drop()
            await until(lambda: not client.house.clock.running)
            monkeypatch.setattr(clock, "utcnow", lambda: utcnow() + OUTAGE)
            standin.gateway.restore()
            await party.channel.until(lambda: deadline(party) >= due + OUTAGE.seconds)
            await all_delivered(client)

            assert situation(party.table) == before
            assert party.channel.messages == [party.table]
            await party.play(2)
            assert standin.gateway.logins == 1
