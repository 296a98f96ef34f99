"""What a seat may do on a board, and why not. Judged from its view, so a refusal leaks nothing."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from engine.cluedo.actions import Accuse, Action, End, Move, Note, Passage, Roll, Show, Suggest
from engine.cluedo.edition import Edition
from engine.cluedo.notebook import facts
from engine.cluedo.view import CluedoView
from engine.game import Refusal


@cache
def _suggestions(edition: Edition) -> tuple[Suggest, ...]:
    return tuple(Suggest(*cards) for cards in product(edition.suspects, edition.weapons))


@cache
def accusations(edition: Edition) -> tuple[Accuse, ...]:
    return tuple(Accuse(*cards) for cards in product(*edition.kinds))


def actions(view: CluedoView) -> Sequence[Action]:
    """Every move open to the seat. Notes, which are open at any time, are not moves."""
    if view.seat not in view.awaited:
        return ()
    if view.phase == "show":
        return [Show(card) for card in view.showable]
    moves: list[Action] = []
    if view.may_roll:
        moves.append(Roll())
    if view.phase == "start" and view.place in view.passages:
        moves.append(Passage())
    if view.may_move:
        moves += [Move(room) for room in view.edition.rooms if room != view.place]
        moves += [Move(square) for square in view.walks() if square not in view.edition.rooms]
    if view.may_suggest:
        moves += _suggestions(view.edition)
    return [*moves, End(), *accusations(view.edition)]


def check(view: CluedoView, action: Action) -> None:
    """Raises the Refusal that this action deserves, if any."""
    if view.outcome:
        raise Refusal("game-over")
    match action:
        case Note():
            check_note(view, action)
        case Show(card):
            _check_show(view, card)
        case Roll():
            check_turn(view)
            if not view.mode.dice:
                raise Refusal("no-dice")
            _check_unmoved(view)
        case Passage():
            check_turn(view)
            _check_unmoved(view)
            if view.place not in view.passages:
                raise Refusal("no-passage" if view.passages else "no-passages")
        case Move(to):
            _check_move(view, to)
        case Suggest(suspect, weapon, room=room):
            check_suggestion(view)
            check_kinds(view, suspect, weapon)
            if room not in (None, view.place):
                raise Refusal("other-room")
        case Accuse(suspect, weapon, room):
            check_turn(view)
            check_kinds(view, suspect, weapon, room)
        case End():
            check_turn(view)


def check_turn(view: CluedoView) -> None:
    """Refuses a seat that may neither accuse nor do anything else of a turn just now."""
    if view.outcome:
        raise Refusal("game-over")
    if view.showable:
        raise Refusal("show-first")
    if view.seat not in view.contenders:
        raise Refusal("out-of-game")
    if view.seat != view.player:
        raise Refusal("not-your-turn")
    if view.phase == "show":
        raise Refusal("card-awaited")


def check_suggestion(view: CluedoView) -> None:
    check_turn(view)
    if view.may_suggest:
        return
    if view.current.suggestion:
        raise Refusal("already-suggested")
    raise Refusal("enter-first" if view.place in view.edition.rooms else "not-in-room")


def _check_unmoved(view: CluedoView) -> None:
    if view.phase != "start":
        raise Refusal("already-rolled" if view.phase == "walk" else "already-moved")


def _check_move(view: CluedoView, to: str) -> None:
    check_turn(view)
    if not view.may_move:
        raise Refusal("roll-first" if view.phase == "start" else "already-moved")
    if to in view.edition.rooms:
        if to == view.place:
            raise Refusal("same-room")
    elif view.current.dice is None:
        raise Refusal("rooms-only")
    elif to not in view.edition.board.squares:
        raise Refusal("unknown-place")
    elif to not in view.walks():
        raise Refusal("out-of-reach", square=to, steps=sum(view.current.dice))


def _check_show(view: CluedoView, card: str) -> None:
    if not view.showable:
        raise Refusal("nothing-to-show")
    if card not in view.showable:
        raise Refusal("cannot-show")


def check_kinds(view: CluedoView, *cards: str) -> None:
    if any(card not in kind for card, kind in zip(cards, view.edition.kinds, strict=False)):
        raise Refusal("unknown-card")


def check_note(view: CluedoView, note: Note) -> None:
    if not note.cards or not set(note.cards) <= set(view.edition.cards):
        raise Refusal("unknown-card")
    if note.holder not in view.holders:
        raise Refusal("unknown-player")
    known = facts(view)
    if note.mark and all((card, note.holder) in known for card in note.cards):
        raise Refusal("already-known")
