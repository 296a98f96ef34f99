"""All that there is to know of a game, and the rules that it plays by. Field names are stored."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from engine.game import Options, Outcome
from engine.mouches.cards import STARTING_FLIES, Card
from engine.mouches.rounds import Called, Fist, Player, Remark, Round

RulesName = Literal["standard", "swarm", "original"]


@dataclass(frozen=True)
class HouseRules:
    # Whether an exact call earns a fly back.
    refunds: bool = True
    # Whether each player alone sees how many flies they have left.
    hidden_stocks: bool = False
    # The flies that someone who has none left takes from the reserve.
    refill: int = 0

    def asks_to_bet(self, held: int) -> bool:
        """Where stocks are hidden, passing over someone would show that they have no flies."""
        return self.hidden_stocks or held > 0


HOUSE_RULES: dict[RulesName, HouseRules] = {
    "standard": HouseRules(),
    "swarm": HouseRules(refill=3),
    "original": HouseRules(refunds=False, hidden_stocks=True),
}


def rules_name(options: Options) -> RulesName:
    return next((name for name in HOUSE_RULES if name == options.get("rules")), "standard")


class Phase(StrEnum):
    BET = "bet"
    CALL = "call"
    SPRAY = "spray"
    WHISTLE = "whistle"
    GIVE = "give"
    OVER = "over"


OPEN_FISTS = (Phase.WHISTLE, Phase.GIVE, Phase.OVER)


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
    # The spray's owner has passed ahead of time. Secret, as it could sway the calls to come.
    spray_declined: bool = False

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
