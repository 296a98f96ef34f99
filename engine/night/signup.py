"""What people do to a night: join it, leave it, choose its options, begin it and stop it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.game import AnyGame, Refusal
from engine.night import flow, tables
from engine.night.model import MOST_PLAYERS, Night
from engine.table import lobby
from engine.table.model import Moment, Person


def join(night: Night, person: Person) -> Night:
    """A latecomer plays from the next game. Someone who comes back keeps their points."""
    _require_open(night)
    player = night.find(person.id)
    if player in night.players:
        raise Refusal("night-joined")
    if len(night.rounds) == night.games:
        raise Refusal("night-last-game")
    if len(night.players) == MOST_PLAYERS:
        raise Refusal("night-full", most=MOST_PLAYERS)
    if player is None:
        player, night = night.arrivals, replace(night, arrivals=night.arrivals + 1)
    return replace(night, people={**night.people, player: person}, staying=(*night.players, player))


def leave(night: Night, person_id: int) -> Night:
    """They keep their seat in a game that is under way, and their points."""
    _require_open(night)
    player = night.find(person_id)
    if player not in night.players:
        raise Refusal("night-not-joined")
    night = replace(night, staying=tuple(other for other in night.players if other != player))
    has_played = any(player in table.players for game in night.rounds for table in game)
    return night if has_played else forget(night, person_id)


def forget(night: Night, person_id: int) -> Night:
    return replace(night, people={n: it for n, it in night.people.items() if it.id != person_id})


def set_options(
    night: Night, game: AnyGame, person_id: int, form: Mapping[str, str], moment: Moment
) -> Night:
    """They are judged as a lobby's would be."""
    require_host_of_signup(night, person_id)
    if not form.keys() <= {*game.options, "language"}:
        raise Refusal("bad-control")
    sample = tables.lobby_for(night, game, night.players[:1], moment)
    amended = lobby.amend_options(sample, person_id, form, moment)
    return replace(night, options=lobby.chosen_options(amended))


def begin(night: Night, game: AnyGame, person_id: int) -> Night:
    require_host_of_signup(night, person_id)
    if len(night.players) < flow.FEWEST_PLAYERS:
        raise Refusal("night-too-few")
    return flow.next_game(night, game)


def stop(night: Night, person_id: int, *, moderator: bool) -> Night:
    require_authority(night, person_id, moderator=moderator)
    return flow.end(night, "stopped")


def require_authority(night: Night, person_id: int, *, moderator: bool) -> None:
    _require_open(night)
    if not moderator and not _is_host(night, person_id):
        raise Refusal("night-not-host")


def require_host_of_signup(night: Night, person_id: int) -> None:
    _require_open(night)
    if night.status != "signup":
        raise Refusal("night-begun")
    if not _is_host(night, person_id):
        raise Refusal("night-host-only")


def _is_host(night: Night, person_id: int) -> bool:
    return night.host is not None and night.host.id == person_id


def _require_open(night: Night) -> None:
    if night.status == "over":
        raise Refusal("night-over")
