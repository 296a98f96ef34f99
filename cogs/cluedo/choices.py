"""Cluedo's controls, and the move that each stands for. Their choices outlive restarts."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from cogs.cluedo.vocabulary import LOCALES
from cogs.table.presenter import Picks
from cogs.ui.screen import BadControl, Button, Control, Kind, one_of
from cogs.ui.text import seat_number
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.actions import (
    Accuse,
    Action,
    Afterwards,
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
from engine.cluedo.cards import Card
from engine.cluedo.edition import Edition
from engine.cluedo.view import CluedoView
from engine.game import Refusal

# From the table these open the hand, where the turn goes on beside the notebook's hints.
ROLL = Control(Kind.SECRET_MOVE, "roll")
PASSAGE = Control(Kind.SECRET_MOVE, "passage")
END = Control(Kind.MOVE, "end")
# These take what was picked in a menu, a form or a command.
MOVE = Control(Kind.SECRET_MOVE, "move")
SHOW = Control(Kind.MOVE, "show")
SUGGEST = Control(Kind.SECRET_MOVE, "suggest")
NOTE = Control(Kind.SECRET_MOVE, "note", lasting=True)
CONFIRM = Control(Kind.PAGE, "confirm")

SUSPECTS = Control(Kind.PAGE, "suspects")
ACCUSATION = Control(Kind.PAGE, "accusation")
NOTEBOOK = Control(Kind.PAGE, "notebook", lasting=True)
NOTE_FORM = Control(Kind.FORM, "note", lasting=True)

HAND_TO_CANCEL = Control(Kind.HAND, "cancel", lasting=True)

AFTERWARDS: Mapping[str, Afterwards] = {"lapse": "lapse", "stay": "stay"}
# Players are numbered from 1, which leaves 0 for the envelope.
ENVELOPE_NUMBER = 0
MARKS: Mapping[str, Mark | None] = {"yes": "yes", "no": "no", "maybe": "maybe", "clear": None}


def move(*parts: str) -> Control:
    """A move whose cards or place are part of the control."""
    return Control(Kind.MOVE, ":".join(parts))


def page(*parts: str | int) -> Control:
    return Control(Kind.PAGE, ":".join(map(str, parts)), lasting=True)


def to_hand(step: str) -> Control:
    """No two controls of a message may be the same."""
    return Control(Kind.HAND, step)


def disabled(label: str, name: str) -> Button:
    """Even a button that cannot be pressed needs a control of its own."""
    return Button(label, Control(Kind.HAND, f"disabled:{name}"), disabled=True)


def go_to(room: Card) -> Control:
    return Control(Kind.SECRET_MOVE, f"move:{room}")


def weapons_for(suspect: Card, afterwards: Afterwards = "lapse") -> Control:
    return Control(Kind.PAGE, f"weapons:{suspect}:{afterwards}")


def suggest(suspect: Card, weapon: Card, afterwards: Afterwards) -> Control:
    return move("suggest", suspect, weapon, afterwards)


def amend(draft: Sequence[Card | None], kind: str) -> Control:
    """Puts the card that is picked into the draft of an accusation."""
    return Control(Kind.PAGE, ":".join(["accusation", *(card or "" for card in draft), kind]))


def accusing(view: CluedoView, control: Control) -> Control:
    """In flash, an accusation that is being put together outlives the round."""
    return replace(control, lasting=view.mode.accuse_any_time)


def note(holder: Holder, mark: str) -> Control:
    return Control(Kind.SECRET_MOVE, f"note:{holder_number(holder)}:{mark}", lasting=True)


def action(view: CluedoView, choice: str, picks: Picks) -> Action:
    match choice.split(":"):
        case ["roll"]:
            return Roll()
        case ["passage"]:
            return Passage()
        case ["end"]:
            return End()
        case ["move"]:
            return Move(_place(view, picked(picks, "picked")))
        case ["move", room]:
            return Move(room)
        case ["suggest"]:
            named = card_picked(view, picks, "room") if "room" in picks else None
            return Suggest(
                card_picked(view, picks, "suspect"), card_picked(view, picks, "weapon"), room=named
            )
        case ["pick", suspect, weapon, room]:
            return Suggest(suspect, weapon, room=room)
        case ["suggest", suspect, weapon, afterwards]:
            return Suggest(suspect, weapon, one_of(AFTERWARDS, afterwards))
        case ["show"]:
            return Show(card_picked(view, picks, "card"))
        case ["show", card]:
            return Show(card)
        case ["accuse", suspect, weapon, room]:
            return Accuse(suspect, weapon, room)
        case ["note"]:
            holder = holder_numbered(picked(picks, "player"))
            typed = (*picks.get("card", ()), *picks.get("room", ()))
            cards = tuple(card_named(view, card) or "" for card in typed)
            return Note(cards, holder, one_of(MARKS, picked(picks, "mark")))
        case ["note", number, mark]:
            return Note((picked(picks, "picked"),), holder_numbered(number), one_of(MARKS, mark))
    raise BadControl


def card_named(view: CluedoView, typed: str) -> Card | None:
    """The card with this id, or this name in either language, however it is cased or accented."""
    return _names(view.edition).get(folded(typed))


def card_picked(view: CluedoView, picks: Picks, name: str) -> Card:
    """A command's option may hold any text. What names no card is left for the rules to refuse."""
    return card_named(view, picked(picks, name)) or "?"


def folded(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def _names(edition: Edition) -> Mapping[str, Card]:
    return {folded(card): card for card in edition.cards} | {
        folded(words_in(language, LOCALES)(f"card-{card}{form}")): card
        for language in LANGUAGES
        for card in edition.cards
        for form in (".short", "", ".the")
    }


def _place(view: CluedoView, typed: str) -> str:
    """Also reads a label that autocomplete offered: "H12, near the Hall", "Towards the Hall"."""
    if square := re.search(r"\b[A-Z]\d{1,2}\b", typed.upper()):
        return square[0]
    within = (
        card
        for name, card in _names(view.edition).items()
        if card in view.edition.rooms and name in folded(typed)
    )
    return card_named(view, typed) or ("(" in typed and next(within, None)) or typed


def holder_number(holder: Holder) -> int:
    return ENVELOPE_NUMBER if holder is None else holder + 1


def holder_numbered(typed: str) -> Holder:
    number = seat_number(typed)
    if number is None:
        raise Refusal("unknown-player")
    return None if number == ENVELOPE_NUMBER else number - 1


def picked(picks: Picks, name: str) -> str:
    if len(picks.get(name, ())) != 1:
        raise BadControl
    return picks[name][0]
