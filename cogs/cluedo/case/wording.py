"""How a case, its players and its cards are named."""

from collections.abc import Iterable

from cogs.cluedo.vocabulary import KIND_NAMES
from cogs.ui.words import Words
from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import Attempt, CaseView
from engine.cluedo.case.model import YOU, weekday
from engine.cluedo.standard import KINDS, SUSPECTS


def holder_name(words: Words, view: CaseView, holder: Holder) -> str:
    if holder is None:
        return words("envelope.the")
    return words("case-you" if holder == YOU else f"case-cast-{view.cast}.seat-{holder}")


def about(words: Words, view: CaseView, holder: Holder) -> dict[str, str]:
    """The arguments of a sentence that may be about a detective or the envelope."""
    where = "envelope" if holder is None else "seat"
    return {"name": holder_name(words, view, holder), "where": where}


def in_sentence(words: Words, card: Card) -> str:
    return words(f"card-{card}.short" if card in SUSPECTS else f"card-{card}.the")


def kind_name(card: Card) -> str:
    return next(name for name, kind in zip(KIND_NAMES, KINDS, strict=True) if card in kind)


def either(words: Words, items: Iterable[str]) -> str:
    *others, last = items
    return words("sheet.or", others=", ".join(others), last=last) if others else last


def day(words: Words, number: int) -> str:
    return words(f"case-day.day-{weekday(number)}")


def duration(words: Words, seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    unit = "hours" if hours else "minutes" if minutes else "seconds"
    return words(f"case-time.{unit}", hours=hours, minutes=minutes, seconds=seconds % 60)


def effort(words: Words, hints: int, seconds: int | None) -> str:
    """Such as "with one hint, in 4 min 12 s". Attempts from version 0.1.0 have no time."""
    told = words("case-effort", hints=hints)
    if seconds is None:
        return told
    return words("case-effort.timed", hints=told, time=duration(words, seconds))


def heading(words: Words, attempt: Attempt, page: str = "") -> str:
    """After the number comes the page's name, else the weekday, and whether it is practice."""
    when = day(words, attempt.number)
    when = words("case-practice", day=when) if attempt.practice else when
    return "### " + words("case-heading", number=str(attempt.number), about=page or when)
