"""Which names a card may take: none that could be mistaken for another card's."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import chain, count
from unicodedata import east_asian_width

from cogs.cluedo.choices import folded
from cogs.cluedo.looks import KIND_NAMES, LOCALES
from cogs.drawing.fonts import drawable
from cogs.ui.text import clip
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.cards import Card
from engine.cluedo.edition import EDITIONS
from engine.game import Name, Refusal

VICTIM = "victim"
# Of every edition, since one cast serves them all.
CARDS = {
    kind: tuple(dict.fromkeys(card for it in EDITIONS.values() for card in it.kinds[number]))
    for number, kind in enumerate(KIND_NAMES)
}
LONGEST = 20
# The narrowest picture may show no more of a name than this.
_ALWAYS_SHOWN = 14
_LOOK_ALIKES = str.maketrans("авекмнорстухіѕјαβεζηικμνορτυχ01l", "abekmhopctyxisjabezhikmnoptyxoii")


def require_clear(card: Card, name: str, others: Mapping[Card, str]) -> None:
    """`others` are the names that cards have been given."""
    if not folded(name):
        raise Refusal("cast-no-letter", name=Name(name))
    if sum(1 + (east_asian_width(letter) in "WF") for letter in name) > LONGEST:
        raise Refusal("cast-wide", name=Name(name))
    if card in CARDS["room"] and re.fullmatch(r"[a-z]\d\d?", folded(name)):
        raise Refusal("cast-square", name=Name(name))
    if other := _mistaken_for(card, name, others):
        raise Refusal("cast-alike", name=Name(name), other=Name(other))


def told_apart(card: Card, name: str, seat: int, others: Mapping[Card, str]) -> str:
    """A player cannot be refused their name, so it gets their seat's number if it must."""
    numbered = (f"{clip(name, _ALWAYS_SHOWN - 3)} {number}" for number in count(seat + 1))
    return next(it for it in chain([name], numbered) if not _mistaken_for(card, it, others))


def _mistaken_for(card: Card, name: str, others: Mapping[Card, str]) -> str | None:
    # Commands go on taking the stock names, so those are never free.
    taken = (*_stock_names(), *((it, other, _shapes(other)) for it, other in others.items()))
    shapes = _shapes(name)
    return next((other for it, other, seen in taken if it != card and shapes & seen), None)


def _shapes(name: str) -> set[str]:
    """What is left of a name when it is typed carelessly, or drawn."""
    drawn = drawable(name, name)
    return {
        folded(it).translate(_LOOK_ALIKES)
        for it in (name, drawn, name[:_ALWAYS_SHOWN], drawn[:_ALWAYS_SHOWN])
    }


@cache
def _stock_names() -> list[tuple[Card, str, set[str]]]:
    every = [words_in(language, LOCALES) for language in LANGUAGES]
    return [
        (card, name, {folded(name).translate(_LOOK_ALIKES)})
        for card in chain(*CARDS.values())
        for name in (
            *(words(f"card-{card}{form}") for words in every for form in ("", ".short", ".the")),
            card,
        )
    ]
