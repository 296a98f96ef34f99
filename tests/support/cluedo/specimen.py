"""Cluedo, for the tests that are written once for every game."""

from itertools import combinations, product

from msgspec.structs import replace

from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.common_rules import ask_round
from engine.cluedo.edition import EDITIONS
from engine.cluedo.game import GAME
from engine.cluedo.notebook import sightings
from engine.cluedo.state import Pencilled
from tests.specimen import Specimen


def check(state):
    edition = EDITIONS[state.edition]
    assert sorted(sum(state.hands, state.envelope + state.face_up)) == sorted(edition.cards)
    assert all(card in kind for card, kind in zip(state.envelope, edition.kinds, strict=True))
    assert max(map(len, state.hands)) - min(map(len, state.hands)) <= 1
    assert (state.phase == "over") == (state.outcome is not None)
    assert is_truthful(state)
    (_check_flash if state.mode == "flash" else _check_board)(state)


def _check_flash(state):
    assert len(set(map(len, state.hands))) == 1
    assert len(state.face_up) < len(state.hands)
    assert state.outcome or state.round.awaited
    assert not any(state.round.picks[seat] for seat in state.round.awaited)
    assert state.outcome or set(state.out).isdisjoint(state.round.awaited)
    asked = [(turn.round, turn.player) for turn in state.turns if turn.suggestion]
    assert asked == sorted(set(asked))
    accusers = [turn.player for turn in state.turns if turn.accusation]
    assert len(set(accusers)) == len(accusers)


def _check_board(state):
    edition = EDITIONS[state.edition]
    assert state.rules == "standard" or not state.summoned
    assert state.rules == "standard" or not any(turn.passage for turn in state.turns)
    squares = [place for place in state.pawns.values() if place not in edition.rooms]
    assert len(set(squares)) == len(squares)
    assert all(square in edition.board.squares for square in squares)
    assert all(room in edition.rooms for room in state.weapons.values())
    assert all(state.pawns[state.characters[seat]] in edition.rooms for seat in state.out)
    assert state.outcome or state.turns[-1].player not in state.out
    assert not state.walk or state.walk[-1] == state.pawns[state.walker]


def is_truthful(state):
    """Whether the deal agrees with every pass, shown card and accusation."""
    for turn in state.turns:
        if turn.accusation and turn.accusation.right != (turn.accusation.cards == state.envelope):
            return False
        said = turn.suggestion
        if not said:
            continue
        if any(card in state.hands[seat] for seat in said.passed for card in said.cards):
            return False
        proof = {said.shown} & set(said.cards) if said.shown else set(said.cards)
        if said.refuter is not None and not proof & set(state.hands[said.refuter]):
            return False
    return True


def attempts(state, seat, chance):
    edition = EDITIONS[state.edition]
    return [
        Roll(),
        Passage(),
        End(),
        Move(chance.choice(edition.rooms)),
        Move(chance.choice((*edition.rooms, *edition.board.squares, "cellar"))),
        Suggest(chance.choice(edition.suspects), chance.choice(edition.weapons)),
        Suggest("rope", "rose"),
        Suggest("rose", "rope", room="H12"),
        Show(chance.choice(edition.cards)),
        Accuse(*(chance.choice(kind) for kind in edition.kinds)),
        Accuse("rose", "rope", "H12"),
    ]


def wander(view, chance):
    """Mostly visits rooms and suggests; accuses, among unseen cards, more readily as time goes."""
    edition = view.edition
    if view.phase != "show" and chance.below(120) < view.turn:
        seen = {*sightings(view), *view.face_up}
        return Accuse(
            *(chance.choice([c for c in kind if c not in seen]) for kind in edition.kinds)
        )
    offered = [action for action in GAME.actions(view) if not isinstance(action, Accuse)]
    if chance.below(10):
        eager = [
            a for a in offered if a != End() and getattr(a, "to", "") not in edition.board.squares
        ]
        offered = eager or offered
    kind = chance.choice(list(dict.fromkeys(map(type, offered))))
    return chance.choice([action for action in offered if isinstance(action, kind)])


