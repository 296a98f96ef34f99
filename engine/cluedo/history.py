"""What happened in each turn. Stored as arrays, since a game may last a thousand turns."""

from msgspec import Struct
from msgspec.structs import replace

from engine.cluedo.actions import Afterwards
from engine.cluedo.cards import Card, Trio


class Suggestion(Struct, frozen=True, array_like=True):
    cards: Trio
    # The seats that hold none of the three, in the order that they were asked.
    passed: tuple[int, ...]
    # None if everyone passed.
    refuter: int | None
    # None while the card is awaited, and in the view of anyone who did not see it.
    shown: Card | None = None
    # None in the view of anyone but the suggester.
    afterwards: Afterwards | None = None


class Accusation(Struct, frozen=True, array_like=True):
    cards: Trio
    right: bool


class Turn(Struct, frozen=True, array_like=True):
    player: int
    dice: tuple[int, int] | None = None
    passage: bool = False
    # The room or square that the pawn went to, if it moved.
    to: str | None = None
    suggestion: Suggestion | None = None
    accusation: Accusation | None = None
    # The dice were rolled, but other pawns blocked every way out.
    shut_in: bool = False

    def seen_by(self, seat: int | None) -> "Turn":
        said = self.suggestion
        if not said or seat == self.player or not (said.shown or said.afterwards):
            return self
        shown = said.shown if seat == said.refuter else None
        return replace(self, suggestion=replace(said, shown=shown, afterwards=None))
