"""How a case, its players and its cards are named."""

from collections.abc import Iterable

from cogs.ui.words import Words
from engine.cluedo.cards import SUSPECTS, Card
from engine.cluedo.case.attempt import Attempt
from engine.cluedo.case.model import weekday


def player(words: Words, seat: int) -> str:
    return words(f"case-player.seat-{seat}")


def in_sentence(words: Words, card: Card) -> str:
    return words(f"card-{card}.short" if card in SUSPECTS else f"card-{card}.the")


def either(words: Words, items: Iterable[str]) -> str:
    *others, last = items
    return words("sheet.or", others=", ".join(others), last=last) if others else last


def day(words: Words, number: int) -> str:
    return words(f"case-day.day-{weekday(number)}")


def heading(words: Words, attempt: Attempt, page: str = "") -> str:
    """After the number comes the page's name, else the weekday, and whether it is practice."""
    about = day(words, attempt.number)
    about = words("case-practice", day=about) if attempt.practice else about
    return "### " + words("case-heading", number=str(attempt.number), about=page or about)
