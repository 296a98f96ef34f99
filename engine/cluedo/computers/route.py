"""Where the expert goes, given what a suggestion in each room is worth."""

from collections.abc import Mapping
from functools import cache

from engine.cluedo.actions import Move, Passage, Roll
from engine.cluedo.cards import Card
from engine.cluedo.view import CluedoView

# The odds of each total of two dice.
ROLLS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
# What is left of a suggestion's worth for each turn that it must wait.
PATIENCE = 0.5

Worth = Mapping[Card, float]


def route(view: CluedoView, worth: Worth) -> Move | Passage | Roll | None:
    """None to stay and suggest where it was summoned."""
    here = view.place
    if not view.mode.dice:
        rooms = (room for room in worth if room != here or view.may_suggest)
        best = max(rooms, key=worth.__getitem__)
        return None if best == here else Move(best)

    # A room is also a place from which to set out next turn.
    value = {room: bits + _next_turn(view, room, worth) for room, bits in worth.items()}
    if dice := view.current.dice:

        def walk(room: Card) -> float:
            end = view.edition.board.towards(here, sum(dice), view.occupied, room).path[-1]
            return value[end] if end in value else _next_turn(view, end, worth)

        return Move(max((room for room in worth if room != here), key=walk))

    options: dict[Passage | Roll | None, float] = {Roll(): _rolling(view, here, value)}
    if here in view.passages:
        options[Passage()] = value[view.passages[here]]
    if view.may_suggest:
        options[None] = value[here]
    return max(options, key=options.__getitem__)


def _next_turn(view: CluedoView, place: str, worth: Worth) -> float:
    passage = worth[view.passages[place]] if place in view.passages else 0.0
    return PATIENCE * max(_rolling(view, place, worth), passage)


def _rolling(view: CluedoView, place: str, worth: Worth) -> float:
    """What to expect from rolling here, then making for the best room."""
    distance = view.edition.board.distance
    rooms = [(bits, distance(place, room)) for room, bits in worth.items() if room != place]
    return sum(
        odds * max([bits * _arrival(steps - roll) for bits, steps in rooms])
        for roll, odds in ROLLS.items()
    )


@cache
def _arrival(steps: int) -> float:
    """What is left of a room's worth when a turn ends this many steps short of it."""
    if steps <= 0:
        return 1.0
    return PATIENCE * sum(odds * _arrival(steps - roll) for roll, odds in ROLLS.items())
