"""A lobby's host, who gives way to someone present after a long silence."""

from msgspec.structs import replace

from engine.game import Name
from engine.table import timing
from engine.table.model import Moment, Table


def number(table: Table) -> int:
    return next(number for number, seat in enumerate(table.seats) if seat.host)


def name(table: Table) -> Name:
    host = table.seats[number(table)].person
    return Name(host.name if host else "")


def claim(table: Table, person_id: int, moment: Moment) -> Table:
    """Whoever tries what only the host may do becomes the host, if the host has gone quiet."""
    heir = table.find(person_id)
    if table.status != "lobby" or heir is None:
        return table
    silence = moment.now - timing.host_seen_at(table)
    return _hosted_by(table, heir) if silence >= timing.QUIET_HOST[table.pace] else table


def hand_over(table: Table) -> Table:
    """To whoever pressed last. The lobby is posted again, for them to find."""
    heir = max(range(len(table.seats)), key=lambda n: table.seats[n].seen_at or 0)
    return replace(_hosted_by(table, heir), reposts=table.reposts + 1)


def _hosted_by(table: Table, heir: int) -> Table:
    seats = (replace(seat, host=number == heir) for number, seat in enumerate(table.seats))
    return replace(table, seats=tuple(seats))
