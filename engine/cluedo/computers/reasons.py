"""Why the expert does what it does, as values that can be put into words.

Odds and chances are its own estimates, from 0 to 1. Only `Certain` is a proof.
"""

from typing import NamedTuple

from msgspec import Struct

from engine.cluedo.actions import Action
from engine.cluedo.cards import Card, Trio


class Certain(Struct, frozen=True):
    """It accuses: only one solution fits the clues."""


class Gamble(Struct, frozen=True):
    """It accuses: the odds of its guess beat its chance of winning if it waits."""

    odds: float
    waiting: float


class Wait(Struct, frozen=True):
    """It ends its turn: its chance of winning later is at least the odds of its best guess."""

    guess: Trio
    odds: float
    waiting: float


class Ask(Struct, frozen=True):
    """It makes this suggestion, or heads for its room, for the best chance of winning first."""

    cards: Trio
    # Those of the three that are in its own hand, which no rival can show.
    own: tuple[Card, ...]
    # The odds that nobody refutes it.
    unrefuted: float


class Explore(Struct, frozen=True):
    """It rolls, since the rooms within reach promise more than staying or taking a passage."""


class Seen(Struct, frozen=True):
    """It shows a card that the suggester has already seen."""


class Unseen(Struct, frozen=True):
    """It has shown the suggester none of the cards that it can show, so any will do."""


class Tangled(Struct, frozen=True):
    """The clues are too tangled to weigh in time, so it plays as a normal player does."""


class Unhurried(Struct, frozen=True):
    """No rival can win any more, so it plays as a normal player does until it is sure."""


Reason = Certain | Gamble | Wait | Ask | Explore | Seen | Unseen | Tangled | Unhurried


class Decision(NamedTuple):
    action: Action
    reason: Reason
