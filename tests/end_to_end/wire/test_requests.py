"""Each kind of request fails once, and the evening is the same as one on which none did."""

import asyncio

import pytest

from service import outbox
from simulation import seeding
from simulation.fake_discord.controls import table_state
from simulation.fake_discord.faults import Fault
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from storage import tables
from tests.end_to_end.wire.waiting import all_delivered, until

MOVES = 9
ANSWERS = [
    ("POST", "/interactions/*/callback"),
    ("PATCH", "/webhooks/*/messages/@original"),
]
# Filled by the first test to run.
untroubled = []


def posts_to(channel):
    return f"/channels/{channel.id}/messages"


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    sleep = asyncio.sleep
    monkeypatch.setattr(
        asyncio, "sleep", lambda seconds: sleep(seconds / 50 if seconds >= 1 else seconds)
    )
    monkeypatch.setattr(outbox, "FIRST_RETRY", 0.02)


@pytest.fixture
def evening(running, tmp_path_factory):
    async def play(outcome=None, *, after_effect=False, times=1, interactions_too=True):
        """Returns what the channel and each person's DMs hold in the end, and the stored moves."""
        database = tmp_path_factory.mktemp("wire") / "games.db"
        async with serving() as fake:
            [party] = make_parties(fake, 1)
            await seeding.games_in_play(database, [party])
            channels = [party.channel, *(person.dms for person in party.people)]
            async with running(fake, database) as client:
                await party.seated()
                struck = [("POST", posts_to(channel)) for channel in channels]
                struck += ANSWERS if interactions_too else []
                faults = [Fault(*request, outcome, after_effect, times) for request in struck]
                fake.faults.planned += faults if outcome else []
                for _ in range(MOVES):
                    await party.move()
                    await all_delivered(client)
                services = client.services
                table = await services.store.read(services.store.open_by_channel[party.channel.id])
                moves = await tables.moves_of(services.database.reader, table)
        unstruck = [fault.path for fault in fake.faults.planned if fault.times]
        assert set(unstruck) <= {posts_to(c) for c in channels if not c.messages}
        assert len(unstruck) <= 1
        assert all(made.acknowledged_at for made in fake.world.interactions.values())
        return [[(table_state(m), m.pinged) for m in c.messages] for c in channels], moves

    return play


@pytest.fixture
async def usual(evening):
    if not untroubled:
        untroubled.append(await evening())
    return untroubled[0]


@pytest.mark.parametrize(
    ("outcome", "after_effect"),
    [(429, False), (502, False), (502, True), (503, True), ("drop", False), ("drop", True)],
)
async def test_a_failed_request_loses_and_doubles_nothing(evening, usual, outcome, after_effect):
    assert await evening(outcome, after_effect=after_effect) == usual


@pytest.mark.parametrize(("outcome", "after_effect"), [(429, False), (500, True)])
async def test_a_message_that_outlasts_the_retries_of_discord_py_still_comes_once(
    evening, usual, outcome, after_effect
):
    troubled = await evening(outcome, after_effect=after_effect, times=7, interactions_too=False)
    assert troubled == usual


async def test_a_long_rate_limit_comes_back_to_the_outbox_and_is_waited_out(
    running, database_path, caplog
):
    async with serving() as fake:
        [party] = make_parties(fake, 1)
        await seeding.games_in_play(database_path, [party])
        fake.faults.planned.append(Fault("POST", posts_to(party.channel), 429, retry_after=600))
        async with running(fake, database_path) as client, asyncio.timeout(20):
            await until(lambda: "showing the table: RateLimited" in caplog.text)
            # Many times the outbox's own pause, which this test has cut short.
            await asyncio.sleep(0.3)
            assert sum(r.path == posts_to(party.channel) for r in fake.requests) == 1
            await fake.command(party.people[0], party.channel, "cluedo rules")
            await party.seated()
            await all_delivered(client)
