"""Where to go."""

from functools import cache

from engine.cluedo import board
from engine.cluedo.actions import Move, Passage, Roll

ROLLS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
PATIENCE = 0.5
NEXT = 0.5


@cache
def _arrival(steps):
    if steps <= 0:
        return 1.0
    return PATIENCE * sum(p * _arrival(steps - roll) for roll, p in ROLLS.items())


def _rolling(place, worth):
    far = [(w, board.distance(place, room)) for room, w in worth.items() if room != place]
    return sum(p * max(w * _arrival(d - roll) for w, d in far) for roll, p in ROLLS.items())


def route(view, worth):
    here = view.place
    if view.mode == "quick":
        room = max((r for r in worth if r != here or view.may_suggest), key=worth.get)
        return None if room == here else Move(room)

    def ahead(place):
        return NEXT * max(_rolling(place, worth), worth.get(board.PASSAGES.get(place), 0))

    value = {room: w + ahead(room) for room, w in worth.items()}
    if view.phase == "walk":
        steps = sum(view.current.dice)
        ends = {
            room: board.towards(here, steps, view.occupied, room).path[-1]
            for room in worth
            if room != here
        }
        return Move(
            max(
                ends,
                key=lambda room: value[ends[room]] if ends[room] in value else ahead(ends[room]),
            )
        )
    options = [(_rolling(here, value), Roll())]
    if here in board.PASSAGES:
        options.append((value[board.PASSAGES[here]], Passage()))
    if view.may_suggest:
        options.append((value[here], None))
    return max(options, key=lambda o: o[0])[1]
