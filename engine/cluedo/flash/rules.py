"""Setting up a game of flash, and how each move changes it, by rules F1 to F7."""

from collections.abc import Sequence

from msgspec import convert
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo import plan
from engine.cluedo.actions import Accuse, Action, Note, Suggest
from engine.cluedo.cards import Trio
from engine.cluedo.common_rules import ask_round, finish, pencil, tell
from engine.cluedo.deal import in_order, sealed
from engine.cluedo.flash.legality import check
from engine.cluedo.habits import discreet_card
from engine.cluedo.history import Accusation, Turn
from engine.cluedo.state import Notes, Round, State
from engine.cluedo.view import view_of
from engine.game import Options
from engine.tuples import with_item

SEATS = range(2, 10)


def deal(options: Options, characters: Sequence[str], chance: Chance) -> State:
    seats = len(characters)
    if seats not in SEATS or any(characters):
        raise ValueError(f"not two to nine seats without characters: {characters}")
    envelope, pack = sealed(chance)
    spare = len(pack) % seats
    return State(
        plan=plan.VERSION,
        mode="flash",
        notes=convert(options.get("notes", "facts"), Notes),
        characters=tuple(characters),
        envelope=envelope,
        hands=tuple(in_order(pack[spare + seat :: seats]) for seat in range(seats)),
        face_up=in_order(pack[:spare]),
        marks=((),) * seats,
        news=(1,) * seats,
        pawns={},
        weapons={},
        turns=(),
        round=Round(1, (None,) * seats, tuple(range(seats))),
        phase="pick",
    )


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    check(view_of(state, seat), action)
    match action:
        case Note():
            return pencil(state, seat, action)
        case Accuse(suspect, weapon, room):
            return _accuse(state, seat, (suspect, weapon, room))
        case Suggest(suspect, weapon, room=str(room)):
            return _pick(state, seat, (suspect, weapon, room))
        case _:
            return _pick(state, seat, None)


def _pick(state: State, seat: int, cards: Trio | None) -> State:
    """Nothing but the wait for this seat changes in anyone else's view, until the last pick."""
    assert state.round
    awaited = tuple(other for other in state.round.awaited if other != seat)
    picked = Round(state.round.number, with_item(state.round.picks, seat, cards), awaited)
    return replace(state, round=picked) if awaited else _close(state, picked)


def _close(state: State, closing: Round) -> State:
    seats = range(len(state.hands))
    answered = [
        _answered(state, seat, cards, closing.number)
        for seat, cards in enumerate(closing.picks)
        if cards
    ]
    playing = tuple(seat for seat in seats if seat not in state.out)
    refuters = {turn.suggestion.refuter for turn in answered if turn.suggestion}
    for seat in seats:
        if seat in playing or seat in refuters:
            state = tell(state, seat)
    return replace(
        state,
        turns=(*state.turns, *answered),
        round=Round(closing.number + 1, (None,) * len(seats), playing),
        question=state.question + 1,
    )


def _answered(state: State, seat: int, cards: Trio, number: int) -> Turn:
    said = ask_round(state, seat, cards)
    if said.refuter is not None:
        holder = view_of(state, said.refuter)
        held = [card for card in cards if card in holder.hand]
        said = replace(said, shown=discreet_card(held, holder.shown_to(seat)))
    return Turn(seat, suggestion=said, round=number)


def _accuse(state: State, seat: int, cards: Trio) -> State:
    """A wrong one leaves the question as it is, so that the others' buttons go on working."""
    assert state.round
    right = cards == state.envelope
    turn = Turn(seat, accusation=Accusation(cards, right), round=state.round.number)
    state = replace(state, turns=(*state.turns, turn))
    if not right:
        state = replace(state, out=(*state.out, seat))
    if right or len(state.out) == len(state.hands):
        return finish(replace(state, question=state.question + 1), seat if right else None)
    return _pick(tell(state, seat), seat, None)
