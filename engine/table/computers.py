"""Computers' moves: thought out on a copy of the table, then played like anyone else's."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.game import Mind
from engine.table import moves, plans
from engine.table.model import Moment, Plan, Table, Wait

# Moves with no pause between them are saved together, up to this many.
MOST_AT_ONCE = 40


class Intention(NamedTuple):
    # What made it think.
    cue: Wait | Plan
    # The move to make now, and the one to hold back. Either may be None.
    action: Any
    held: Any = None


def due(table: Table, moment: Moment) -> Wait | Plan | None:
    cues: list[Wait | Plan] = [*table.plans, *(wait for wait in table.waits if wait.by_computer)]
    ready = (cue for cue in cues if cue.due is not None and cue.due <= moment.now)
    return min(ready, key=lambda cue: cue.due or 0, default=None)


def think(table: Table, moment: Moment, *, safely: bool = False) -> list[Intention]:
    """Every move that computers make at this moment. Slow: call it outside the table's queue."""
    intentions: list[Intention] = []
    while len(intentions) < MOST_AT_ONCE and (cue := due(table, moment)):
        intentions.append(_safe_intention(table, cue) if safely else _intention(table, cue))
        table = _carry_out(table, intentions[-1], moment)
    return intentions


def play(table: Table, intentions: Iterable[Intention], moment: Moment) -> Table:
    """Plays what was thought out, as far as the table has not moved on meanwhile."""
    for intention in intentions:
        if not _still_stands(table, intention.cue):
            break
        table = _carry_out(table, intention, moment)
    return table


def _intention(table: Table, cue: Wait | Plan) -> Intention:
    mind: Mind = "stand_in" if table.seats[cue.seat].computer is None else table.level
    view = table.view(cue.seat)
    chance = table.chance.fork("computer", cue.seat, view.question)
    action = table.game.think(view, mind, chance)
    held = action if plans.holds_back(table, action) else None
    if isinstance(cue, Plan):
        ready = held is not None and plans.is_ready(cue, held)
        return Intention(cue, held) if ready else Intention(cue, None, held)
    if held is not None and not plans.has_waited_a_turn(table, cue.seat, held):
        return Intention(cue, table.game.think(view, "stand_in", chance), held)
    return Intention(cue, action)


def _safe_intention(table: Table, cue: Wait | Plan) -> Intention:
    awaited = isinstance(cue, Wait)
    return Intention(cue, table.game.safe_action(table.view(cue.seat)) if awaited else None)


def _still_stands(table: Table, cue: Wait | Plan) -> bool:
    if isinstance(cue, Plan):
        return cue in table.plans
    wait = table.wait_of(cue.seat)
    return wait is not None and wait.by_computer and wait.question == cue.question


def _carry_out(table: Table, intention: Intention, moment: Moment) -> Table:
    seat = intention.cue.seat
    table = plans.revise(table, seat, intention.held, moment)
    if intention.action is None:
        return table
    return moves.apply(table, seat, intention.action, "computer", moment)
