"""What one seat is owed: its hand by DM, or a line in the channel when DMs will not do."""

from contextlib import suppress

import discord

from cogs.table import failures
from cogs.table.delivery import post
from cogs.table.house import House
from cogs.table.screens import private, public
from cogs.table.screens.stage import Stage
from cogs.ui import threads
from cogs.ui.render import render
from engine.table import audiences, flow
from engine.table.audiences import Letter
from engine.table.model import Person, Table
from storage import people
from storage.deliveries import SeatMark


async def deliver(house: House, table_id: str, seat: int) -> None:
    owed, mark = await house.marks.read(table_id, seat, SeatMark)
    if not owed:
        return
    table = await house.tables.read(table_id)
    letter = audiences.letter(table, seat)
    person = table.seats[seat].person
    if person and letter.adds_to(mark.told):
        await house.tokens.answered(table_id, person.id)
        warned = mark.warned_of_closed_dms
        hand = house.tokens.hands.get((table_id, person.id))
        if not hand or not hand.in_dm or letter.adds_to(hand.letter):
            warned = await _tell(house, table, person, letter, mark)
        mark = SeatMark(letter.after(mark.told), warned)
    await house.marks.move(table_id, seat, mark, paid=owed)


async def _tell(house: House, table: Table, person: Person, letter: Letter, mark: SeatMark) -> bool:
    """Returns whether the person has by now been warned that their DMs are closed."""
    seat = table.seat_of(person.id)
    wait = table.wait_of(seat)
    route = wait.route if wait and letter.alert > mark.told.alert else None
    informs = Letter(letter.news, 0, letter.notice).adds_to(mark.told)
    nonce = post.nonce(table.id, seat, letter)
    closed = table.seats[seat].dms_closed
    if table.seats[seat].takes_dms and (informs or route == "dm"):
        closed = not await _send_hand(house, table, person, nonce, asks=route == "dm")

    calls = route == "nudge" or (route == "dm" and (closed or not person.wants_dms))
    warns = closed and not mark.warned_of_closed_dms
    if calls or warns:
        stage = Stage.set(house, table, table.language)
        screen = public.nudge(stage, seat, calls=calls, warns=warns)
        try:
            await post.send(
                house,
                table.channel_id,
                await render(screen, stage.address),
                post.nonce(nonce, "nudge"),
                urgent=calls,
                ping=[person.id] if calls else [],
            )
        except discord.HTTPException as error:
            # The channel's own delivery deals with a channel that is gone or barred.
            if failures.is_passing(error):
                raise
    return mark.warned_of_closed_dms or warns


async def _send_hand(house: House, table: Table, person: Person, nonce: str, *, asks: bool) -> bool:
    seat = table.seat_of(person.id)
    stage = Stage.set(house, table, person.language, seat)
    rendered = await render(await threads.scribe(private.hand, stage), stage.address)
    try:
        known = await people.dm_channel(house.database.reader, person.id)
        # The stored channel is unknown to a bot whose database was another application's.
        with suppress(discord.NotFound):
            if known:
                await post.send(house, known, rendered, nonce, urgent=asks, silent=not asks)
                return True
        opened = await _open_dm(house, person, urgent=asks)
        await post.send(house, opened, rendered, nonce, urgent=asks, silent=not asks)
    except discord.HTTPException as error:
        if failures.is_passing(error):
            raise
        if not isinstance(error, discord.Forbidden):
            failures.report(table.id, "sending a hand", error)
        async with house.tables.editing(table.id) as edit:
            edit.table = flow.with_seat(edit.table, seat, dms_closed=True)
        return False
    return True


async def _open_dm(house: House, person: Person, *, urgent: bool) -> int:
    await house.pacer.wait(urgent=urgent)
    channel = await house.client.create_dm(discord.Object(person.id))
    async with house.database.batch(durable=False) as connection:
        await people.keep_dm_channel(connection, person.id, channel.id)
    return channel.id
