"""What the rounds already counted say of how each seat bets, calls and talks, by Bayes' rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul

from engine.mouches.cards import Card
from engine.mouches.computers import betting_styles, calling_styles
from engine.mouches.computers.betting_styles import Odds
from engine.mouches.computers.calling_styles import Floor
from engine.mouches.rounds import Player, Round


@dataclass
class Habits:
    """A seat's blend of styles: each one's weight, in no particular unit."""

    betting: Sequence[float] = betting_styles.COMMONNESS
    calling: Sequence[float] = calling_styles.COMMONNESS
    last_call: int | None = None
    # A stranger is taken to have made one claim of each kind.
    true_claims: int = 1
    claims: int = 2


def learn(seats: int, rounds: Sequence[Round]) -> list[Habits]:
    table = [Habits() for _ in range(seats)]
    for past in rounds:
        floor = floor_of(past.players, fist_odds(table, past.players, past.card, past.claims))
        highest = sum(floor.held)
        for call in past.calls:
            habits, fist = table[call.seat], past.fists[call.seat].size
            aims = floor.aims(call.seat, habits.last_call)
            calling = calling_styles.likelihoods(aims, fist, call.total, highest)
            betting = betting_styles.likelihoods(floor.held[call.seat], past.card)[fist]
            habits.calling = list(map(mul, habits.calling, calling))
            habits.betting = list(map(mul, habits.betting, betting))
            habits.last_call = call.total
            floor.hear(call)
        for seat in past.claims:
            table[seat].claims += 1
            table[seat].true_claims += seat not in past.liars
    return table


def fist_odds(
    table: Sequence[Habits], players: Sequence[Player], card: Card, claims: Mapping[int, int]
) -> list[Odds]:
    return [
        given_claim(
            betting_styles.fist_odds(habits.betting, player.held, card),
            claims.get(seat),
            habits.true_claims / habits.claims,
        )
        for seat, (habits, player) in enumerate(zip(table, players, strict=True))
    ]


def floor_of(players: Sequence[Player], fists: Sequence[Odds]) -> Floor:
    usual = [sum(map(mul, odds, range(len(odds)))) for odds in fists]
    return Floor([player.held for player in players], usual)


def given_claim(fists: Odds, claim: int | None, honesty: float) -> Odds:
    """Bayes' rule, for someone whose claims are true this often, and otherwise anything."""
    if claim is None or claim >= len(fists) or len(fists) == 1:
        return fists
    lie = (1 - honesty) / (len(fists) - 1)
    weights = [odds * (honesty if size == claim else lie) for size, odds in enumerate(fists)]
    return tuple(weight / sum(weights) for weight in weights)
