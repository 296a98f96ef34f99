"""Everything that a seat can do. The tags and field names are stored."""

from typing import Literal

from msgspec import Struct

from engine.cluedo.cards import Card

Mark = Literal["yes", "no", "maybe"]
# Who may have a card: a seat, or None for the envelope.
Holder = int | None
# What becomes of the turn once a card is shown, for a suggestion made with the buttons: silence
# may end it ("lapse"), or it stays open even if its player's turns end by habit ("stay").
Afterwards = Literal["lapse", "stay"]


class Roll(Struct, frozen=True, tag="roll"):
    pass


class Passage(Struct, frozen=True, tag="passage"):
    pass


class Move(Struct, frozen=True, tag="move"):
    # A square or a room. For a room out of reach, the pawn takes the walk that ends closest to it.
    to: str


class Suggest(Struct, frozen=True, tag="suggest", omit_defaults=True):
    suspect: Card
    weapon: Card
    # None for a command, a form or a computer.
    afterwards: Afterwards | None = None
    # Any room, in flash. On a board it goes without saying, and can only be where the pawn is.
    room: Card | None = None


class Show(Struct, frozen=True, tag="show"):
    card: Card


class Accuse(Struct, frozen=True, tag="accuse"):
    suspect: Card
    weapon: Card
    room: Card


class End(Struct, frozen=True, tag="end"):
    """Ends a turn or, in flash, sits a round out."""


class Note(Struct, frozen=True, tag="note"):
    """Pencils a mark in one's own notebook, or rubs it out with None. Nobody else can tell."""

    cards: tuple[Card, ...]
    holder: Holder
    mark: Mark | None


Action = Roll | Passage | Move | Suggest | Show | Accuse | End | Note
