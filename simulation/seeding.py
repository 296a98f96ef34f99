"""Databases that already hold games, written by the bot's own rules and storage."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

import bot
from cogs.ui.words import language_of
from engine.game import AnyGame
from engine.mouches.cards import ROUNDS
from engine.table import audiences, clocks, lobby, moves
from engine.table.model import Moment, Person, Table
from simulation.fake_discord.players import ACCUSING_TURN, Party
from storage import deliveries, metadata, people, tables
from storage.database import Connection, open_database
from storage.deliveries import ChannelCursor, SeatCursor

GAMES: dict[str, AnyGame] = {cog.presenter.game.id: cog.presenter.game for cog in bot.GAMES}
# Different games among the relaxed tables. Parties this far apart have the same game and size.
_MODELS = 240
_TURNS = {"cluedo": ACCUSING_TURN, "mouches": ROUNDS}


async def games_in_play(path: Path, parties: Sequence[Party], *, hands_owed: bool = False) -> None:
    """Each party is somewhere in a game, and is owed its table, as after a long outage."""
    async with open_database(path) as database, database.transaction() as connection:
        for number, party in enumerate(parties):
            luck = Random(number)
            table = _played(party, luck, until_turn=luck.randint(1, _TURNS[party.game]))
            await _store(connection, party, table)
            seats = range(len(table.seats)) if hands_owed else ()
            await deliveries.owe(connection, table.id, [audiences.CHANNEL, *seats])
            for seat in seats:
                await deliveries.advance(connection, table.id, seat, SeatCursor(), shown=0)


async def relaxed_tables(path: Path, parties: Sequence[Party]) -> float:
    """Nothing is owed. Returns the play time at which every clock was started."""
    models = []
    for number, party in enumerate(parties[:_MODELS]):
        luck, party.options = Random(number), party.options | {"pace": "relaxed"}
        models.append(_played(party, luck, until_turn=luck.randint(1, 4)))
    asked = Moment(time.time(), pause_scale=0)
    async with open_database(path) as database, database.transaction() as connection:
        for number, party in enumerate(parties):
            model = models[number % _MODELS]
            seats = tuple(
                replace(seat, person=Person(p.id, p.name, language_of(p.locale)))
                for seat, p in zip(model.seats, party.people, strict=True)
            )
            table = replace(
                clocks.start(model, model, asked),
                id=f"{number:016x}",
                guild_id=party.channel.guild_id or 0,
                channel_id=party.channel.id,
                seats=seats,
            )
            await _store(connection, party, table)
            await deliveries.owe(connection, table.id, [audiences.CHANNEL])
            await deliveries.advance(connection, table.id, audiences.CHANNEL, ChannelCursor(), 1)
    return asked.now


async def stop_the_clock(path: Path, play_time: float, seconds_ago: float) -> None:
    async with open_database(path) as database, database.transaction() as connection:
        lost = time.time() - seconds_ago - play_time
        await metadata.write(connection, "clock", f"{play_time} {lost}")


async def finished_games(path: Path, parties: Sequence[Party], count: int) -> None:
    """Copies of one whole game for each party, in its own channel and among its own people."""
    async with open_database(path) as database, database.transaction() as connection:
        for number, party in enumerate(parties):
            await _store(connection, party, _played(party, Random(f"over {number}"), None))
    _multiply(path, count)


def _played(party: Party, luck: Random, until_turn: int | None) -> Table:
    """Easy computers make everyone's moves, up to some point of a turn, or to the end."""
    moment, game = Moment(time.time(), pause_scale=0), GAMES[party.game]
    host, *guests = (Person(p.id, p.name, language_of(p.locale)) for p in party.people)
    table = lobby.open_lobby(
        game,
        host,
        moment,
        id=luck.randbytes(8).hex(),
        guild_id=party.channel.guild_id or 0,
        channel_id=party.channel.id,
        seed=luck.randbytes(32),
    )
    for guest in guests:
        table = lobby.join(table, guest, None, moment)
    table = lobby.begin(lobby.set_options(table, host.id, party.options, moment), host.id, moment)
    while table.waits:
        # Bets are placed side by side, so a table spends little of its time on each.
        lingers = 1 / len(table.seats) / (5 if len(table.waits) > 1 else 1)
        if table.view().turn == until_turn and luck.random() < lingers:
            break
        seat = table.waits[0].seat
        action = game.think(table.view(seat), "easy", table.chance.fork("seeding", table.moves))
        after = moves.play(table, seat, action, moment)
        if until_turn and (after.status == "over" or after.view().turn > until_turn):
            break
        table = after
    return table


async def _store(connection: Connection, party: Party, table: Table) -> None:
    """With every player told all that there is to tell."""
    await tables.save(connection, table, None)
    await deliveries.owe(connection, table.id, range(len(table.seats)))
    for person in party.people:
        seat = table.seat_of(person.id)
        await people.keep_dm_channel(connection, person.id, person.dms.id)
        await deliveries.advance(
            connection, table.id, seat, SeatCursor(audiences.progress(table, seat)), shown=1
        )


def _multiply(path: Path, count: int) -> None:
    """Copies the finished games, and every row that names them, until there are `count`."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA journal_mode = OFF")
        models = [id for (id,) in connection.execute("SELECT id FROM tables WHERE status = 'over'")]
        luck = Random("copies")
        ids = sorted(luck.randbytes(8).hex() for _ in range(count - len(models)))
        connection.execute("CREATE TEMP TABLE copies (new TEXT, model TEXT)")
        connection.executemany(
            "INSERT INTO copies VALUES (?, ?)", ((id, luck.choice(models)) for id in ids)
        )
        for (name,) in connection.execute(
            "SELECT name FROM sqlite_schema WHERE type = 'table'"
        ).fetchall():
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
            key = "id" if name == "tables" else "table_id"
            if key in columns:
                changed = {key: "new", "sheet": "json_set(sheet, '$.id', new)"}
                copied = ", ".join(changed.get(column, column) for column in columns)
                source = f"copies CROSS JOIN {name} ON {key} = model"
                connection.execute(f"INSERT INTO {name} SELECT {copied} FROM {source}")
