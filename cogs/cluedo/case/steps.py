"""The chain of a case in plain words: one step as a hint, or all of it afterwards."""

from collections.abc import Iterable
from dataclasses import replace
from textwrap import wrap

from cogs.cluedo.case.clues import moves
from cogs.cluedo.case.controls import button, on
from cogs.cluedo.case.notebook import notebook_picture
from cogs.cluedo.case.wording import either, heading, in_sentence, player
from cogs.cluedo.vocabulary import KIND_NAMES
from cogs.ui.screen import Block, Button, Row
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.model import YOU, Fact
from engine.cluedo.case.notes import Notes

# A phone's screen holds about so many lines of so many letters, under a sheet of no rows.
_LINES, _LETTERS = 24, 33
_LINES_A_ROW = 0.8


def hint_page(words: Words, view: CaseView, number: int) -> list[Block]:
    """A step that has been asked for, by its number from 1, under the notebook as of then."""
    attempt = view.attempt
    notes = Notes(view.position, view.steps[:number], attempt.marks)
    turners = [
        Button(words(f"case-button.{label}"), on(attempt, "hinted", other))
        for label, other in (("previous", number - 1), ("next", number + 1))
        if 1 <= other <= attempt.hints
    ]
    return [
        heading(words, attempt, words("case-hint", number=number)),
        replace(notebook_picture(words, notes, footnotes=False), text=""),
        explained(words, view, number),
        Row((button(words, attempt, "notes", first=True), *moves(words, view))),
        *([Row(tuple(turners))] if turners else []),
    ]


def reasoning_page(words: Words, view: CaseView, page: int) -> list[Block]:
    """The notebook fills in from page to page."""
    attempt, paged = view.attempt, _paged(words, view)
    pages = len(paged)
    page = min(max(page, 1), pages)
    numbers = paged[page - 1]
    notes = Notes(view.position, view.steps[: numbers[-1]])
    sheet = notebook_picture(words, notes, footnotes=False)
    turners = []
    if page < pages:
        following = on(attempt, "reasoning", page + 1)
        turners.append(Button(words("case-button.next"), following, "primary"))
    if page > 1:
        turners.append(Button(words("case-button.previous"), on(attempt, "reasoning", page - 1)))
    return [
        heading(words, attempt, words("case-reasoning", page=page, pages=pages)),
        replace(sheet, text=""),
        *(explained(words, view, number) for number in numbers),
        Row((*turners, button(words, attempt, "result"))),
    ]


def _paged(words: Words, view: CaseView) -> list[list[int]]:
    room = _LINES - _LINES_A_ROW * sum(map(len, view.position.kinds))
    pages: list[list[int]] = []
    left = 0.0
    for number in range(1, len(view.steps) + 1):
        text = explained(words, view, number).replace("*", "")
        lines = sum(len(wrap(line, _LETTERS)) for line in text.splitlines())
        if lines > left:
            pages.append([])
            left = room
        pages[-1].append(number)
        left -= lines
    return pages


def explained(words: Words, view: CaseView, number: int) -> str:
    """What a step finds, and under it why."""
    step = view.steps[number - 1]
    cards = [in_sentence(words, card) for card in step.cards]
    held = [fact for fact in step.premises if fact.has and fact.holder == step.holder]
    others = [fact for fact in step.premises if fact not in held]
    details: dict[str, str | int] = {
        "name": "" if step.holder is None else player(words, step.holder),
        "size": 0 if step.holder is None else view.position.hands[step.holder],
        "cards": (either if step.reason == "narrowed" else Words.join)(words, cards),
        "clue": 0 if step.clue is None else step.clue + 1,
        "kind": next(
            name
            for name, kind in zip(KIND_NAMES, view.position.kinds, strict=True)
            if step.cards[0] in kind
        ),
        "held": words.join(_card(words, fact, named=True) for fact in held),
        "others": words.join(_card(words, fact) for fact in others),
        "neither": _nor(words, (_card(words, fact) for fact in others)),
        "count": len(others),
    }
    if step.reason in ("nobody", "only"):
        details |= _lacking(words, view, number)
    found = words(f"case-step-{step.reason}", **details)
    why = words(f"case-step-{step.reason}.why", **details)
    return f"**{words('case-step', number=number, found=found)}**\n{why}"


def _lacking(words: Words, view: CaseView, number: int) -> dict[str, str | int]:
    """For a card that others are known to lack: who, and the envelope's own card of its kind."""
    premises = view.steps[number - 1].premises
    seats = (
        words("case-ground", what=player(words, fact.holder), why=_source(words, fact, named=True))
        for fact in premises
        if fact.holder is not None
    )
    inside = (_card(words, fact, named=True) for fact in premises if fact.holder is None)
    return {"neither": _nor(words, [player(words, YOU), *seats]), "inside": next(inside, "")}


def _nor(words: Words, items: Iterable[str]) -> str:
    *head, last = list(items) or [""]
    return words("case-nor", head=words("case-nor.comma").join(head), last=last) if head else last


def _card(words: Words, fact: Fact, *, named: bool = False) -> str:
    why = _source(words, fact, named=named)
    return words("case-ground", what=in_sentence(words, fact.card), why=why)


def _source(words: Words, fact: Fact, *, named: bool) -> str:
    """How a fact is known, and whom it is about unless the sentence has `named` them."""
    if fact.holder == YOU:
        return words("case-source.yours")
    if fact.clue is not None:
        where = words("case-source.clue", number=fact.clue + 1)
    else:
        assert fact.step is not None
        where = words("case-source.step", number=fact.step + 1)
    if named:
        return where
    if fact.holder is None:
        return words("case-source.envelope", where=where)
    key = "held" if fact.has else "ruled-out" if fact.clue is None else "passed"
    return words(f"case-source.{key}", name=player(words, fact.holder), where=where)
