"""What people do to a night: join it, leave it, choose its options, begin it and stop it."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from engine.game import AnyGame, Options, Refusal
from engine.night import flow, tables
from engine.night.model import MOST_PLAYERS, Night, Plan
from engine.table import lobby
from engine.table.model import Moment, Person
from engine.table.timing import QUIET_HOST

P = TypeVar("P", bound=Plan)
# To ask who is there first, or to begin now with those who have answered.
Way = Literal["", "call", "now"]


class AskFirst(Exception):
    """To begin would be early, or would leave someone out."""

    def __init__(self, there: list[int]) -> None:
        self.there = there


def join(night: Night, person: Person, unix_time: float) -> Night:
    """A latecomer plays from the next game. Someone who comes back keeps their points. Once the
    roll is called, to join again is to answer it.
    """
    _require_open(night)
    player = night.find(person.id)
    if player in night.removed:
        raise Refusal("night-removed")
    if player in night.players:
        if night.status != "signup" or not night.reminded:
            raise Refusal("night-joined")
        return _seen(night, person.id, unix_time)
    if len(night.rounds) == night.games:
        raise Refusal("night-last-game")
    if len(night.players) == MOST_PLAYERS:
        raise Refusal("night-full", most=MOST_PLAYERS)
    if player is None:
        player, night = night.arrivals, replace(night, arrivals=night.arrivals + 1)
    people, staying = {**night.people, player: person}, (*night.players, player)
    return _seen(replace(night, people=people, staying=staying), person.id, unix_time)


def leave(night: Night, person_id: int) -> Night:
    """They keep their seat in a game that is under way, and their points."""
    _require_open(night)
    player = night.find(person_id)
    if player not in night.players:
        raise Refusal("night-not-joined")
    night = replace(night, staying=tuple(other for other in night.players if other != player))
    has_played = any(player in table.players for game in night.rounds for table in game)
    return night if has_played or player == night.host_number else forget(night, person_id)


def remove(night: Night, player: int) -> Night:
    """They finish a game that is under way."""
    if player not in night.players:
        return night
    staying = tuple(other for other in night.players if other != player)
    return replace(night, staying=staying, removed=(*night.removed, player))


def move(night: Night) -> Night:
    """For a night whose time has been changed. Whoever was there must say so again."""
    require_signup(night)
    return replace(night, moves=night.moves + 1, reminded=False, hurried=False, lacks="")


def with_games(plan: P, games: Sequence[AnyGame], usual: Options) -> P:
    """A game that was already planned keeps its options. Another has the server's `usual` ones."""
    ids = [game.id for game in games]
    options = [
        plan.options_of(it.id)
        if it.id in plan.line_up
        else {
            **it.default_options,
            **it.night_options,
            **it.offered(usual),
            "language": plan.language,
        }
        for it in games
    ]
    plan = replace(plan, game=ids[0], options=options[0], second_game=None, second_options={})
    return replace(plan, second_game=ids[1], second_options=options[1]) if ids[1:] else plan


def forget(night: Night, person_id: int) -> Night:
    return replace(night, people={n: it for n, it in night.people.items() if it.id != person_id})


def set_options(night: Night, game: AnyGame, form: Mapping[str, str], moment: Moment) -> Night:
    """They are judged as a lobby's would be."""
    require_signup(night)
    if game.id not in night.line_up or not form.keys() <= {*game.options, "language"}:
        raise Refusal("bad-control")
    host = Person(0, "", night.language)
    sample = tables.lobby_for(night, game, [host], moment)
    amended = lobby.amend_options(sample, host.id, form, moment)
    chosen = lobby.chosen_options(amended)
    if game.id == night.game:
        return replace(night, options=chosen)
    return replace(
        night, second_options=chosen, options=night.options | {"language": amended.language}
    )


def ready_to_begin(night: Night, person_id: int, unix_time: float, *, moderator: bool) -> Night:
    """As in a lobby, any player may begin in place of a silent host. They are there themselves."""
    require_signup(night)
    if not moderator and not _is_host(night, person_id):
        host_seen = night.seen.get(night.host_number or 0, 0)
        due = night.starts_at is None or night.reminded
        if night.find(person_id) not in night.players or not due:
            raise Refusal("night-not-host")
        if unix_time < host_seen + QUIET_HOST["live"]:
            raise Refusal("night-host-only")
    if len(night.players) < flow.FEWEST_PLAYERS:
        raise Refusal("night-too-few")
    return _seen(night, person_id, max(unix_time, night.starts_at or 0))


def begin(night: Night, games: flow.Games, unix_time: float, room: int, way: Way) -> Night:
    """Without a `way`, it begins only if that can surprise nobody."""
    there = flow.present(night, unix_time)
    if way == "call":
        return night if night.reminded else flow.call_roll(night, unix_time)
    if not way and (there != night.players or (night.starts_at and not night.reminded)):
        raise AskFirst(there)
    if len(there) < flow.FEWEST_PLAYERS:
        raise Refusal("night-too-few")
    if not flow.fits(night, games, unix_time, room):
        raise Refusal("bot-full")
    return flow.begin(night, games, unix_time)


def stop(night: Night, person_id: int, *, skip: bool) -> Night:
    if skip:
        require_signup(night)
    return replace(
        flow.end(night, "skipped" if skip else "stopped"), stopped_by=night.find(person_id)
    )


def require_authority(night: Night, person_id: int, *, moderator: bool) -> None:
    _require_open(night)
    if not moderator and not _is_host(night, person_id):
        raise Refusal("night-not-host")


def require_signup(night: Night) -> None:
    _require_open(night)
    if night.status != "signup":
        raise Refusal("night-begun")


def _seen(night: Night, person_id: int, unix_time: float) -> Night:
    player = night.find(person_id)
    return night if player is None else replace(night, seen=night.seen | {player: unix_time})


def _is_host(night: Night, person_id: int) -> bool:
    """Once it has begun, its first player stands in for the absent author of a series."""
    hosts = [night.host_number, *(night.players[:1] if night.rounds else ())]
    return any(it is not None and night.people[it].id == person_id for it in hosts)


def _require_open(night: Night) -> None:
    if night.status == "over":
        raise Refusal("night-over")
