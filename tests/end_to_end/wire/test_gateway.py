import asyncio
import re
from datetime import timedelta

from discord.utils import utcnow

from cogs.table import gateway_pulse
from simulation import seeding
from simulation.fake_discord.controls import table_state
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from tests.end_to_end.wire.waiting import all_delivered, until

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


async def test_a_quiet_gateway_is_asked_for_a_sign_of_life_and_a_dead_one_gives_none(
    running, database_path, monkeypatch
):
    monkeypatch.setattr(gateway_pulse, "RECENT", 0.3)
    # As in the real bot, it must look again before a sign of life has grown old.
    monkeypatch.setattr(gateway_pulse, "_LONGEST_PAUSE", 0.1)
    async with serving() as fake:
        [party] = make_parties(fake, 1)
        async with running(fake, database_path) as client:
            pulse = client.get_cog("GatewayPulse")
            await until(lambda: pulse.silence() > 0.6)
            # The next heartbeat is forty seconds away.
            await asyncio.wait_for(pulse.heard(party.channel.guild_id), 20)

            fake.gateway.dead = True
            await until(lambda: pulse.silence() > 0.3)
            heard = asyncio.create_task(pulse.heard(party.channel.guild_id))
            await until(lambda: pulse.silence() > 0.8)
            assert not heard.done()
            await fake.gateway.drop()
            fake.gateway.restore()
            await heard
