"""All that one seat has seen of a deal."""

from msgspec import Struct

from engine.cluedo.cards import Card
from engine.cluedo.edition import STANDARD
from engine.cluedo.view import CluedoView


class Clue(Struct, frozen=True):
    """How a suggestion was answered."""

    cards: tuple[Card, ...]
    passed: tuple[int, ...] = ()
    refuter: int | None = None
    # None unless this seat saw the card.
    shown: Card | None = None


class Position(Struct, frozen=True, kw_only=True):
    # How many cards each seat holds.
    hands: tuple[int, ...]
    # None for an onlooker, who holds nothing.
    me: int | None = None
    mine: tuple[Card, ...] = ()
    suggestions: tuple[Clue, ...] = ()
    wrong_accusations: tuple[tuple[Card, ...], ...] = ()
    # The envelope's cards, for a seat that has looked inside.
    envelope: tuple[Card, ...] = ()
    # Cards in no hand, which all can see. Their counts are all 0.
    face_up: tuple[Card, ...] = ()
    # The deck. The envelope holds one card of each kind.
    kinds: tuple[tuple[Card, ...], ...] = STANDARD.kinds


def position_of(view: CluedoView, seat: int | None = None, turns: int | None = None) -> Position:
    """What the view's seat has seen, after so many turns, or rounds (by default, all).

    Given another seat, what the view tells of that seat's knowledge: all of it once the game is
    over; until then, only what is public and what the viewer showed it.
    """
    if seat is None:
        seat = view.seat
    mine = view.hand if seat == view.seat else None
    if view.hands and seat is not None:
        mine = view.hands[seat]
    last = view.turn if turns is None else turns
    closed = min(last, view.turn - 1)
    clues, wrong = [], []
    looked = False
    for number, turn in view.numbered():
        if number > last:
            break
        asked, accused = turn.suggestion, turn.accusation
        if asked and turn.has_reached(seat, closed):
            shown = asked.shown if seat in (turn.player, asked.refuter) else None
            clues.append(Clue(asked.cards, asked.passed, asked.refuter, shown))
        if accused and not accused.right:
            looked |= turn.player == seat
            if accused.cards and (view.rules == "standard" or turn.player == seat):
                wrong.append(accused.cards)
    clues += [
        Clue((given.card,), refuter=view.seat, shown=given.card)
        for given in view.given
        if given.to == seat and given.round <= closed
    ]
    return Position(
        hands=view.hand_sizes,
        me=None if mine is None else seat,
        mine=mine or (),
        suggestions=tuple(clues),
        wrong_accusations=tuple(wrong),
        envelope=view.envelope if looked and view.envelope else (),
        face_up=view.face_up,
        kinds=view.edition.kinds,
    )
