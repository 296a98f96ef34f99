"""How each move changes the game, by rules 6 to 16. `legality` has already allowed it."""

from typing import Any

from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo import board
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
from engine.cluedo.cards import ROOMS, Card, Trio
from engine.cluedo.habits import discreet_show
from engine.cluedo.history import Accusation, Suggestion, Turn
from engine.cluedo.legality import check
from engine.cluedo.state import Pencilled, State
from engine.cluedo.view import CluedoView, view_of
from engine.game import Outcome
from engine.tuples import with_item


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    view = view_of(state, seat)
    check(view, action)
    if isinstance(action, Note):
        return _pencil(state, seat, action)
    state = replace(state, question=state.question + 1)
    match action:
        case Roll():
            return _roll(state, view, chance.fork("dice", view.turn))
        case Passage():
            return _arrive(_write(state, passage=True), board.PASSAGES[view.place])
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


def abandon(state: State) -> State:
    return state if state.outcome else _finish(replace(state, question=state.question + 1), None)


def _roll(state: State, view: CluedoView, dice: Chance) -> State:
    rolled = (1 + dice.below(6), 1 + dice.below(6))
    shut_in = view.occupied.issuperset(board.NEIGHBOURS[view.place])
    return replace(_write(state, dice=rolled, shut_in=shut_in), phase="end" if shut_in else "walk")


def _move(state: State, view: CluedoView, to: str) -> State:
    dice = view.current.dice
    if dice is None:
        return _arrive(state, to)
    path = view.walks().get(to) or board.towards(view.place, sum(dice), view.occupied, to).path
    return _arrive(state, path[-1], path)


def _arrive(state: State, place: str, walk: tuple[str, ...] = ()) -> State:
    pawn = state.characters[state.turns[-1].player]
    return replace(
        _write(_put(state, pawn, place), to=place),
        phase="suggest" if place in ROOMS else "end",
        walk=walk,
        walker=pawn if walk else None,
    )


def _suggest(state: State, seat: int, cards: Trio, afterwards: Afterwards | None) -> State:
    suspect, weapon, room = cards
    state = replace(_summon(state, suspect, room), weapons={**state.weapons, weapon: room})

    asked = _after(state, seat)[:-1]
    refuter = next((other for other in asked if set(cards) & set(state.hands[other])), None)
    if refuter is None:
        return replace(_write(state, suggestion=Suggestion(cards, asked, None)), phase="end")

    suggestion = Suggestion(cards, asked[: asked.index(refuter)], refuter, afterwards=afterwards)
    state = replace(_write(_tell(state, refuter), suggestion=suggestion), phase="show")
    if refuter in state.out:
        return _show(state, discreet_show(view_of(state, refuter)).card)
    return state


def _summon(state: State, suspect: Card, room: Card) -> State:
    if state.pawns[suspect] == room:
        return state
    owner = {seat for seat, character in enumerate(state.characters) if character == suspect}
    return replace(_put(state, suspect, room), summoned=tuple(sorted({*state.summoned, *owner})))


def _show(state: State, card: Card) -> State:
    turn = state.turns[-1]
    assert turn.suggestion
    state = _write(state, suggestion=replace(turn.suggestion, shown=card))
    return replace(_tell(state, turn.player), phase="end")


def _accuse(state: State, seat: int, cards: Trio) -> State:
    right = cards == state.envelope
    state = _write(state, accusation=Accusation(cards, right))
    if right:
        return _finish(state, seat)

    pawn = state.characters[seat]
    if state.pawns[pawn] not in ROOMS:
        state = _put(state, pawn, board.nearest_room(state.pawns[pawn]))
    state = replace(state, out=(*state.out, seat))
    if len(state.out) == len(state.hands):
        return _finish(state, None)
    return _next_turn(_tell(state, seat))


def _next_turn(state: State) -> State:
    done = state.turns[-1].player
    player = next(seat for seat in _after(state, done) if seat not in state.out)
    return replace(
        state,
        turns=(*state.turns, Turn(player)),
        phase="start",
        summoned=tuple(seat for seat in state.summoned if seat != done),
    )


def _finish(state: State, winner: int | None) -> State:
    """The winner comes first, then those still in the game, then those who accused wrongly."""
    seats = range(len(state.hands))
    if winner is None:
        outcome = Outcome((), (1,) * len(seats))
    else:
        last = len(seats) - len(state.out) + 1
        places = (1 if seat == winner else last if seat in state.out else 2 for seat in seats)
        outcome = Outcome((winner,), tuple(places))
    return replace(state, phase="over", outcome=outcome)


def _pencil(state: State, seat: int, note: Note) -> State:
    marks = [
        old for old in state.marks[seat] if old.holder != note.holder or old.card not in note.cards
    ]
    if note.mark:
        marks += [Pencilled(card, note.holder, note.mark) for card in dict.fromkeys(note.cards)]
    return replace(state, marks=with_item(state.marks, seat, tuple(marks)))


def _after(state: State, seat: int) -> tuple[int, ...]:
    """Every seat in playing order, from the next one round to this one."""
    return (*range(seat + 1, len(state.hands)), *range(seat + 1))


def _put(state: State, pawn: Card, place: str) -> State:
    if pawn == state.walker:
        state = replace(state, walk=(), walker=None)
    return replace(state, pawns={**state.pawns, pawn: place})


def _write(state: State, **happened: Any) -> State:
    """Adds to the history of the turn being played."""
    return replace(state, turns=(*state.turns[:-1], replace(state.turns[-1], **happened)))


def _tell(state: State, seat: int) -> State:
    return replace(state, news=with_item(state.news, seat, state.news[seat] + 1))
