"""The ordinary tables that a night's games are played at."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.chance import Chance
from engine.game import AnyGame
from engine.night.model import Night, NightTable
from engine.table import lobby
from engine.table.model import Moment, Person, Table

_ID_BYTES = 8
_SEED_BYTES = 32


def table_id(night: Night, game_number: int, table_number: int) -> str:
    return _bytes(night.chance.fork("table", game_number, table_number), _ID_BYTES).hex()


def next_night_id(night: Night) -> str:
    return _bytes(night.chance.fork("next night"), _ID_BYTES).hex()


def lobby_for(
    night: Night,
    game: AnyGame,
    people: Sequence[Person],
    moment: Moment,
    *,
    id: str = "",
    channel_id: int = 0,
) -> Table:
    first, *others = people
    seed = _bytes(night.chance.fork("seed", id), _SEED_BYTES)
    table = lobby.open_lobby(
        game, first, moment, id=id, guild_id=night.guild_id, channel_id=channel_id, seed=seed
    )
    table = lobby.set_options(table, first.id, night.options_of(game.id), moment)
    for person in others:
        table = lobby.join(table, person, None, moment)
    return table


def begun(night: Night, game: AnyGame, planned: NightTable, moment: Moment) -> Table | None:
    """The same deal however often it is asked for. Computers fill a table that is too small, and
    there is none if all its players have been erased.
    """
    players = [night.people[player] for player in planned.players if player in night.people]
    if not players or planned.thread_id is None:
        return None
    table = lobby_for(night, game, players, moment, id=planned.id, channel_id=planned.thread_id)
    host = players[0].id
    table = lobby.set_computers(table, host, max(table.seat_range[0] - len(players), 0), moment)
    return lobby.begin(replace(table, night_id=night.id), host, moment)


def _bytes(chance: Chance, count: int) -> bytes:
    return chance.below(256**count).to_bytes(count)
