"""All that there is to know of a game. Field names are part of the stored format."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from engine.game import Outcome
from engine.mouches.actions import Claim, Talk
from engine.mouches.cards import STARTING_FLIES, Card
from engine.mouches.house_rules import HOUSE_RULES, HouseRules, RulesName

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


OPEN_FISTS = (Phase.WHISTLE, Phase.GIVE, Phase.OVER)


class Player(Struct, frozen=True, omit_defaults=True):
    """What a seat owns. What it has in its fist stays here until the count."""

    # Black flies: its stock.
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


class Remark(Struct, frozen=True):
    seat: int
    talk: Talk


class Round(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A round that has been counted. All of it is public, but for hidden stocks."""

    number: int
    card: Card
    # By seat, as the round began.
    players: tuple[Player, ...]
    fists: tuple[Fist, ...]
    # In the order that they were made.
    calls: tuple[Called, ...]
    remarks: tuple[Remark, ...] = ()
    sprayed: tuple[int, ...] = ()
    whistled: bool = False
    total: int
    # Seats, the closest call first.
    ranking: tuple[int, ...]
    # By seat, the flies taken for having none left. Empty if the rules give none.
    refills: tuple[int, ...] = ()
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

    @property
    def scorer(self) -> int | None:
        """Whose points the card changed."""
        return self.winner if self.card.points > 0 else self.victim

    @property
    def claims(self) -> dict[int, int]:
        return claims_among(self.remarks)

    @property
    def liars(self) -> tuple[int, ...]:
        """A claim is held against the fist as it opened, before any spray or whistle."""
        return tuple(seat for seat, said in self.claims.items() if said != self.fists[seat].size)

    def gain(self, seat: int) -> int:
        """The flies that this seat took from the reserve."""
        shares = (each[seat] for each in (self.refills, self.babies) if each)
        return (seat in self.refunded) + sum(shares)

    def call_of(self, seat: int) -> int:
        return next(call.total for call in self.calls if call.seat == seat)

    def miss(self, seat: int) -> int:
        """How far this seat's call was from the total."""
        return abs(self.call_of(seat) - self.total)


class State(Struct, frozen=True, kw_only=True):
    race: bool
    rules: RulesName = "standard"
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

    # The round being played. The count moves its fists, calls, talk and sprays into `rounds`.
    turn: int = 1
    phase: Phase = Phase.BET
    fists: tuple[Fist | None, ...]
    calls: tuple[Called, ...] = ()
    remarks: tuple[Remark, ...] = ()
    sprayed: tuple[int, ...] = ()

    @property
    def house(self) -> HouseRules:
        return HOUSE_RULES[self.rules]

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
        if self.house.hidden_stocks:
            # Every fly of the game, and Mireille.
            return STARTING_FLIES * len(self.players) + 1
        return sum(player.held for player in self.players)

    def highest_claim(self, seat: int) -> int:
        """The most that this seat could be holding, for all that the table can see."""
        if self.house.hidden_stocks:
            # Its first flies, the largest share of Baby Flies, and Mireille.
            return STARTING_FLIES + len(self.players) + 1
        return self.players[seat].held

    def is_asked_to_bet(self, seat: int) -> bool:
        return self.house.asks_to_bet(self.players[seat].held)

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


def claims_among(remarks: tuple[Remark, ...]) -> dict[int, int]:
    """What each seat that made a claim said that it holds."""
    return {each.seat: each.talk.flies for each in remarks if isinstance(each.talk, Claim)}
