"""All that there is to know of a game. Field names are part of the stored format."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from engine.game import Outcome
from engine.mouches.cards import Card

# What became of Mireille once bet: whistled back, home with the winner, lost with the round, or
# sprayed. The last two are for good.
Fate = Literal["whistled", "returned", "lost", "sprayed"]


class Phase(StrEnum):
    BET = "bet"
    CALL = "call"
    SPRAY = "spray"
    WHISTLE = "whistle"
    GIVE = "give"
    OVER = "over"


class Player(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of a seat. What it has in its fist stays here until the count."""

    # Black flies.
    flies: int
    points: int = 0
    mireille: bool = False
    whistles: int = 0
    charges: int = 0

    @property
    def held(self) -> int:
        return self.flies + self.mireille

    @property
    def standing(self) -> tuple[int, int]:
        """What the game is won by: points, then flies."""
        return self.points, self.held


class Fist(Struct, frozen=True, omit_defaults=True):
    flies: int
    mireille: bool = False

    @property
    def size(self) -> int:
        return self.flies + self.mireille


class Called(Struct, frozen=True):
    seat: int
    total: int


class Round(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A round that has been counted. All of it is public."""

    number: int
    card: Card
    # By seat, as the round began.
    players: tuple[Player, ...]
    fists: tuple[Fist, ...]
    # In the order that they were made.
    calls: tuple[Called, ...]
    sprayed: tuple[int, ...] = ()
    whistled: bool = False
    total: int
    # Seats, the closest call first.
    ranking: tuple[int, ...]
    # The exact callers who took a fly back.
    refunded: tuple[int, ...] = ()
    # By seat, the flies handed out by Baby Flies. Empty for any other card.
    babies: tuple[int, ...] = ()
    # Who was given the danger card, once that is decided.
    victim: int | None = None

    @property
    def winner(self) -> int:
        return self.ranking[0]

    @property
    def tie_broken(self) -> bool:
        """Whether the winner won only by calling earlier."""
        return self.miss(self.ranking[0]) == self.miss(self.ranking[1])

    @property
    def mireille_bettor(self) -> int | None:
        return next((seat for seat, fist in enumerate(self.fists) if fist.mireille), None)

    @property
    def mireille_fate(self) -> Fate | None:
        """None if she was not bet."""
        owner = self.mireille_bettor
        if owner is None:
            return None
        if owner in self.sprayed:
            return "sprayed"
        if self.whistled:
            return "whistled"
        return "returned" if owner == self.winner else "lost"

    def call_of(self, seat: int) -> int:
        return next(call.total for call in self.calls if call.seat == seat)

    def miss(self, seat: int) -> int:
        """How far this seat's call was from the total."""
        return abs(self.call_of(seat) - self.total)


class State(Struct, frozen=True, kw_only=True):
    race: bool
    # Secret beyond the card of this turn.
    deck: tuple[Card, ...]
    # Who called first in the first round.
    opener: int
    players: tuple[Player, ...]
    reserve: int = 0
    rounds: tuple[Round, ...] = ()
    # By seat, how many bets it has placed or changed. Secret, as it would show a change of mind.
    bets_made: tuple[int, ...]
    outcome: Outcome | None = None

    # The round being played. The count moves its fists, calls and sprays into `rounds`.
    turn: int = 1
    phase: Phase = Phase.BET
    fists: tuple[Fist | None, ...]
    calls: tuple[Called, ...] = ()
    sprayed: tuple[int, ...] = ()

    @property
    def card(self) -> Card:
        return self.deck[self.turn - 1]

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def call_order(self) -> tuple[int, ...]:
        """The order of this round's calls, when they are made in turns."""
        first = self.opener + self.turn - 1
        return tuple((first + step) % len(self.players) for step in self.seats)

    @property
    def highest_call(self) -> int:
        return sum(player.held for player in self.players)

    @property
    def awaited(self) -> tuple[int, ...]:
        match self.phase:
            case Phase.BET:
                return tuple(seat for seat in self.seats if self.fists[seat] is None)
            case Phase.CALL if self.race:
                called = {call.seat for call in self.calls}
                return tuple(seat for seat in self.seats if seat not in called)
            case Phase.CALL:
                return (self.call_order[len(self.calls)],)
            case Phase.SPRAY:
                return tuple(seat for seat in self.seats if self.players[seat].charges)
            case Phase.WHISTLE:
                return tuple(seat for seat in self.seats if self.players[seat].mireille)
            case Phase.GIVE:
                return (self.rounds[-1].winner,)
            case Phase.OVER:
                return ()
