"""The chain of a case in plain words: one step as a hint, or all of it afterwards."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from textwrap import wrap

from cogs.cluedo.case.clues import clue_lines
from cogs.cluedo.case.controls import button, moves, on
from cogs.cluedo.case.notebook import notebook_picture
from cogs.cluedo.case.wording import about, either, heading, holder_name, in_sentence, kind_name
from cogs.ui.paging import Page
from cogs.ui.screen import Block, Button, Row
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.model import YOU, Fact, Step
from engine.cluedo.case.notes import Notes

# A phone's screen holds about so many lines of so many letters, under the notebook.
_LINES, _LETTERS = 16, 33


def hint_page(words: Words, view: CaseView, number: int | None) -> list[Block]:
    """The latest hint or, by its number from 1, an earlier step that was told."""
    attempt = view.attempt
    page = Page.nearest(number or len(view.told), size=1, total=len(view.told))
    if attempt.corrected and number is None:
        card, holder, mark = attempt.corrected
        whose = about(words, view, holder)
        told = [words(f"case-correction.{mark}", card=in_sentence(words, card), **whose)]
    else:
        steps, clues = page.of(view.told), clue_lines(words, view)
        cited = {step.clue for step in steps} | {f.clue for step in steps for f in step.premises}
        told = [line for index, line in enumerate(clues) if index in cited]
        told += (explained(words, view, step) for step in steps)
    return [
        heading(words, attempt, words("case-button.hint")),
        replace(notebook_picture(words, view, view.notes()), text=""),
        *told,
        *([] if view.hints_left else [words("case-no-more-hints")]),
        *(page.turners(words, partial(on, attempt, "hinted")) if number else []),
        moves(words, view, "notes", first=True),
    ]


def reasoning_page(words: Words, view: CaseView, page: int) -> list[Block]:
    """The notebook fills in from page to page."""
    attempt, paged = view.attempt, _paged(words, view)
    pages = len(paged)
    page = min(max(page, 1), pages)
    numbers = paged[page - 1]
    notes = Notes(view.position, view.chain[: numbers[-1]])
    sheet = notebook_picture(words, view, notes)
    turners = []
    if page < pages:
        following = on(attempt, "reasoning", page + 1)
        turners.append(Button(words("case-button.next"), following, "primary"))
    if page > 1:
        turners.append(Button(words("case-button.previous"), on(attempt, "reasoning", page - 1)))
    return [
        heading(words, attempt, words("case-reasoning", page=page, pages=pages)),
        replace(sheet, text=""),
        *(explained(words, view, view.chain[number - 1], number) for number in numbers),
        Row((*turners, button(words, attempt, "notes"), button(words, attempt, "result"))),
    ]


def _paged(words: Words, view: CaseView) -> list[list[int]]:
    pages: list[list[int]] = []
    left = 0
    for number in range(1, len(view.chain) + 1):
        text = explained(words, view, view.chain[number - 1], number).replace("*", "")
        lines = sum(len(wrap(line, _LETTERS)) for line in text.splitlines())
        if lines > left:
            pages.append([])
            left = _LINES
        pages[-1].append(number)
        left -= lines
    return pages


def explained(words: Words, view: CaseView, step: Step, number: int = 0) -> str:
    """What a step finds, and under it why."""
    cards = [in_sentence(words, card) for card in step.cards]
    held = [fact for fact in step.premises if fact.has and fact.holder == step.holder]
    others = [fact for fact in step.premises if fact not in held]
    evidence = view.position.numbered_evidence().get(-1 if step.clue is None else step.clue)
    details: dict[str, str | int] = {
        **about(words, view, step.holder),
        "size": 0 if step.holder is None else view.position.hands[step.holder],
        "cards": words.join(cards),
        "any": either(words, cards),
        "none": _nor(words, cards),
        "found": len(cards),
        "clue": 0 if step.clue is None else step.clue + 1,
        "allowed": evidence.min if evidence else 0,
        "counted": kind_name(step.cards[0]) if evidence and evidence.kind == "tally" else "pair",
        "kind": kind_name(step.cards[0]),
        "held": words.join(_card(words, view, fact, named=True) for fact in held),
        "others": words.join(_card(words, view, fact) for fact in others),
        "neither": _nor(words, (_card(words, view, fact) for fact in others)),
        "count": len(others),
    }
    if step.reason in ("nobody", "only"):
        details["neither"] = _nor(words, (_holder(words, view, fact) for fact in step.premises))
        details["count"] = len(step.premises)
    found = words(f"case-step-{step.reason}", **details)
    why = words(f"case-step-{step.reason}.why", **details)
    title = words("case-step" if number else "case-hint", number=number, found=found)
    return f"**{title}**\n{why}"


def _holder(words: Words, view: CaseView, fact: Fact) -> str:
    why = _source(words, view, fact, named=True)
    return words("case-ground", what=holder_name(words, view, fact.holder), why=why)


def _nor(words: Words, items: Iterable[str]) -> str:
    *head, last = list(items) or [""]
    return words("case-nor", head=words("case-nor.comma").join(head), last=last) if head else last


def _card(words: Words, view: CaseView, fact: Fact, *, named: bool = False) -> str:
    why = _source(words, view, fact, named=named)
    return words("case-ground", what=in_sentence(words, fact.card), why=why)


def _source(words: Words, view: CaseView, fact: Fact, *, named: bool) -> str:
    """How a fact is known, and whom it is about unless the sentence has `named` them."""
    if fact.holder == YOU:
        return words("case-source.yours")
    if fact.clue is not None:
        where = words("case-source.clue", number=fact.clue + 1)
    elif not view.chain:
        # Hints skip steps, so they have no numbers to refer to.
        where = words("case-source.notes")
    else:
        assert fact.step is not None
        where = words("case-source.step", number=fact.step + 1)
    if named or not fact.has:
        return where
    return words("case-source.held", source=where, **about(words, view, fact.holder))
