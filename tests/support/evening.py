"""Holding a night through Discord's interface."""

from collections import Counter

from engine.table import moves
from simulation.fake_discord.components import walk
from storage import nights
from storage.database import value
from tests.support import backstage
from tests.support.shown import Answer, Shown


def crowd(club, count):
    return [club.guest(f"Guest {number + 1}") for number in range(count)]


async def _latest(club):
    reader = club.env.bot.services.database.reader
    return reader, await value(reader, "SELECT id FROM nights ORDER BY rowid DESC")


async def stored(club):
    reader, night_id = await _latest(club)
    return await nights.load(reader, club.env.bot.services.store.games, night_id)


async def page(club):
    cursor = await nights.cursor(*await _latest(club))
    return Shown(club.env, club.env.backend.get_message(club.channel.id, cursor.page_id))


async def sign_up(club, guests, game="morra", **options):
    host, *others = guests
    answer = await host.slash("games night", game=game, **options)
    if "at" in options:
        await host.press("Confirm", answer.screen)
    shown = await page(club)
    for guest in others:
        await guest.press("Join", shown)
    return shown


async def begin(club, guests, game="morra", **options):
    shown = await sign_up(club, guests, game, **options)
    await guests[0].press("Begin", shown)
    return shown


async def answer_the_roll(club, guests):
    [reminder] = [message for message in club.messages() if "I’m here" in message.labels]
    for guest in guests:
        await guest.press("I’m here", reminder)


async def threads(club):
    """Those of the latest game, in the order of its tables."""
    by_id = {thread.id: thread for thread in club.channel.threads}
    return [by_id[table.thread_id] for table in (await stored(club)).tables]


async def seated(club, thread, guests):
    table = await club.stored(thread)
    return [guest for guest in guests if table.find(guest.id) is not None]


async def sittings(club):
    """How many tables each person has sat at."""
    reader = club.env.bot.services.database.reader
    return Counter(id for (id,) in await reader.execute_fetchall("SELECT person_id FROM seats"))


async def skip_to_last_move(club, thread):
    """Makes every move but the last behind the scenes, as a computer would have."""
    table_id = (await club.stored(thread)).id
    with club.env.as_the_bot():
        async with club.env.bot.services.store.editing(table_id) as edit:
            while True:
                table = edit.table
                seat = table.view().awaited[0]
                lots = table.chance.fork("skipped", table.moves)
                action = table.game.think(table.view(seat), "easy", lots)
                after = moves.apply(table, seat, action, "person", edit.moment)
                if after.status == "over":
                    break
                edit.table = after
    await club.env.settle(idle=0.001)
    return table.seats[seat].person, action


async def finish_morra(club, thread, guests):
    """The first of these guests who sits there wins, and the others tie."""
    table = await club.stored(thread)
    async with club.env.bot.services.database.transaction() as connection:
        shorten = "UPDATE tables SET state = json_set(state, '$.length', 1) WHERE id = ?"
        await connection.execute(shorten, (table.id,))
    winner, *others = await seated(club, thread, guests)
    for guest in (winner, *others):
        await guest.slash("morra hide", where=thread, fingers=3 if guest is winner else 1)
    return winner


async def choose(manager, verb, *values, on=None):
    """Picks these in one of the menus of `/games setup`."""
    screen = on or (await manager.slash("games setup")).screen
    ids = (part.get("custom_id", "") for part in walk(screen.message.components))
    menu = next(id for id in ids if verb in id)
    env = manager.club.env
    result = await manager.member.select(
        backstage.handle(env, screen.message), values, custom_id=menu
    )
    return Answer(env, result, manager.member)


async def set_options(host, page, **changes):
    opened = await host.press("Options", page)
    shown = {n: [o["value"] for o in options if o["default"]] for n, options in opened.form.items()}
    return await host.submit(opened, **shown | {name: [it] for name, it in changes.items()})
