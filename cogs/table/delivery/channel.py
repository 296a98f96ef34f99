"""The only writer of a table's public messages."""

import discord
from msgspec.structs import replace

from cogs.table import failures, places
from cogs.table.delivery import post
from cogs.table.house import House
from cogs.table.screens import lobby, public
from cogs.table.screens.stage import Stage
from cogs.ui.render import Rendered, render
from engine.table import clocks, flow
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from storage.deliveries import ChannelMark, Leftover, Posted

# A send that took longer than this showed a deadline that is now too early.
SLOW_SEND = 5.0


async def deliver(house: House, table_id: str) -> bool:
    """Brings the channel up to date. Returns whether it is owed another go at once."""
    owed, mark = await house.marks.read(table_id, CHANNEL, ChannelMark)
    if not owed:
        return False
    table = await house.tables.read(table_id)
    began = house.clock.now()
    try:
        shown = await _show(house, table, mark)
    except Exception as error:
        if failures.is_passing(error):
            async with house.tables.editing(table_id, announce=False) as edit:
                edit.table = clocks.rewind(edit.table)
        if not isinstance(error, discord.HTTPException) or failures.is_passing(error):
            raise
        await _give_up(house, table_id, error)
        await house.marks.move(table_id, CHANNEL, mark, paid=owed)
        return False

    if shown != mark:
        await house.marks.move(table_id, CHANNEL, shown, paid=0)
    slow = await _start_clocks(house, table) and house.clock.now() - began > SLOW_SEND
    for leftover in shown.leftovers:
        await _shrink(house, table, leftover)
    await house.marks.move(
        table_id, CHANNEL, replace(shown, leftovers=()), paid=0 if slow else owed
    )
    return slow


async def _show(house: House, table: Table, mark: ChannelMark) -> ChannelMark:
    if table.cause == "gone":
        return replace(mark, leftovers=())
    if mark.latest and mark.latest.fetches != table.fetches:
        mark = replace(mark, text_only=False)
    invited = await _invited(house, table)
    pictures = not mark.text_only and places.allows_pictures(house.client, table.channel_id)
    stage = Stage.set(house, table, table.language)
    screen = lobby.screen(stage, invited) if table.state is None else public.screen(stage)
    rendered = await render(screen, stage.address, pictures=pictures)
    try:
        return await _put(house, table, mark, rendered, invited)
    except discord.HTTPException as error:
        if not rendered.pictures or failures.is_passing(error) or error.status == 404:
            raise
    plain = await render(screen, stage.address, pictures=False)
    return await _put(house, table, replace(mark, text_only=True), plain, invited)


async def _put(
    house: House, table: Table, mark: ChannelMark, rendered: Rendered, invited: list[int]
) -> ChannelMark:
    latest = mark.latest
    urgent = any(not wait.by_computer for wait in table.waits)
    same_turn = latest is not None and latest.chapter == table.chapter
    # Where the bot may no longer post, it may still be able to say so in its last message.
    if latest and (table.cannot_be_shown or (same_turn and latest.fetches == table.fetches)):
        try:
            await post.edit(house, table.channel_id, latest.message_id, rendered, urgent=urgent)
            return mark
        except discord.HTTPException as error:
            # Deleted, too old to edit, or in an archived thread: posting again mends all three.
            if failures.is_passing(error) or isinstance(error, discord.Forbidden):
                raise
    if table.cannot_be_shown:
        return mark

    pinged = (table.seats[wait.seat].person for wait in table.waits if wait.route == "ping")
    ping = [] if same_turn else invited + [person.id for person in pinged if person]
    # Not named after its turn, which may end before the send has been recorded.
    nonce = post.nonce(table.id, CHANNEL, latest and latest.message_id)
    sent = await post.send(house, table.channel_id, rendered, nonce, urgent=urgent, ping=ping)
    mark = replace(mark, latest=Posted(sent, table.chapter, table.fetches))
    if latest is None:
        return mark
    leftover = Leftover(latest.message_id, latest.chapter, table.chapter)
    return replace(mark, leftovers=(*mark.leftovers, leftover))


async def _invited(house: House, table: Table) -> list[int]:
    if table.status != "lobby" or table.rematch_of is None:
        return []
    earlier = await house.tables.read(table.rematch_of)
    people = (seat.person for seat in earlier.seats)
    return [person.id for person in people if person and table.find(person.id) is None]


async def _start_clocks(house: House, shown: Table) -> bool:
    if (
        not shown.waits
        or clocks.start(shown, shown.waits[0].question, house.clock.moment()) == shown
    ):
        return False
    async with house.tables.editing(shown.id, announce=False) as edit:
        edit.table = clocks.start(edit.table, shown.waits[0].question, edit.moment)
    return True


async def _shrink(house: House, table: Table, leftover: Leftover) -> None:
    turns = range(leftover.first_turn, leftover.next_turn)
    try:
        if turns:
            stage = Stage.set(house, table, table.language)
            rendered = await render(public.record(stage, turns), stage.address)
            await post.edit(house, table.channel_id, leftover.message_id, rendered, urgent=False)
        else:
            await post.delete(house, table.channel_id, leftover.message_id)
    except discord.HTTPException as error:
        if failures.is_passing(error):
            raise
    house.tokens.tables.drop(leftover.message_id)


async def _give_up(house: House, table_id: str, error: discord.HTTPException) -> None:
    failures.report(table_id, "showing the table", error)
    async with house.tables.editing(table_id) as edit:
        if error.code == failures.UNKNOWN_CHANNEL:
            edit.table = flow.close(edit.table, "gone")
        else:
            barred = isinstance(error, discord.Forbidden)
            edit.table = flow.pause(edit.table, "blocked" if barred else "rejected", edit.moment)
