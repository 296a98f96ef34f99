"""Flash, by rules F1 to F7: no board, and rounds in which everyone suggests at once."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec import convert
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import Accuse, Action, End, Note, Show, Suggest
from engine.cluedo.cards import Trio
from engine.cluedo.common_rules import (
    ask_round,
    card_shown_for,
    finish,
    pencil,
    sealed,
    tell,
)
from engine.cluedo.edition import STANDARD, Edition
from engine.cluedo.history import Accusation, Turn
from engine.cluedo.legality import accusations, check_kinds, check_note
from engine.cluedo.state import Notes, Round, State
from engine.cluedo.view import CluedoView, view_to_judge
from engine.game import Options, Refusal, Variant
from engine.tuples import with_item

# What flash asks of the table. With no need of pawns, the standard deck seats nine.
VARIANT = Variant(
    seats=range(2, 10),
    fixed={"pace": "live", "rules": "standard"},
    one_message=True,
    last_call=15.0,
    is_race=lambda action: isinstance(action, Accuse),
    # Even a person whose notebook deduces must read an answer, then press twice.
    reaction={"easy": (20.0, 35.0), "normal": (12.0, 22.0), "expert": (7.0, 13.0)},
)


@cache
def _picks(edition: Edition) -> tuple[Suggest, ...]:
    trios = product(*edition.kinds)
    return tuple(Suggest(suspect, weapon, room=room) for suspect, weapon, room in trios)


def deal(edition: Edition, options: Options, characters: Sequence[str], chance: Chance) -> State:
    seats = len(characters)
    allowed = VARIANT.seats if edition is STANDARD else edition.seats
    if seats not in allowed or any(characters):
        raise ValueError(
            f"not {allowed[0]} to {allowed[-1]} seats without characters: {characters}"
        )
    envelope, pack = sealed(edition, chance)
    spare = len(pack) % seats
    return State(
        plan=edition.board.plan.version,
        edition=edition.name,
        mode="flash",
        notes=convert(options.get("notes", "facts"), Notes),
        characters=tuple(characters),
        envelope=envelope,
        hands=tuple(edition.in_order(pack[spare + seat :: seats]) for seat in range(seats)),
        face_up=edition.in_order(pack[:spare]),
        marks=((),) * seats,
        news=(1,) * seats,
        pawns={},
        weapons={},
        turns=(),
        round=Round(1, (None,) * seats, tuple(range(seats))),
        phase="pick",
    )


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    check(view_to_judge(state, seat, action), action)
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
        said = replace(said, shown=card_shown_for(state, seat, said))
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


def actions(view: CluedoView) -> Sequence[Action]:
    """Not only for those awaited: a pick can be changed, and anyone may accuse."""
    if view.outcome or view.seat not in view.contenders:
        return ()
    sit_out = (End(),) if view.seat in view.awaited else ()
    return (*_picks(view.edition), *sit_out, *accusations(view.edition))


def check(view: CluedoView, action: Action) -> None:
    """Raises the Refusal that this action deserves, if any."""
    if view.outcome:
        raise Refusal("game-over")
    match action:
        case Note():
            check_note(view, action)
        case Suggest(suspect, weapon, room=room):
            check_playing(view)
            if room is None:
                raise Refusal("name-a-room")
            check_kinds(view, suspect, weapon, room)
        case Accuse(suspect, weapon, room):
            check_playing(view)
            check_kinds(view, suspect, weapon, room)
        case End():
            check_playing(view)
            if view.seat not in view.awaited:
                raise Refusal("round-played")
        case Show():
            raise Refusal("shown-for-you")
        case _:
            raise Refusal("no-board")


def check_playing(view: CluedoView) -> None:
    """Refuses a seat that may neither pick nor accuse."""
    if view.outcome:
        raise Refusal("game-over")
    if view.seat not in view.contenders:
        raise Refusal("out-of-game")
