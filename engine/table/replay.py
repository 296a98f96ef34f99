"""A finished game, played again from its seed and its moves."""

from collections.abc import Sequence
from typing import Any

from engine.table.model import Move, Table


def turn_ends(table: Table, moves: Sequence[Move]) -> list[Any]:
    """The state as dealt, then as each turn ended. Each is abandoned there, which turns every
    secret face up in its view, and the last is the game's own ending.
    """
    game, chance = table.game, table.chance
    state = game.start(table.options, [seat.character for seat in table.seats], chance)
    ends = [game.abandon(state)]
    for number, move in enumerate(moves, 1):
        state = game.apply(state, move.seat, move.action, chance)
        turn = game.turn(state) if game.turn else game.view(state, None).turn
        while len(ends) < turn:
            over = number == len(moves) and game.view(state, None).outcome
            ends.append(state if over else game.abandon(state))
    return [*ends, table.state]
