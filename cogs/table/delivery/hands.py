"""Keeps an open ephemeral hand up to date until the turn ends: on a phone it hides the table."""

import discord

from cogs.table.house import House
from cogs.table.screens import private
from cogs.table.screens.stage import Stage
from cogs.ui import threads
from cogs.ui.render import render


async def follow(house: House, table_id: str, person_id: int) -> None:
    key, hands = (table_id, person_id), house.tokens.hands
    await house.tokens.answered(*key)
    hand = hands.get(key)
    if hand is None or hand.in_dm:
        return
    table = await house.tables.read(table_id)
    seat = table.find(person_id)
    if seat is None or table.view().turn != hand.turn:
        hands.drop(key)
        return
    progress = table.moves, table.status
    if progress == hand.progress:
        return
    stage = Stage.set(house, table, hand.language, seat)
    screen = await threads.scribe(private.hand, stage)
    rendered = await render(screen, stage.address, pictures=hand.pictures)
    # They may have pressed something meanwhile, and be looking at another page.
    await house.tokens.answered(*key)
    if hands.get(key) is hand:
        hand.progress = progress
        try:
            await hand.edit(rendered)
        except discord.HTTPException:
            # Most likely dismissed. Nothing is owed this way, so nothing is lost.
            hands.drop(key)
