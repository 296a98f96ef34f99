"""Adds a table's players to its thread, which otherwise stays out of their list of channels."""

import discord

from cogs.table import channels, failures
from cogs.table.delivery.messages import Messages, nonce
from engine.table.model import Table


async def add_players(
    client: discord.Client, messages: Messages, table: Table, added: tuple[str, ...]
) -> tuple[str, ...]:
    """Adds each once, so whoever leaves the thread is left in peace. Returns the new `added`."""
    if table.status == "over" or not channels.is_thread(client, table):
        return ()
    members = []
    for person in (seat.person for seat in table.seats if seat.person):
        # Not their id, since a cursor must name nobody.
        member = nonce(table.seed, person.id)[:8]
        try:
            if member not in added:
                await messages.add_to_thread(table.channel_id, person.id)
        except failures.REQUEST_ERRORS as error:
            failures.report(table.id, "adding a player to the thread", error)
            if failures.is_transient(error):
                continue
        members.append(member)
    return tuple(members)
