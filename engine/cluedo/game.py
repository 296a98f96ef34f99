"""Cluedo, as a table carries it, with the rules of each mode."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from msgspec import convert

from engine.chance import Chance
from engine.cluedo import flash, legality, rules
from engine.cluedo.actions import Action
from engine.cluedo.common_rules import abandon
from engine.cluedo.computers.think import think
from engine.cluedo.edition import EDITIONS, STANDARD, Edition
from engine.cluedo.habits import by_habit, safe_action, seconds_to_end_turn
from engine.cluedo.modes import CLASSIC, FLASH, MODES, QUICK, ModeName
from engine.cluedo.state import Notes, Rules, State
from engine.cluedo.view import CluedoView, turn_of, view_of
from engine.game import Game, Options, Variant
from engine.table.cast import CASTS


class Rulebook(NamedTuple):
    deal: Callable[[Edition, Options, Sequence[str], Chance], State]
    apply: Callable[[State, int, Action, Chance], State]
    actions: Callable[[CluedoView], Sequence[Action]]
    check: Callable[[CluedoView, Action], None]


_ON_A_BOARD = Rulebook(rules.deal, rules.apply, legality.actions, legality.check)
_RULEBOOKS: dict[str, Rulebook] = {
    CLASSIC.name: _ON_A_BOARD,
    QUICK.name: _ON_A_BOARD,
    FLASH.name: Rulebook(flash.deal, flash.apply, flash.actions, flash.check),
}


def edition_of(options: Options) -> Edition:
    return EDITIONS[options.get("edition", STANDARD.name)]


def deal(options: Options, characters: Sequence[str], chance: Chance) -> State:
    mode = convert(options.get("mode", CLASSIC.name), ModeName)
    return _RULEBOOKS[mode].deal(edition_of(options), options, characters, chance)


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    return _RULEBOOKS[state.mode].apply(state, seat, action, chance)


def actions(view: CluedoView) -> Sequence[Action]:
    return _RULEBOOKS[view.mode.name].actions(view)


def check(view: CluedoView, action: Action) -> None:
    """Raises the Refusal that this action deserves, if any."""
    _RULEBOOKS[view.mode.name].check(view, action)


def usual_minutes(options: Options, seats: int) -> int:
    minutes = edition_of(options).minutes
    each = {CLASSIC.name: minutes.classic, QUICK.name: minutes.quick}
    mode = convert(options["mode"], ModeName)
    return 5 * round((each[mode] * seats if mode in each else minutes.flash) / 5) or 5


GAME: Game[State, Action, CluedoView] = Game(
    id="cluedo",
    seats=STANDARD.seats,
    characters=STANDARD.suspects,
    options={
        "mode": tuple(MODES),
        "notes": get_args(Notes),
        "rules": get_args(Rules),
        "edition": tuple(EDITIONS),
        "cast": CASTS,
    },
    preferences={"show_for_me": ("auto", "on", "off"), "end_after_show": ("auto", "on", "off")},
    variants={("mode", FLASH.name): flash.VARIANT}
    | {
        ("edition", name): Variant(seats=it.seats, characters=it.suspects)
        for name, it in EDITIONS.items()
        if it is not STANDARD
    },
    night_options={"mode": QUICK.name},
    usual_minutes=usual_minutes,
    state_type=State,
    action_type=Action,
    start=deal,
    apply=apply,
    abandon=abandon,
    view=view_of,
    turn=turn_of,
    actions=actions,
    safe_action=safe_action,
    think=think,
    by_habit=by_habit,
    auto_move_after=seconds_to_end_turn,
)
