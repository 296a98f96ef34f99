"""The whole truth of a game, secrets included. Only the rules and `view_of` read it."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card, Trio
from engine.cluedo.history import Turn
from engine.game import Outcome

Mode = Literal["classic", "quick"]
Notes = Literal["facts", "deduce"]
Phase = Literal[
    # Roll, take a passage, go to a room (in quick mode) or, if summoned, stay and suggest.
    "start",
    # The dice are rolled, and a walk is to be chosen.
    "walk",
    # The pawn has entered a room.
    "suggest",
    # The refuter is choosing a card.
    "show",
    # Nothing is left but to accuse or to end the turn.
    "end",
    "over",
]


class Pencilled(Struct, frozen=True, array_like=True):
    card: Card
    holder: Holder
    mark: Mark


class State(Struct, frozen=True, kw_only=True):
    # The version of the manor's plan whose squares are named here.
    plan: int
    mode: Mode
    notes: Notes
    # Each seat's suspect. Seats are in playing order.
    characters: tuple[Card, ...]
    envelope: Trio
    hands: tuple[tuple[Card, ...], ...]
    marks: tuple[tuple[Pencilled, ...], ...]
    # For each seat, how many secrets and secret questions it has had.
    news: tuple[int, ...]

    # Where each of the six suspects stands, and the room in which each weapon lies.
    pawns: Mapping[Card, str]
    weapons: Mapping[Card, Card]
    # The last is the turn being played.
    turns: tuple[Turn, ...]
    phase: Phase = "start"
    question: int = 1
    # The seats whose pawn was brought to another room since they last played.
    summoned: tuple[int, ...] = ()
    # The seats that accused wrongly.
    out: tuple[int, ...] = ()
    # The last walk and whose pawn made it, for as long as that pawn stands at its end.
    walk: tuple[str, ...] = ()
    walker: Card | None = None
    outcome: Outcome | None = None
