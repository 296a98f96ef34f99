"""The clues of a case in words, and the page on which it opens."""

from cogs.cluedo.case import story
from cogs.cluedo.case.controls import moves, resume_button
from cogs.cluedo.case.wording import either, heading, holder_name, in_sentence, kind_name
from cogs.cluedo.pictures.spreads import hand_picture
from cogs.cluedo.vocabulary import card_labels
from cogs.ui.screen import Block, Row
from cogs.ui.words import Words
from engine.cluedo.case.attempt import CaseView
from engine.cluedo.case.model import YOU, Evidence, weekday
from engine.cluedo.deduction.position import Clue

# With more, or with Monday's lesson, a picture of your cards would push the buttons off a phone.
_FEW_CLUES = 5


def opening_page(words: Words, view: CaseView, unfinished: int | None = None) -> list[Block]:
    """`unfinished` is the number of an earlier case that would still count."""
    number, clues = view.attempt.number, clue_lines(words, view)
    roomy = len(clues) <= _FEW_CLUES and weekday(number) and not unfinished
    return [
        heading(words, view.attempt),
        f"**{story.title(words, number)}**",
        f"{story.opening(words, number)} {words(f'case-cast-{view.cast}')}",
        *([hand_picture(words, view.position.mine, small=True)] if roomy else []),
        "" if weekday(number) else words("case-lesson.goal"),
        your_cards(words, view),
        *clues,
        "-# " + words("case-goal"),
        moves(words, view, "notes", first=True),
        *([Row((resume_button(words, unfinished),))] if unfinished else []),
    ]


def your_cards(words: Words, view: CaseView) -> str:
    return "-# " + words("case-yours", cards=card_labels(words, view.position.mine))


def clue_lines(words: Words, view: CaseView) -> list[str]:
    told = [_suggestion(words, view, clue) for clue in view.position.suggestions]
    told += (_evidence(words, view, evidence) for evidence in view.position.evidence)
    return [f"-# **{number}.** {line}" for number, line in enumerate(told, 1)]


def _suggestion(words: Words, view: CaseView, clue: Clue) -> str:
    """What the answers prove. Who asked, and your own answer, prove nothing."""
    passed = [holder_name(words, view, seat) for seat in clue.passed if seat != YOU]
    details: dict[str, str | int] = {"names": words.join(passed), "count": len(passed)}
    if clue.refuter in (None, YOU):
        told = words("case-clue.passed", **details)
    else:
        card = in_sentence(words, clue.shown) if clue.shown else ""
        key = "case-clue.showed-you" if card else "case-clue.showed"
        told = words(key, name=holder_name(words, view, clue.refuter), card=card, **details)
    return words("case-clue", cards=card_labels(words, clue.cards), told=told)


def _evidence(words: Words, view: CaseView, evidence: Evidence) -> str:
    cards = [in_sentence(words, card) for card in evidence.cards]
    return words(
        f"case-evidence.{evidence.kind}",
        name=holder_name(words, view, evidence.holder),
        kind=kind_name(evidence.cards[0]),
        all=words.join(cards),
        any=either(words, cards),
        count=evidence.min,
    )
