"""A finished game in hindsight: what each player could have known, and when.

"Could have known" is the solver's verdict on all that a seat had seen. A turn's number stands for
the moment when it ended, and 0 for the deal. In flash, rounds take the place of turns.
"""

from collections.abc import Mapping, Set
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.cluedo.cards import Card
from engine.cluedo.deduction.bounded import estimate_solutions
from engine.cluedo.deduction.position import Position, position_of
from engine.cluedo.history import Turn
from engine.cluedo.review_chain import Step, chain
from engine.cluedo.view import CluedoView


class Inquiry(Struct, frozen=True):
    """One seat's way towards the solution, up to its accusation or the end of the game."""

    seat: int
    # How many solutions were open after each turn.
    open: tuple[int, ...]
    # The turn from which each of the envelope's cards was certain, for those that ever were.
    sure_of: Mapping[Card, int]
    accused_at: int | None
    # The seat's first turn in which it could have accused without a doubt.
    first_chance: int | None
    # Whether what it had seen ruled out the accusation that it made.
    hopeless: bool = False
    # A card of that accusation that it held, or had been shown.
    overlooked: Card | None = None

    @property
    def known_at(self) -> int | None:
        return self.open.index(1) if 1 in self.open else None


class Lesson(NamedTuple):
    """What one suggestion did to the solutions open to one seat."""

    turn: int
    seat: int
    before: int
    after: int


class Finding(NamedTuple):
    """How one of the envelope's cards became certain."""

    card: Card
    seat: int
    turn: int
    # Empty if there is no short chain. It may use later clues, when the first proof was not short.
    steps: tuple[Step, ...]


class Review(Struct, frozen=True):
    inquiries: tuple[Inquiry, ...]
    # The suggestion that ruled out the greatest share of the reader's solutions, or else anyone's.
    lesson: Lesson | None
    # For each of the envelope's cards; None if nobody could be sure of it.
    findings: Mapping[Card, Finding | None]


def review_of(view: CluedoView) -> Review:
    if view.outcome is None or view.envelope is None:
        raise ValueError("Only a finished game can be reviewed")
    inquiries = tuple(_inquiry(view, seat) for seat in range(len(view.characters)))
    return Review(
        inquiries,
        _best_lesson(view, inquiries),
        {card: _finding(view, inquiries, card, view.outcome.winners) for card in view.envelope},
    )


def _solutions(position: Position) -> Set[tuple[Card, ...]]:
    """Past the solver's bound, a few may be counted that could have been ruled out."""
    return estimate_solutions(position).deals.keys()


def _before_accusing(view: CluedoView, seat: int, turn: Turn, number: int) -> Position:
    """What a seat had seen just before this turn's accusation."""
    turns = (*view.turns[: view.turns.index(turn)], replace(turn, accusation=None))
    return position_of(replace(view, turns=turns, turn=number), seat)


def _inquiry(view: CluedoView, seat: int) -> Inquiry:
    accusals = ((n, turn) for n, turn in view.numbered() if turn.accusation and turn.player == seat)
    accused_at, accusal = next(accusals, (None, None))
    last = accused_at or view.turn
    final = _before_accusing(view, seat, accusal, last) if accusal else position_of(view, seat)
    trios = {0: _solutions(position_of(view, seat, 0)), last: _solutions(final)}

    def fill(start: int, end: int) -> None:
        # Solutions only ever close, so a stretch with as many at both ends needs no solving.
        if len(trios[start]) == len(trios[end]):
            trios.update(dict.fromkeys(range(start, end), trios[start]))
        elif end - start > 1:
            middle = (start + end) // 2
            trios[middle] = _solutions(position_of(view, seat, middle))
            fill(start, middle)
            fill(middle, end)

    fill(0, last)
    sure_of: dict[Card, int] = {}
    for turn in range(last + 1):
        for card in view.envelope or ():
            if card not in sure_of and all(card in trio for trio in trios[turn]):
                sure_of[card] = turn
    left = tuple(len(trios[turn]) for turn in range(last + 1))
    named = (accusal and accusal.accusation and accusal.accusation.cards) or ()
    seen = {*final.mine, *final.face_up, *(clue.shown for clue in final.suggestions)}
    return Inquiry(
        seat,
        left,
        sure_of,
        accused_at,
        view.mode.first_chance(view.turns, seat, left.index(1), last) if 1 in left else None,
        hopeless=bool(named) and named not in trios[last],
        overlooked=next((card for card in named if card in seen), None),
    )


def _best_lesson(view: CluedoView, inquiries: tuple[Inquiry, ...]) -> Lesson | None:
    lessons = []
    for number, turn in view.numbered():
        # A round of flash has many suggestions, and each is credited with its own maker's progress.
        for inquiry in (inquiries[turn.player],) if turn.round else inquiries:
            if turn.suggestion and number < len(inquiry.open):
                before, after = inquiry.open[number - 1 : number + 1]
                if turn.accusation and after < before:
                    after = len(_solutions(_before_accusing(view, inquiry.seat, turn, number)))
                if after < before:
                    lessons.append(Lesson(number, inquiry.seat, before, after))
    lessons = [lesson for lesson in lessons if lesson.seat == view.seat] or lessons
    return max(lessons, key=lambda it: (Fraction(it.before, it.after), it.before), default=None)


def _finding(
    view: CluedoView, inquiries: tuple[Inquiry, ...], card: Card, winners: tuple[int, ...]
) -> Finding | None:
    """As the reader could tell it or, failing that, the winner, or the first who could."""
    sure = [inquiry for inquiry in inquiries if card in inquiry.sure_of]
    if not sure:
        return None
    inquiry = min(
        sure, key=lambda it: (it.seat != view.seat, it.seat not in winners, it.sure_of[card])
    )
    seat, turn = inquiry.seat, inquiry.sure_of[card]
    last = view.mode.last_answered(len(inquiry.open) - 1)
    steps = chain(view, seat, min(turn, last), card) or chain(view, seat, last, card)
    return Finding(card, seat, turn, steps)
