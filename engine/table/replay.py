"""A finished game, played again from its seed and its moves."""

from collections.abc import Iterable
from typing import Any

from engine.table.model import Move, Table


def turn_ends(table: Table, moves: Iterable[Move]) -> list[Any]:
    """The state as dealt, then as each turn ended. Each is abandoned there, which turns every
    secret face up in its view, and the last is the game's own ending.
    """
    game, chance = table.game, table.chance
    state = game.start(table.options, [seat.character for seat in table.seats], chance)
    ends = [game.abandon(state)]
    for move in moves:
        state = game.apply(state, move.seat, move.action, chance)
        view = game.view(state, None)
        while len(ends) < view.turn:
            ends.append(state if view.outcome else game.abandon(state))
    return [*ends, table.state]