def twin(state, viewer, chance):
    if state.outcome:
        return _with_other_marks(state, viewer, chance)
    if state.mode == "flash":
        state = _with_other_picks(state, viewer, chance)
    if state.rules == "original":
        state = _with_other_accusations(state, viewer, chance)
    hidden = [seat for seat in range(len(state.hands)) if seat != viewer]
    if viewer not in state.out:
        hidden.append(None)
    swaps = [
        swap
        for one, other in combinations(hidden, 2)
        for swap in product(_held(state, one), _held(state, other))
    ]
    for cards in chance.shuffled(swaps)[:12]:
        swapped = _swapped(state, viewer, *cards)
        state = swapped or state
    return _with_other_marks(_reshown(state, viewer, chance.choice), viewer, chance)


def _any_trio(state, chance):
    edition = EDITIONS[state.edition]
    return tuple(chance.choice(kind) for kind in edition.kinds)


def _with_other_picks(state, viewer, chance):
    """Picks afresh for the others, in this round and the one whose answers are not yet public."""
    picks = tuple(
        pick if seat in (viewer, *state.round.awaited, *state.out) else _any_trio(state, chance)
        for seat, pick in enumerate(state.round.picks)
    )
    turns = (
        _asked_otherwise(state, turn, viewer, chance)
        if turn.suggestion and turn.player != viewer and turn.round == state.round.number - 1
        else turn
        for turn in state.turns
    )
    return replace(state, round=replace(state.round, picks=picks), turns=tuple(turns))


def _asked_otherwise(state, turn, viewer, chance):
    """Another suggestion, for which the viewer would have shown the same card, or again none."""

    def given(said):
        return said.shown if said.refuter == viewer else None

    for _ in range(30):
        said = ask_round(state, turn.player, _any_trio(state, chance))
        if said.refuter is not None:
            said = replace(said, shown=min(set(said.cards) & set(state.hands[said.refuter])))
        if given(said) == given(turn.suggestion):
            return replace(turn, suggestion=said)
    return turn


def _with_other_accusations(state, viewer, chance):
    edition = EDITIONS[state.edition]
    wrong = [trio for trio in product(*edition.kinds) if trio != state.envelope]
    turns = (
        replace(turn, accusation=replace(turn.accusation, cards=chance.choice(wrong)))
        if turn.accusation and turn.player != viewer
        else turn
        for turn in state.turns
    )
    return replace(state, turns=tuple(turns))


def _held(state, holder):
    return state.envelope if holder is None else state.hands[holder]


def _swapped(state, viewer, one, other):
    """The same game with two cards in each other's place, if the viewer could not tell."""
    edition = EDITIONS[state.edition]
    exchange = {one: other, other: one}
    envelope = tuple(exchange.get(card, card) for card in state.envelope)
    hands = tuple(
        tuple(sorted((exchange.get(card, card) for card in hand), key=edition.cards.index))
        for hand in state.hands
    )
    state = _reshown(replace(state, envelope=envelope, hands=hands), viewer, min)
    one_of_each = all(card in kind for card, kind in zip(envelope, edition.kinds, strict=True))
    return state if one_of_each and is_truthful(state) else None


def _reshown(state, viewer, pick):
    """Picks afresh each card that was shown between others."""
    turns = []
    for turn in state.turns:
        said = turn.suggestion
        if said and said.shown and viewer not in (turn.player, said.refuter):
            held = [card for card in said.cards if card in state.hands[said.refuter]]
            turn = replace(turn, suggestion=replace(said, shown=pick(held or said.cards)))
        turns.append(turn)
    return replace(state, turns=tuple(turns))


def _with_other_marks(state, viewer, chance):
    edition = EDITIONS[state.edition]
    marks = (
        own if seat == viewer else (Pencilled(chance.choice(edition.cards), None, "maybe"),)
        for seat, own in enumerate(state.marks)
    )
    return replace(state, marks=tuple(marks))


SPECIMEN = Specimen(
    game=GAME,
    check=check,
    attempts=attempts,
    wander=wander,
    twin=twin,
    sizes_apart=2,
    for_screens=("cast",),
)
