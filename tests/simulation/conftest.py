"""A bare discord.py client on each simulator, and the same few levers on both."""

import asyncio
from functools import partial

import discord
import pytest

from simulation.fake_discord.application import ENTRY_POINT
from simulation.fake_discord.launch import pointed_at
from simulation.fake_discord.server import TOKEN, serving
from simulation.simulator import ScriptedSimulator
from tests.support import backstage

PATIENCE = 30


class OnTheFake:
    def __init__(self, fake, place, client):
        self._fake, self._place, self.client = fake, place, client
        self.channel = client.get_channel(place.id)

    def age_messages(self, seconds, *, edits_left):
        self._fake.world.old_edits_left = edits_left
        for message in self._place.messages:
            message.created_at -= seconds

    def deny(self, permission):
        self._place.denied = discord.Permissions(**{permission: True})

    def set_thread(self, thread, **state):
        vars(self._fake.world.channels[thread.id]).update(state)

    def members_of(self, thread):
        return self._fake.world.channels[thread.id].members

    def private_thread(self):
        return self._fake.world.add_thread(self._place, private=True).id

    def add_entry_point(self):
        launch = {"id": "1", "name": "launch", "type": ENTRY_POINT, "handler": 2}
        self._fake.world.commands.append(launch)

    def person(self):
        return self._fake.world.add_person("Ana")

    async def press(self, message, answer):
        [shown] = (each for each in self._place.messages if each.id == message.id)
        pressed = asyncio.create_task(self.client.wait_for("interaction", timeout=PATIENCE))
        await self._fake.press(self.person(), shown, shown.buttons["Go"])
        return await answer(await pressed)


class OnSimCord:
    def __init__(self, env, stagehand):
        self._env, self._stagehand, self.client = env, stagehand, env.bot
        self._guild = env.create_guild()
        self._place = self._guild.create_text_channel("games")
        self.add_entry_point = partial(backstage.add_entry_point, env)

    @property
    def channel(self):
        return self.client.get_channel(self._place.id)

    def age_messages(self, seconds, *, edits_left):
        self._stagehand.old_edits_left = edits_left
        self._env.backend.advance_clock(seconds)

    def deny(self, permission):
        backstage.deny_the_bot(self._env, self._place, permission)

    def set_thread(self, thread, **state):
        self.deny("manage_threads")
        backstage.set_thread(self._env, thread.id, **state)

    def members_of(self, thread):
        return self._env.backend.get_channel(thread.id).thread_members

    def private_thread(self):
        self.deny("manage_threads")
        backend = self._env.backend
        kind = discord.ChannelType.private_thread.value
        return backend.create_thread(self._place.id, "secret", self.person().id, type=kind).id

    def person(self):
        return self._guild.add_member(self._env.create_user("Ana"))

    async def press(self, message, answer):
        answers = []

        async def on_interaction(interaction):
            answers.append(await answer(interaction))

        self.client.event(on_interaction)
        await self.person().click(message, label="Go")
        return answers[0]


@pytest.fixture(params=["fake", "simcord"])
async def simulator(request):
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True), guild_ready_timeout=0.01
    )
    if request.param == "simcord":
        env = ScriptedSimulator(client)
        stagehand = backstage.Backstage(env)
        async with env:
            simulator = OnSimCord(env, stagehand)
            await env.settle()
            yield simulator
        return
    async with serving() as fake:
        place = fake.world.add_channel()
        with pointed_at(fake.port):
            async with client:
                connection = asyncio.create_task(client.start(TOKEN))
                await client.wait_for("ready", timeout=PATIENCE)
                yield OnTheFake(fake, place, client)
            await connection
