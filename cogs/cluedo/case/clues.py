"""The first page of a case: your cards, and the suggestions so far."""

from dataclasses import replace

from cogs.cluedo.case.controls import button, control
from cogs.cluedo.case.wording import heading, in_sentence, player
from cogs.cluedo.pictures.spreads import hand_picture
from cogs.cluedo.vocabulary import card_labels
from cogs.ui.screen import Block, Button, Row
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.model import YOU
from engine.cluedo.deduction.position import Clue

# With so many, large cards would push the buttons off a phone.
_MANY_CLUES = 8


def clues_page(words: Words, view: CaseView, unfinished: int | None = None) -> list[Block]:
    """`unfinished` is the number of an earlier case that would still count."""
    position = view.position
    blocks: list[Block] = [
        heading(words, view.attempt),
        hand_picture(words, position.mine, small=len(view.askers) >= _MANY_CLUES),
        "-# " + words("case-clues.yours", cards=card_labels(words, position.mine)),
    ]
    for number, (by, clue) in enumerate(zip(view.askers, position.suggestions, strict=True), 1):
        cards = card_labels(words, clue.cards)
        blocks += [f"**{number}.** {cards}", f"-# {_answer(words, by, clue)}"]
    if unfinished is None:
        blocks.append(words("case-clues.task"))
    blocks.append(Row((button(words, view.attempt, "notes", first=True), *moves(words, view))))
    return blocks + resume_row(words, unfinished)


def moves(words: Words, view: CaseView) -> list[Button]:
    """What follows the way to the other page. Once it is over, only the way to the result."""
    attempt = view.attempt
    if view.solution:
        return [button(words, attempt, "result")]
    hint = replace(button(words, attempt, "hint", attempt.hints + 1), disabled=not view.hints_left)
    return [button(words, attempt, "accuse"), hint, button(words, attempt, "menu")]


def resume_row(words: Words, number: int | None) -> list[Block]:
    if number is None:
        return []
    return [
        Row((Button(words("case-button.resume", number=str(number)), control("open", number)),))
    ]


def _answer(words: Words, by: int, clue: Clue) -> str:
    """To keep to one line, it leaves out what your own cards tell you."""
    asker = player(words, by)
    if clue.refuter is None:
        return words("case-clue.nobody-you" if by == YOU else "case-clue.nobody", asker=asker)
    key = "you-showed" if clue.refuter == YOU else "showed-you" if clue.shown else "showed"
    card = in_sentence(words, clue.shown) if clue.shown else ""
    told = words(f"case-clue.{key}", name=player(words, clue.refuter), asker=asker, card=card)
    if passed := [player(words, seat) for seat in clue.passed if seat != YOU]:
        return f"{words('case-clue.passed', names=words.join(passed), count=len(passed))} {told}"
    return told
