"""The whole truth of a game, secrets included. Only the rules and `view_of` read it."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card, Trio
from engine.cluedo.history import Turn
from engine.cluedo.modes import ModeName
from engine.game import Outcome

Notes = Literal["facts", "deduce"]
Rules = Literal["standard", "original"]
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
    # In flash: everyone picks a suggestion.
    "pick",
    "over",
]


class Pencilled(Struct, frozen=True, array_like=True):
    card: Card
    holder: Holder
    mark: Mark


class Round(Struct, frozen=True):
    """The round of flash that is being played."""

    number: int
    # By seat; None for one that has not picked, or sits this round out.
    picks: tuple[Trio | None, ...]
    awaited: tuple[int, ...]


class State(Struct, frozen=True, kw_only=True):
    # The version of the manor's plan whose squares are named here.
    plan: int
    edition: str = "standard"
    mode: ModeName
    notes: Notes
    rules: Rules = "standard"
    # Each seat's suspect, or "" in flash. Seats are in playing order.
    characters: tuple[Card, ...]
    envelope: Trio
    hands: tuple[tuple[Card, ...], ...]
    # In flash, the cards that did not divide evenly.
    face_up: tuple[Card, ...] = ()
    marks: tuple[tuple[Pencilled, ...], ...]
    # For each seat, how many secrets and secret questions it has had.
    news: tuple[int, ...]

    # Where each suspect stands, and the room in which each weapon lies.
    pawns: Mapping[Card, str]
    weapons: Mapping[Card, Card]
    # On a board, the last is the turn being played.
    turns: tuple[Turn, ...]
    # None on a board.
    round: Round | None = None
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
