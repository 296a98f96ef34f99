"""One person's attempt at a case: their marks, their hints and their one accusation."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card
from engine.cluedo.case.model import YOU, Case, Step
from engine.cluedo.deduction.position import Position
from engine.game import Refusal

# No mark rubs out the one that is there.
Pencil = tuple[Card, Holder, Mark | None]


class Attempt(Struct, frozen=True):
    number: int
    # Begun after the case's day, so it does not count.
    practice: bool
    marks: tuple[Pencil, ...] = ()
    hints: int = 0
    accusation: tuple[Card, ...] | None = None
    solved: bool = False


class CaseView(Struct, frozen=True):
    """All that a screen may know. The solution and the rest of the chain follow the accusation."""

    attempt: Attempt
    position: Position
    # Who made each suggestion.
    askers: tuple[int, ...]
    steps: tuple[Step, ...]
    hints_left: bool
    solution: tuple[Card, ...] | None


def view(case: Case, attempt: Attempt) -> CaseView:
    over = attempt.accusation is not None
    return CaseView(
        attempt,
        case.position,
        askers=tuple(clue.by for clue in case.clues),
        steps=case.chain if over else case.chain[: attempt.hints],
        hints_left=not over and attempt.hints < len(case.chain),
        solution=case.solution if over else None,
    )


def mark(case: Case, attempt: Attempt, pencilled: Iterable[Pencil]) -> Attempt:
    if attempt.accusation:
        return attempt
    marks = {(card, holder): sign for card, holder, sign in attempt.marks}
    for card, holder, sign in pencilled:
        if not any(card in kind for kind in case.kinds):
            raise Refusal("case-card")
        if holder not in (None, *range(YOU + 1, len(case.hands))):
            raise Refusal("bad-control")
        marks[card, holder] = sign
    return replace(attempt, marks=tuple((*cell, sign) for cell, sign in marks.items() if sign))


def hint(case: Case, attempt: Attempt, step: int) -> Attempt:
    """Asks for a step by its number, from 1, so that a press that comes twice counts once."""
    if attempt.accusation or step != attempt.hints + 1 or step > len(case.chain):
        return attempt
    return replace(attempt, hints=step)


def accuse(case: Case, attempt: Attempt, cards: Sequence[Card]) -> Attempt:
    """Only the first counts."""
    if attempt.accusation:
        return attempt
    check_accusation(case.position, cards)
    return replace(attempt, accusation=tuple(cards), solved=tuple(cards) == case.solution)


def check_accusation(position: Position, cards: Sequence[Card]) -> None:
    named = zip(cards, position.kinds, strict=False)
    if len(cards) != len(position.kinds) or any(card not in kind for card, kind in named):
        raise Refusal("case-card")
