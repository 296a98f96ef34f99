"""Before the game: taking seats, choosing options, and beginning."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from engine.game import AnyGame, Level, Refusal
from engine.table import flow, hosts, timing, vacancies
from engine.table.model import Moment, Pace, Person, Seat, Table

# Enough for ten seats, as one is the host's.
COMPUTER_NAMES = 9
TABLE_OPTIONS = ("pace", "level", "language")
# So many of a game's options come before the table's, with which they fill the first form.
_FIRST_OPTIONS = 2


def all_options(game: AnyGame, languages: Iterable[str]) -> dict[str, tuple[str, ...]]:
    shared = zip(TABLE_OPTIONS, (get_args(Pace), get_args(Level), tuple(languages)), strict=True)
    own = list(game.options.items())
    return dict([*own[:_FIRST_OPTIONS], *shared, *own[_FIRST_OPTIONS:]])


def chosen_options(table: Table) -> dict[str, str]:
    return table.options | {name: getattr(table, name) for name in TABLE_OPTIONS}


def open_lobby(
    game: AnyGame,
    host: Person,
    moment: Moment,
    *,
    id: str,
    guild_id: int,
    channel_id: int,
    seed: bytes,
    character: str | None = None,
) -> Table:
    options = game.default_options
    table = Table(
        game=game, id=id, guild_id=guild_id, channel_id=channel_id, seed=seed, options=options
    )
    return join(table, host, character, moment)


def join(table: Table, person: Person, character: str | None, moment: Moment) -> Table:
    """Seats a person, or gives one who is seated another character."""
    require_lobby(table)
    number = table.find(person.id)
    character = character if table.variant.characters else None
    if number is not None and character is None:
        raise Refusal("already-seated")
    if number is None:
        vacancies.require_welcome(table, person.id)
        if len(table.seats) == table.seat_range[-1] and computers(table):
            table = _with_computers(table, computers(table) - 1)
        table = _with_newcomer(table, Seat(person=person, seen_at=moment.now))
        number = len(table.seats) - 1
    if character is not None:
        table = _with_character(table, number, character)
    return _reseated(table, table.seats, moment)


def leave(table: Table, person_id: int, moment: Moment) -> Table:
    require_lobby(table)
    number = table.seat_of(person_id)
    seats = table.seats[:number] + table.seats[number + 1 :]
    if not any(seat.person for seat in seats):
        return flow.close(replace(table, seats=()), "empty")
    return _reseated(table, seats, moment)


def computers(table: Table) -> int:
    return sum(seat.computer is not None for seat in table.seats)


def set_computers(table: Table, person_id: int, count: int, moment: Moment) -> Table:
    require_host(table, person_id)
    room = table.seat_range[-1] - len(table.seats) + computers(table)
    if not 0 <= count <= room:
        raise Refusal("computer-count", most=room)
    table = _with_computers(table, count)
    return _reseated(table, table.seats, moment)


def recast(draft: Table, earlier: Table, moment: Moment) -> Table:
    """A rematch has the same computers, and everyone has the same character."""
    [host] = draft.seats
    kept = [seat for seat in earlier.seats if seat.computer is not None]
    robots = (
        Seat(computer=seat.computer, character=seat.character, arrival=arrival)
        for arrival, seat in enumerate(kept, start=1)
    )
    unused = (c for c in draft.variant.characters if all(s.character != c for s in earlier.seats))
    own = character_in(earlier, host.person.id) if host.person else None
    seats = (replace(host, character=own or next(unused, "")), *robots)
    draft = replace(draft, rematch_of=earlier.id, parent_id=earlier.parent_id)
    return _reseated(draft, _cast(draft, seats), moment)


def character_in(table: Table, person_id: int) -> str | None:
    number = table.find(person_id)
    return None if number is None else table.seats[number].character or None


def set_options(table: Table, person_id: int, chosen: Mapping[str, str], moment: Moment) -> Table:
    require_host(table, person_id)
    # Any language will do, since what is not translated is said in English.
    offered = all_options(table.game, [chosen.get("language", "")])
    if any(value not in offered.get(name, ()) for name, value in chosen.items()):
        raise Refusal("bad-control")
    table, following = _following(table, chosen)
    chosen = {**following, **chosen, **_fixed(table, chosen)}
    shared: dict[str, Any] = {n: value for n, value in chosen.items() if n in TABLE_OPTIONS}
    own = {name: chosen.get(name, value) for name, value in table.options.items()}
    table = replace(table, options=own, **shared)
    if len(table.seats) > table.seat_range[-1]:
        raise Refusal("too-many", most=table.seat_range[-1])
    return _reseated(table, _cast(table, table.seats), moment)


def roomier(table: Table) -> dict[tuple[str, str], int]:
    """For a full lobby, each option and value that would seat more, and how many."""
    if table.status != "lobby" or len(table.seats) < table.seat_range[-1] or computers(table):
        return {}
    game = table.game
    most = {it: game.variant(table.options | dict([it])).seats[-1] for it in game.variants}
    return {choice: seats for choice, seats in most.items() if seats > len(table.seats)}


def amend_options(table: Table, person_id: int, form: Mapping[str, str], moment: Moment) -> Table:
    """A form sends back every field, but only those that were changed have been chosen."""
    before = chosen_options(table)
    changed = {name: value for name, value in form.items() if before.get(name) != value}
    return set_options(table, person_id, changed, moment)


def begin(table: Table, person_id: int, moment: Moment) -> Table:
    require_host(table, person_id)
    if len(table.seats) not in table.seat_range:
        raise Refusal("too-few", least=table.seat_range[0])
    characters = [seat.character for seat in table.seats]
    state = table.game.start(table.options, characters, table.chance)
    return flow.settle(replace(table, state=state), moment, before=None)


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("table-closed" if table.status == "over" else "already-begun")


def require_host(table: Table, person_id: int) -> None:
    require_lobby(table)
    if not table.seats[table.seat_of(person_id)].host:
        raise Refusal("not-host", host=hosts.name(table))


def _implied(game: AnyGame, chosen: Mapping[str, str]) -> dict[str, str]:
    return dict(pair for it in chosen.items() for pair in game.implies.get(it, {}).items())


def _following(table: Table, chosen: Mapping[str, str]) -> tuple[Table, dict[str, str]]:
    """The options that these choices imply, and the defaults of those that are implied no more."""
    game = table.game
    still = _implied(game, {**table.options, **chosen})
    undone = {name: game.default_options[name] for name in table.implied if name not in still}
    new = {n: v for n, v in _implied(game, chosen).items() if table.options.get(n) != v}
    implied = sorted({*table.implied, *new} - undone.keys() - chosen.keys())
    return replace(table, implied=tuple(implied)), undone | new


def _fixed(table: Table, chosen: Mapping[str, str]) -> Mapping[str, str]:
    """What these choices settle. An option left as it was gives way; one changed is refused."""
    before, fixed = chosen_options(table), table.game.variant({**table.options, **chosen}).fixed
    for name, value in fixed.items():
        if chosen.get(name, value) not in (value, before[name]):
            raise Refusal(f"fixed-{name}")
    return fixed


def _with_computers(table: Table, count: int) -> Table:
    """Those who came last are the first to go."""
    seated = sorted((s for s in table.seats if s.computer is not None), key=lambda s: s.arrival)
    table = replace(table, seats=tuple(s for s in table.seats if s not in seated[count:]))
    names = table.chance.fork("computer names").shuffled(range(COMPUTER_NAMES))
    free = [name for name in names if all(seat.computer != name for seat in seated)]
    for name in free[: max(count - len(seated), 0)]:
        table = _with_newcomer(table, Seat(computer=name))
    return table


def _with_newcomer(table: Table, seat: Seat) -> Table:
    if len(table.seats) == table.seat_range[-1]:
        raise Refusal("table-full")
    arrival = max((other.arrival + 1 for other in table.seats), default=0)
    return replace(table, seats=_cast(table, (*table.seats, replace(seat, arrival=arrival))))


def _cast(table: Table, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Each seat keeps its character if the variant has it, or else gets the first that is free."""
    offered, taken = table.variant.characters, {seat.character for seat in seats}
    free = (character for character in offered if character not in taken)
    return tuple(
        seat if seat.character in offered else replace(seat, character=next(free, ""))
        for seat in seats
    )


def _with_character(table: Table, number: int, character: str) -> Table:
    if character not in table.variant.characters:
        raise Refusal("bad-control")
    for holder, seat in enumerate(table.seats):
        if seat.character == character and holder != number:
            if seat.person:
                raise Refusal("character-taken")
            # A computer does not mind swapping.
            table = flow.with_seat(table, holder, character=table.seats[number].character)
    return flow.with_seat(table, number, character=character)


def _reseated(table: Table, seats: Iterable[Seat], moment: Moment) -> Table:
    """In playing order, with a host, and with the idle clock wound again."""
    order = {character: place for place, character in enumerate(table.variant.characters)}
    table = replace(
        table,
        seats=tuple(sorted(seats, key=lambda seat: order.get(seat.character, seat.arrival))),
        closes_at=moment.now + timing.IDLE_LOBBY[table.pace],
    )
    if any(seat.host for seat in table.seats):
        return table
    heir = next(number for number, seat in enumerate(table.seats) if seat.person)
    return flow.with_seat(table, heir, host=True)
