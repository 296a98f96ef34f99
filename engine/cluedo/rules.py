"""A game on a board: its deal, by rules 1 to 5, and each legal move, by rules 6 to 16."""

from collections.abc import Sequence
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import (
    Accuse,
    Action,
    Afterwards,
    End,
    Move,
    Note,
    Passage,
    Roll,
    Show,
    Suggest,
)
from engine.cluedo.cards import Card, Trio
from engine.cluedo.common_rules import (
    ask_round,
    card_shown_for,
    finish,
    pencil,
    sealed,
    seats_after,
    tell,
)
from engine.cluedo.edition import EDITIONS, Edition
from engine.cluedo.history import Accusation, Turn
from engine.cluedo.legality import check
from engine.cluedo.modes import ModeName
from engine.cluedo.state import Notes, Rules, State
from engine.cluedo.view import CluedoView, view_to_judge
from engine.game import Options


def deal(edition: Edition, options: Options, characters: Sequence[str], chance: Chance) -> State:
    seats = len(characters)
    if seats not in edition.seats or list(characters) != [
        s for s in edition.suspects if s in characters
    ]:
        sizes = f"{edition.seats[0]} to {edition.seats[-1]}"
        raise ValueError(f"not {sizes} different suspects in playing order: {characters}")

    envelope, pack = sealed(edition, chance)
    first = chance.fork("first").below(seats)
    # Dealing backwards from the last to play leaves the extra cards with those who play last.
    hands = (pack[(first - 1 - seat) % seats :: seats] for seat in range(seats))
    return State(
        plan=edition.board.plan.version,
        edition=edition.name,
        mode=convert(options.get("mode", "classic"), ModeName),
        notes=convert(options.get("notes", "facts"), Notes),
        rules=convert(options.get("rules", "standard"), Rules),
        characters=tuple(characters),
        envelope=envelope,
        hands=tuple(map(edition.in_order, hands)),
        marks=((),) * seats,
        news=(1,) * seats,
        pawns=dict.fromkeys(edition.suspects, edition.board.plan.start),
        weapons=dict(
            zip(edition.weapons, chance.fork("weapons").shuffled(edition.rooms), strict=False)
        ),
        turns=(Turn(first),),
    )


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    view = view_to_judge(state, seat, action)
    check(view, action)
    if isinstance(action, Note):
        return pencil(state, seat, action)
    state = replace(state, question=state.question + 1)
    match action:
        case Roll():
            return _roll(state, view, chance.fork("dice", len(state.turns)))
        case Passage():
            return _arrive(_write(state, passage=True), view.passages[view.place])
        case Move(to):
            return _move(state, view, to)
        case Suggest(suspect, weapon, afterwards):
            return _suggest(state, seat, (suspect, weapon, view.place), afterwards)
        case Show(card):
            return _show(state, card)
        case Accuse(suspect, weapon, room):
            return _accuse(state, seat, (suspect, weapon, room))
        case End():
            return _next_turn(state)


def _roll(state: State, view: CluedoView, dice: Chance) -> State:
    rolled = (1 + dice.below(6), 1 + dice.below(6))
    shut_in = view.occupied.issuperset(view.edition.board.neighbours[view.place])
    return replace(_write(state, dice=rolled, shut_in=shut_in), phase="end" if shut_in else "walk")


def _move(state: State, view: CluedoView, to: str) -> State:
    dice = view.current.dice
    if dice is None:
        return _arrive(state, to)
    path = (
        view.walks().get(to)
        or view.edition.board.towards(view.place, sum(dice), view.occupied, to).path
    )
    return _arrive(state, path[-1], path)


def _arrive(state: State, place: str, walk: tuple[str, ...] = ()) -> State:
    pawn = state.characters[state.turns[-1].player]
    return replace(
        _write(_put(state, pawn, place), to=place),
        phase="suggest" if place in EDITIONS[state.edition].rooms else "end",
        walk=walk,
        walker=pawn if walk else None,
    )


def _suggest(state: State, seat: int, cards: Trio, afterwards: Afterwards | None) -> State:
    suspect, weapon, room = cards
    state = replace(_summon(state, suspect, room), weapons={**state.weapons, weapon: room})

    suggestion = ask_round(state, seat, cards)
    refuter = suggestion.refuter
    if refuter is None:
        return replace(_write(state, suggestion=suggestion), phase="end")

    suggestion = replace(suggestion, afterwards=afterwards)
    state = replace(_write(tell(state, refuter), suggestion=suggestion), phase="show")
    if refuter in state.out:
        return _show(state, card_shown_for(state, seat, suggestion))
    return state


def _summon(state: State, suspect: Card, room: Card) -> State:
    if state.rules == "original" or state.pawns[suspect] == room:
        return state
    owner = {seat for seat, character in enumerate(state.characters) if character == suspect}
    return replace(_put(state, suspect, room), summoned=tuple(sorted({*state.summoned, *owner})))


def _show(state: State, card: Card) -> State:
    turn = state.turns[-1]
    assert turn.suggestion
    state = _write(state, suggestion=replace(turn.suggestion, shown=card))
    return replace(tell(state, turn.player), phase="end")


def _accuse(state: State, seat: int, cards: Trio) -> State:
    right = cards == state.envelope
    state = _write(state, accusation=Accusation(cards, right))
    if right:
        return finish(state, seat)

    pawn, edition = state.characters[seat], EDITIONS[state.edition]
    if state.pawns[pawn] not in edition.rooms:
        state = _put(state, pawn, edition.board.nearest_room(state.pawns[pawn]))
    state = replace(state, out=(*state.out, seat))
    if len(state.out) == len(state.hands):
        return finish(state, None)
    return _next_turn(tell(state, seat))


def _next_turn(state: State) -> State:
    done = state.turns[-1].player
    player = next(seat for seat in seats_after(state, done) if seat not in state.out)
    return replace(
        state,
        turns=(*state.turns, Turn(player)),
        phase="start",
        summoned=tuple(seat for seat in state.summoned if seat != done),
    )


def _put(state: State, pawn: Card, place: str) -> State:
    if pawn == state.walker:
        state = replace(state, walk=(), walker=None)
    return replace(state, pawns={**state.pawns, pawn: place})


def _write(state: State, **happened: Any) -> State:
    """Adds to the history of the turn being played."""
    return replace(state, turns=(*state.turns[:-1], replace(state.turns[-1], **happened)))
