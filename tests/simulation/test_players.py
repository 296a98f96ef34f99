"""The scripted players of the benchmarks, before a bot of a few lines."""

import asyncio

import discord
import pytest
from discord import ui

from simulation.fake_discord.launch import pointed_at
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import TOKEN, serving

PATIENCE = 30


def table(text, *, v2):
    buttons = [
        ui.Button(label=label, custom_id=f"1:::s:{label.lower()}:0")
        for label in ("Roll", "My hand")
    ]
    if v2:
        view = ui.LayoutView().add_item(ui.TextDisplay(text)).add_item(ui.ActionRow(*buttons))
        return {"content": None, "view": view}
    return {"content": text, "view": ui.View().add_item(buttons[0]).add_item(buttons[1])}


@pytest.mark.parametrize("v2", [True, False])
@pytest.mark.parametrize("way", ["answer", "edit", "post"])
async def test_a_move_is_timed_until_its_table_comes_in_whatever_way(way, v2):
    client = discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
    async with serving() as fake, asyncio.timeout(PATIENCE):
        [party] = make_parties(fake, 1)
        first, second = (f"Waiting for <@{person.id}>" for person in party.people[:2])

        @client.event
        async def on_interaction(interaction):
            screen = table(f"Turn 2\n{second}", v2=v2)
            if way == "answer":
                await interaction.response.edit_message(**screen)
                return
            await interaction.response.defer()
            send = interaction.edit_original_response if way == "edit" else interaction.channel.send
            await send(**screen)

        with pointed_at(fake.port):
            async with client:
                connection = asyncio.create_task(client.start(TOKEN))
                await client.wait_for("ready")
                channel = client.get_channel(party.channel.id)
                await channel.send(**table(f"Turn 1\n{first}", v2=False))
                await party.move()
                await channel.send("Every earlier request has had its answer by now")
            await connection
    [move] = party.moves
    assert party.awaited == [party.people[1]]
    assert move.interaction.sent_at < move.shown_at == party.table.written_at
