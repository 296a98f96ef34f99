"""Quick ways to finish a game, and what the tests of `/games` all look at."""

import json

from engine.chance import Chance
from engine.mouches.cards import ROUNDS
from engine.mouches.game import GAME as MOUCHES
from engine.table.standings import Standing
from storage import standings
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches
from tests.support.mouches.positions import FRESH, move, position
from tests.support.mouches.specimen import wander
from tests.support.shown import Answer

GAMES = ("cluedo", "mouches")


async def in_dm(guest, command, **options):
    user = guest.member.user
    return Answer(guest.club.env, await user.slash(command, **options), user)


async def morra_round(fingers):
    for guest, count in fingers.items():
        await guest.slash("morra hide", fingers=count)


async def one_round_game(club, guests, **options):
    await club.begin("morra", guests, **options)
    shorten = "UPDATE tables SET state = json_set(state, '$.length', 1) WHERE id = ?"
    await execute(club, shorten, club.env.bot.services.store.open_by_channel[club.channel.id])


async def morra(club, *guests):
    """A whole game that the first guest wins, and in which the others tie."""
    await one_round_game(club, guests)
    await morra_round({guest: 3 if guest is guests[0] else 1 for guest in guests})


async def near_its_end(club, game, guests):
    if game == "cluedo":
        await cluedo.begun(club, guests=guests)
    else:
        await mouches.seated(club, _last_round(len(guests)), guests=guests)


def _last_round(players):
    state = position(players=[FRESH] * players)
    while state.turn < ROUNDS:
        view = MOUCHES.view(state, state.awaited[0])
        state = move(state, view.seat, wander(view, Chance(b"").fork(view.question, view.seat)))
    return state


async def finish(club, game, guests):
    """Plays a game to its end through those who are still there. Returns the outcome."""
    while (table := await club.stored()).status != "over":
        guest = next(g for g in guests if table.find(g.id) in table.view().awaited)
        if game == "cluedo" and table.view().phase != "show":
            await cluedo.make(guest, cluedo.Accuse(*table.state.envelope), "slash")
        else:
            await (cluedo if game == "cluedo" else mouches).step(guest, "slash")
    return table.view().outcome


async def standing(guest, game="morra"):
    reader = guest.club.env.bot.services.database.reader
    record = await standings.standing_of(
        reader, guest.id, standings.Leaderboard(guest.club.guild.id, game)
    )
    return record.standing if record else Standing()


async def execute(club, statement, *parameters):
    async with club.env.bot.services.database.transaction() as connection:
        await connection.execute(statement, parameters)


async def damage(club, where=None):
    table = await club.stored(where)
    await execute(club, "UPDATE tables SET state = '{' WHERE id = ?", table.id)


def files(answer):
    return [file for message in answer.messages for file in message.pictures]


async def exported(guest):
    [(_, _, content)] = files(await guest.slash("games export"))
    return json.loads(content)


def chosen(screen):
    return [button["label"] for button in screen.buttons if button["style"] == 1]
