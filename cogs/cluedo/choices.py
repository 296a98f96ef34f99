"""Cluedo's controls, and the move that each stands for. Their choices outlive restarts."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from cogs.cluedo.vocabulary import KIND_NAMES, LOCALES
from cogs.table.presenter import Picks
from cogs.ui.screen import Control, Kind
from cogs.ui.text import seat_number
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.actions import (
    Accuse,
    Action,
    End,
    Holder,
    Mark,
    Move,
    Note,
    Passage,
    Roll,
    Show,
    Suggest,
)
from engine.cluedo.cards import CARDS, ROOMS, Card
from engine.cluedo.view import CluedoView
from engine.game import Refusal

ROLL = Control(Kind.MOVE, "roll")
PASSAGE = Control(Kind.MOVE, "passage")
END = Control(Kind.MOVE, "end")
# These take what was picked in a menu, a form or a command.
MOVE = Control(Kind.MOVE, "move")
SHOW = Control(Kind.MOVE, "show")
# It opens the hand, where the card will be shown.
SUGGEST = Control(Kind.SECRET_MOVE, "suggest")
NOTE = Control(Kind.SECRET_MOVE, "note", lasting=True)
CONFIRM = Control(Kind.PAGE, "confirm")

SUGGESTION_FORM = Control(Kind.FORM, "suggest")
ACCUSATION_FORM = Control(Kind.FORM, "accuse")
NOTE_FORM = Control(Kind.FORM, "note", lasting=True)

# Players are numbered from 1, which leaves 0 for the envelope.
ENVELOPE_NUMBER = 0
MARKS: Mapping[str, Mark | None] = {"yes": "yes", "no": "no", "maybe": "maybe", "clear": None}


def move(*parts: str) -> Control:
    """A move whose cards or place are part of the control."""
    return Control(Kind.MOVE, ":".join(parts))


def page(*parts: str | int) -> Control:
    return Control(Kind.PAGE, ":".join(map(str, parts)), lasting=True)


def action(view: CluedoView, choice: str, picks: Picks) -> Action:
    match choice.split(":"):
        case ["roll"]:
            return Roll()
        case ["passage"]:
            return Passage()
        case ["end"]:
            return End()
        case ["move"]:
            return Move(_place(_picked(picks, "picked")))
        case ["move", room]:
            return Move(room)
        case ["suggest"]:
            return Suggest(_picked(picks, "suspect"), _picked(picks, "weapon"))
        case ["show"]:
            return Show(card_named(_picked(picks, "card")) or "")
        case ["show", card]:
            return Show(card)
        case ["accuse", suspect, weapon, room]:
            return Accuse(suspect, weapon, room)
        case ["note"]:
            holder = _holder(_picked(picks, "player"))
            return Note(tuple(picks["card"]), holder, MARKS[_picked(picks, "mark")])
    raise ValueError(choice)


def accusation(picks: Picks) -> Accuse:
    return Accuse(*(_picked(picks, kind) for kind in KIND_NAMES))


def card_named(typed: str) -> Card | None:
    """The card with this id, or this name in either language, however it is cased or accented."""
    return _names().get(folded(typed))


def folded(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def _names() -> Mapping[str, Card]:
    return {folded(card): card for card in CARDS} | {
        folded(words_in(language, LOCALES)(f"card-{card}{form}")): card
        for language in LANGUAGES
        for card in CARDS
        for form in ("", ".the")
    }


def _place(typed: str) -> str:
    """Also reads a label that autocomplete offered: "H12, near the Hall", "Towards the Hall"."""
    if square := re.search(r"\b[A-Z]\d{1,2}\b", typed.upper()):
        return square[0]
    within = (card for name, card in _names().items() if card in ROOMS and name in folded(typed))
    return card_named(typed) or ("(" in typed and next(within, None)) or typed


def _holder(typed: str) -> Holder:
    number = seat_number(typed)
    if number is None:
        raise Refusal("unknown-player")
    return None if number == ENVELOPE_NUMBER else number - 1


def _picked(picks: Picks, name: str) -> str:
    (value,) = picks[name]
    return value
