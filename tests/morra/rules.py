"""Morra, the game of docs/develop/adding-a-game.md: everyone hides a number, and the highest that
nobody else chose takes the round."""

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Game, Outcome, Refusal, View

FINGERS = (1, 2, 3)


class State(Struct, frozen=True):
    length: int
    hidden: tuple[int | None, ...]
    rounds: tuple[tuple[int, ...], ...] = ()
    abandoned: bool = False


class MorraView(View, frozen=True, kw_only=True):
    mine: int | None
    rounds: tuple[tuple[int, ...], ...]


def start(options, characters, chance):
    return State(3 if options["length"] == "short" else 2000, (None,) * len(characters))


def apply(state, seat, fingers, chance):
    if fingers not in actions(view(state, seat)):
        raise Refusal("not-your-turn" if fingers in FINGERS else "fingers")
    hidden = (*state.hidden[:seat], fingers, *state.hidden[seat + 1 :])
    if None in hidden:
        return replace(state, hidden=hidden)
    return replace(state, hidden=(None,) * len(hidden), rounds=(*state.rounds, hidden))


def view(state, seat):
    seats, played = range(len(state.hidden)), len(state.rounds)
    outcome = _outcome(state) if state.abandoned or played == state.length else None
    mine = None if seat is None else state.hidden[seat]
    return MorraView(
        seat=seat,
        turn=min(played + 1, state.length),
        player=None,
        question=played + state.abandoned,
        awaited=() if outcome else tuple(s for s in seats if state.hidden[s] is None),
        contenders=tuple(seats),
        outcome=outcome,
        news=0 if seat is None else played + (mine is not None),
        mine=mine,
        rounds=state.rounds,
    )


def actions(view):
    return FINGERS if view.seat in view.awaited else ()


def _outcome(state):
    scores = [0] * len(state.hidden)
    for shown in state.rounds:
        if alone := [fingers for fingers in shown if shown.count(fingers) == 1]:
            scores[shown.index(max(alone))] += 1
    places = tuple(1 + sum(other > score for other in scores) for score in scores)
    winners = tuple(seat for seat, place in enumerate(places) if place == 1)
    return Outcome(() if state.abandoned else winners, places)


GAME = Game(
    id="morra",
    seats=range(2, 5),
    options={"length": ("short", "endless")},
    state_type=State,
    action_type=int,
    start=start,
    apply=apply,
    abandon=lambda state: replace(state, abandoned=True),
    view=view,
    actions=actions,
    safe_action=lambda view: 1,
    think=lambda view, mind, chance: chance.choice(FINGERS),
)
