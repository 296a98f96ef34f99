"""What a game's review says of it: scores, accuracy, the best lie and bluff, the deciding round."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.mouches.rounds import Round
from engine.mouches.view import MouchesView

# Being taken for one fly more or less is only the luck of the game.
_LEAST_SURPRISE = 2


@dataclass(frozen=True)
class Accuracy:
    seat: int
    # The distance from call to total, averaged over the rounds.
    mean_miss: float
    exact: int
    cards: int


@dataclass(frozen=True)
class Bluff:
    seat: int
    round: Round
    # "call": a call that the caller's own fist ruled out.
    # "fist": a round won with a fist far from what any rival's call left room for.
    # "lie": a false claim.
    kind: Literal["call", "fist", "lie"]
    # What the fist was passed off as.
    pretended: int

    @property
    def fist(self) -> int:
        return self.round.fists[self.seat].size

    @property
    def won(self) -> bool:
        return self.round.winner == self.seat


@dataclass(frozen=True)
class Lead:
    """Who ended with the most points, and the round since which just they have had them."""

    seats: tuple[int, ...]
    since: Round


def scores(view: MouchesView) -> list[list[int]]:
    """By seat: the points at the start, and after each round."""
    standings = [view.players_after(number) for number in range(len(view.rounds) + 1)]
    return [[player.points for player in seat] for seat in zip(*standings, strict=True)]


def accuracies(view: MouchesView) -> list[Accuracy]:
    """The most accurate caller first. Empty if no round was counted."""
    rounds = view.rounds
    every = [
        Accuracy(
            seat,
            mean_miss=sum(past.miss(seat) for past in rounds) / len(rounds),
            exact=sum(past.miss(seat) == 0 for past in rounds),
            cards=sum(past.winner == seat for past in rounds),
        )
        for seat in range(len(view.players) if rounds else 0)
    ]
    return sorted(every, key=lambda accuracy: (accuracy.mean_miss, -accuracy.exact))


def boldest_bluff(view: MouchesView) -> Bluff | None:
    """The furthest from the truth; then one that won its round; then the one for most points."""
    return max(
        (bluff for past in view.rounds for bluff in _bluffs(past)),
        key=lambda it: (abs(it.fist - it.pretended), it.won, abs(it.round.card.points)),
        default=None,
    )


def best_lie(view: MouchesView) -> Bluff | None:
    """One that won its round; then the furthest from the truth; then the one for most points."""
    return max(
        (
            Bluff(seat, past, "lie", past.claims[seat])
            for past in view.rounds
            for seat in past.liars
        ),
        key=lambda it: (it.won, abs(it.fist - it.pretended), abs(it.round.card.points)),
        default=None,
    )


def _bluffs(past: Round) -> Iterator[Bluff]:
    for call in past.calls:
        # Mireille may be whistled out, so calling without her is no lie.
        if call.total < past.fists[call.seat].flies:
            yield Bluff(call.seat, past, "call", pretended=call.total)

    winner, fist = past.winner, past.fists[past.winner].size
    other_fists = sum(each.size for each in past.fists) - fist
    # Of all that the rivals' calls allowed for, the nearest to the truth.
    rooms = [call.total - other_fists for call in past.calls if call.seat != winner]
    room = min(max(fist, min(rooms)), max(rooms))
    room = min(max(room, 0), past.players[winner].held)
    if abs(fist - room) >= _LEAST_SURPRISE and not past.sprayed:
        yield Bluff(winner, past, "fist", pretended=room)


def last_lead(view: MouchesView) -> Lead | None:
    """None if nobody has ever been ahead."""
    leaders = [
        tuple(seat for seat, own in enumerate(points) if own == max(points))
        for points in zip(*scores(view), strict=True)
    ]
    for index in reversed(range(len(view.rounds))):
        if leaders[index] != leaders[-1]:
            return Lead(leaders[-1], since=view.rounds[index])
    return None
