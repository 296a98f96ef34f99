"""Computers' moves: thought out on a copy of the table, then played like anyone else's."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.game import Mind
from engine.table import moves
from engine.table.model import Moment, Table, Wait

# Moves with no pause between them are saved together, up to this many.
MOST_AT_ONCE = 40


class Intention(NamedTuple):
    seat: int
    question: int
    action: Any


def due(table: Table, moment: Moment) -> Wait | None:
    ready = (w for w in table.waits if w.by_computer and w.due is not None and w.due <= moment.now)
    return min(ready, key=lambda wait: wait.due or 0, default=None)


def think(table: Table, moment: Moment, *, safely: bool = False) -> list[Intention]:
    """Every move that computers make at this moment. Slow: call it outside the table's queue."""
    intentions: list[Intention] = []
    while len(intentions) < MOST_AT_ONCE and (wait := due(table, moment)):
        mind: Mind = "stand_in" if table.seats[wait.seat].computer is None else table.level
        chance = table.chance.fork("computer", wait.seat, wait.question)
        view = table.view(wait.seat)
        action = table.game.safe_action(view) if safely else table.game.think(view, mind, chance)
        intentions.append(Intention(wait.seat, wait.question, action))
        table = moves.apply(table, wait.seat, action, "computer", moment)
    return intentions


def play(table: Table, intentions: Iterable[Intention], moment: Moment) -> Table:
    """Plays what was thought out, as far as the table has not moved on meanwhile."""
    for seat, question, action in intentions:
        wait = table.wait_of(seat)
        if not wait or not wait.by_computer or wait.question != question:
            break
        table = moves.apply(table, seat, action, "computer", moment)
    return table
