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
    # None for those from whom the original rules keep it.
    cards: Trio | None
    right: bool


class Turn(Struct, frozen=True, array_like=True):
    """On a board, a player's turn. In flash, one answered suggestion or one accusation."""

    player: int
    dice: tuple[int, int] | None = None
    passage: bool = False
    # The room or square that the pawn went to, if it moved.
    to: str | None = None
    suggestion: Suggestion | None = None
    accusation: Accusation | None = None
    # The dice were rolled, but other pawns blocked every way out.
    shut_in: bool = False
    # In flash, the round in which it was made. 0 on a board.
    round: int = 0

    def seen_by(self, seat: int | None) -> "Turn":
        said = self.suggestion
        if not said or seat == self.player or not (said.shown or said.afterwards):
            return self
        shown = said.shown if seat == said.refuter else None
        return replace(self, suggestion=replace(said, shown=shown, afterwards=None))

    def unnamed_to(self, seat: int | None) -> "Turn":
        """Without the cards of another seat's wrong accusation."""
        if not self.accusation or self.accusation.right or seat == self.player:
            return self
        return replace(self, accusation=Accusation(None, right=False))

    def has_reached(self, seat: int | None, closed: int) -> bool:
        """Whether a seat knows of this, once so many rounds of flash have closed.

        A suggestion reaches its maker as its round closes, and everyone else a round later.
        """
        if not self.round or not self.suggestion:
            return True
        return self.round + (seat != self.player) <= closed


class Given(Struct, frozen=True):
    """All that a seat learns at first, in flash, when one of its cards is shown."""

    round: int
    to: int
    card: Card
