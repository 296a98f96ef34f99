"""What each card is called and looks like, from the folders of the editions.

A card's id means the same in every edition, so one edition may borrow another's cards. Screens and
pictures get a name from their scene's `words`, and all the rest from `look`.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.edition import EDITIONS, BadEdition, Edition

LOCALES = (Path(__file__).parent / "locales", *(it.folder / "locales" for it in EDITIONS.values()))
# The name of each kind of card, as a field of a form and an option of a command.
KIND_NAMES = ("suspect", "weapon", "room")
# Besides its name, its `.the`, its `.short` and its `confession-`, each kind of card has these.
_MESSAGES = (
    ("letter-{}", "confession-{}.parting"),
    ("card-{}.with",),
    ("card-{}.in", "card-{}.from"),
)


class Look(NamedTuple):
    kind: str
    emoji: str
    art: Path
    # Of a suspect's pawn.
    colour: str | None
    # From a cast: the name that pictures write, and a PNG or else an initial in place of the art.
    name: str = ""
    initial: str = ""
    picture: bytes = b""


class CastWords(Words):
    """A language's words, under those of one table's cast."""

    def __init__(self, stock: Words) -> None:
        vars(self).update(vars(stock))
        self.own: dict[str, str] = {}
        self.looks: dict[Card, Look] = {}
        # By the name that they were given, folded.
        self.cards: dict[str, Card] = {}

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        return self.own.get(key) or super().__call__(key, **arguments)


def look(words: Words, card: Card) -> Look:
    """As whoever reads these words sees the card. A picture is cached by this, or by the words."""
    return (isinstance(words, CastWords) and words.looks.get(card)) or _as_drawn(card)


def drawn_name(words: Words, card: Card, form: str = "") -> str:
    """As a picture writes it."""
    return look(words, card).name or words(f"card-{card}{form}")


@cache
def _as_drawn(card: Card) -> Look:
    return _look_in(next(it for it in EDITIONS.values() if card in it.emoji), card)


def _look_in(edition: Edition, card: Card) -> Look:
    (kind,) = (name for name, it in zip(KIND_NAMES, edition.kinds, strict=True) if card in it)
    art = edition.folder / "art" / f"{card}.svg"
    return Look(kind, edition.emoji[card], art, edition.colours.get(card))


def check(edition: Edition, english: Words) -> None:
    """Raises BadEdition if anything that a screen will need is missing."""
    if lacking := list(_lacking(edition, english)):
        raise BadEdition(edition.folder, f"it lacks {', '.join(lacking)}")


def _lacking(edition: Edition, english: Words) -> Iterator[str]:
    keys = [f"edition-{edition.name}"]
    for kind, more in zip(edition.kinds, _MESSAGES, strict=True):
        every = ("card-{}", "card-{}.the", "card-{}.short", "confession-{}", *more)
        keys += (key.format(card) for card in kind for key in every)
    yield from (f"the message {key}" for key in keys if not english.has(key))
    floors = (f"floors/{room}.svg" for room in edition.rooms)
    yield from (file for file in floors if not (edition.folder / file).is_file())
    for card in edition.cards:
        home = next((it for it in (*EDITIONS.values(), edition) if card in it.emoji), None)
        if home is None:
            yield f"an emoji for {card}"
        elif not (found := _look_in(home, card)).art.is_file():
            yield f"art/{card}.svg"
        elif card in edition.suspects and not found.colour:
            yield f"a colour for {card}"
