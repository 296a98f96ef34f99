"""One person's attempt at a case: their marks, their hints and their one accusation."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.cluedo.cards import Card
from engine.cluedo.case.chain import needed
from engine.cluedo.case.model import YOU, Case, CasePosition, Pencil, Step
from engine.cluedo.case.notes import Notes
from engine.game import Refusal


class Attempt(Struct, frozen=True):
    number: int
    # It does not count: it was begun after the case's day, finished late, or is a second try.
    practice: bool
    marks: tuple[Pencil, ...] = ()
    hints: int = 0
    accusation: tuple[Card, ...] | None = None
    solved: bool = False
    # The steps that hints have told, by their place in the chain.
    told: tuple[int, ...] = ()
    # The wrong mark that the last hint rubbed out, if that is what it did.
    corrected: Pencil | None = None
    # Unix times. The first is unknown in attempts from version 0.1.0.
    opened_at: int | None = None
    # The end of the next day, where it was opened.
    streak_until: int = 0
    # From the opening to the accusation.
    seconds: int | None = None


class CaseView(Struct, frozen=True):
    """All that a screen may know. The solution and the chain follow the accusation."""

    attempt: Attempt
    position: CasePosition
    cast: int
    told: tuple[Step, ...]
    hints_left: bool
    chain: tuple[Step, ...]
    solution: tuple[Card, ...] | None

    def notes(self) -> Notes:
        return Notes(self.position, self.told, self.attempt.marks)


def view(case: Case, attempt: Attempt) -> CaseView:
    over = attempt.accusation is not None
    return CaseView(
        attempt,
        case.position,
        cast=case.cast,
        told=tuple(case.chain[index] for index in attempt.told),
        hints_left=not over and bool(_untold_findings(case, attempt)),
        chain=case.chain if over else (),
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


def hint(case: Case, attempt: Attempt, number: int) -> Attempt:
    """Rubs out the first wrong mark, else tells the first step that the notebook still needs.

    It is asked for by its number, from 1, so that a press that comes twice counts once.
    """
    before = view(case, attempt)
    if not before.hints_left or number != attempt.hints + 1:
        return attempt
    attempt = replace(attempt, hints=number, corrected=None)
    notes = before.notes()
    for card, holder, sign in attempt.marks:
        if (card in case.held_by(holder)) != (sign == "yes") and notes.entry(card, holder) == sign:
            rubbed_out = mark(case, attempt, [(card, holder, None)])
            return replace(rubbed_out, corrected=(card, holder, sign))
    marked = [index for index, step in enumerate(case.chain) if notes.shows(step)]
    # If their marks already name the envelope, the hint confirms them.
    steps = needed(case.chain, marked)[:1] or _untold_findings(case, attempt)
    return replace(attempt, told=(*attempt.told, *steps))


def accuse(case: Case, attempt: Attempt, cards: Sequence[Card], now: float) -> Attempt:
    """Only the first counts."""
    if attempt.accusation:
        return attempt
    check_accusation(case.position, cards)
    seconds = None if attempt.opened_at is None else max(int(now) - attempt.opened_at, 0)
    named = tuple(cards)
    return replace(attempt, accusation=named, solved=named == case.solution, seconds=seconds)


def check_accusation(position: CasePosition, cards: Sequence[Card]) -> None:
    named = zip(cards, position.kinds, strict=False)
    if len(cards) != len(position.kinds) or any(card not in kind for card, kind in named):
        raise Refusal("case-card")


def _untold_findings(case: Case, attempt: Attempt) -> list[int]:
    findings = (index for index, step in enumerate(case.chain) if step.names_envelope)
    return [index for index in findings if index not in attempt.told]
