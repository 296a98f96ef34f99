"""Moves that are races, such as an accusation in flash: a computer makes one no sooner than a
person could. Meanwhile it plays on like anyone else, so that nothing gives its plan away.
"""

from typing import Any

from msgspec import json
from msgspec.structs import replace

from engine.game import View
from engine.table import timing
from engine.table.model import Moment, Plan, Table


def holds_back(table: Table, action: Any) -> bool:
    is_race = table.variant.is_race
    return is_race is not None and is_race(action) and _against_people(table, table.view())


def is_ready(plan: Plan, action: Any) -> bool:
    """Whether this is the very move that it has been holding back."""
    return plan.move == _written(action)


def has_waited_a_turn(table: Table, seat: int, action: Any) -> bool:
    """Where there is no clock, that stands for the pause."""
    held = any(plan.seat == seat and is_ready(plan, action) for plan in table.plans)
    return held and table.place_kind.self_paced


def revise(table: Table, seat: int, held: Any, moment: Moment) -> Table:
    """A computer has thought, and holds this move back, or None. A new move starts a new pause."""
    others = tuple(plan for plan in table.plans if plan.seat != seat)
    if held is None:
        return replace(table, plans=others)
    if any(plan.seat == seat and is_ready(plan, held) for plan in table.plans):
        return table
    lot = table.chance.fork("reaction", table.view().question, seat)
    pause = lot.uniform(*table.variant.reaction[table.level]) * moment.pause_scale
    if table.place_kind.self_paced:
        # It waits for its next question instead, which only the person's own move can bring.
        pause = 2 * timing.IDLE_GAME
    return replace(table, plans=(*others, Plan(seat, moment.now + pause, _written(held))))


def after_elimination(table: Table, view: View, moment: Moment) -> Table:
    """A rival's failure may be the clue that a computer lacked, so those with no plan think."""
    if table.variant.is_race is None or not _against_people(table, view):
        return replace(table, plans=())
    known = {plan.seat: plan for plan in table.plans}
    computers = (seat for seat in view.contenders if table.seats[seat].computer is not None)
    return replace(table, plans=tuple(known.get(s) or Plan(s, moment.now) for s in computers))


def _against_people(table: Table, view: View) -> bool:
    return any(table.seats[seat].computer is None for seat in view.contenders)


def _written(action: Any) -> str:
    return json.encode(action).decode()
