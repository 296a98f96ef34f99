"""Writes a database in today's format, with a game stopped in each phase.

Run `pytest tests/formats/freeze.py` once for each new format. Never change a file that it wrote.
"""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.chance import Chance
from engine.table import flow, moves, presence
from simulation.portraits import add_emoji, face, set_avatar
from storage import schema
from tests.specimens import CLUEDO, MOUCHES
from tests.support import evening
from tests.support.cluedo import case, cast
from tests.support.watcher import seal

PHASES = [
    *(
        (CLUEDO, {"mode": "classic", "cast": "server"}, phase)
        for phase in ("start", "walk", "suggest")
    ),
    *(
        (CLUEDO, {"mode": "quick", "notes": "deduce", "cast": "players"}, p)
        for p in ("show", "end", "over")
    ),
    *((MOUCHES, {}, phase) for phase in ("bet", "call", "spray", "whistle", "give", "over")),
    (MOUCHES, {"calls": "race", "pace": "relaxed"}, "call"),
]


def wandered_to(specimen, phase, table, moment):
    for attempt in range(60):
        chance, reached = Chance(b"freeze").fork(attempt), table
        while reached.status != "over":
            seat = chance.choice(reached.view().awaited)
            action = specimen.wander(reached.view(seat), chance)
            reached = moves.apply(reached, seat, action, "person", moment)
            view = reached.view()
            if view.phase == phase and view.turn > 7 and len(view.awaited) < 3:
                return reached
    raise AssertionError(f"no game reached {phase}")


def deserted(table, moment):
    for number, seat in enumerate(table.seats):
        table = flow.with_seat(table, number, away=True, misses=2) if seat.person else table
    return flow.settle(table, moment, table.view())


async def test_freeze(open_club, database_path):
    frozen = Path(__file__).parent / f"format_{len(schema.migrations())}.sql"
    assert not frozen.exists()
    async with open_club(seed=2) as club:
        ana, ben, chloe = guests = club.guests(3)
        await ana.slash("games settings", dms="off", language="fr")
        await ana.slash("cluedo start", computers=1, mode="quick")
        host = club.guest(moderator=True)
        await cast.rename(host, rose="the intern", hall="#memes")
        await cast.give_emoji(host, "rose", add_emoji(club.env, club.guild.id, "grin", face("red")))
        set_avatar(club.env, ana.id, face("orange"))
        for specimen, options, phase in PHASES:
            where = club.guild.create_text_channel(phase)
            await club.begin(specimen.game.id, guests, where=where, **options)
            await club.rig(partial(wandered_to, specimen, phase), where)
        paused = club.guild.create_text_channel("paused")
        leaver = club.guest()
        await club.begin("mouches", [ana, ben, leaver], where=paused, computers=1)
        await leaver.slash("mouches leave", where=paused)
        await chloe.slash("mouches join", where=paused)
        await club.rig(lambda table, moment: presence.forget(table, ben.id, moment), paused)
        await club.rig(deserted, paused)

        await seal(club.guest(), club.table_in(where), winner=0, last=1, lead=2)
        await case.press(ana, await case.solve(ana, share=True), "remind")
        await case.begin_with_a_mark_and_a_hint(chloe)

        await evening.choose(host, "setup-bulletins", club.channel)
        await evening.begin(club, [host, ana], "mouches", games=1)
        [thread] = await evening.threads(club)
        await club.rig(partial(wandered_to, MOUCHES, "over"), thread)
        await evening.sign_up(club, [host, chloe], "cluedo", at="in 90 min")

    with closing(sqlite3.connect(database_path)) as connection:
        pragmas = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        frozen.write_text("\n".join([*pragmas, *connection.iterdump(), ""]), encoding="utf-8")
