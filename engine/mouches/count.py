"""The count: who was closest, where the flies go, and what the card does."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.mouches.cards import WHISTLES, Card
from engine.mouches.rounds import Called, Fist, Player, Round
from engine.mouches.state import HouseRules, State


def ranked(calls: Sequence[Called], total: int) -> tuple[int, ...]:
    """Seats, the closest call first. The sort is stable, so the earlier call wins a tie."""
    return tuple(call.seat for call in sorted(calls, key=lambda call: abs(call.total - total)))


def counted(state: State, whistled: bool) -> State:
    """Settles the round, but for a danger card, which has yet to be placed."""
    fists = tuple(fist for fist in state.fists if fist is not None)
    total = sum(fist.size for seat, fist in enumerate(fists) if seat not in state.sprayed)
    total -= whistled
    ranking = ranked(state.calls, total)

    reserve = state.reserve + sum(fist.flies for fist in fists)
    refills = _paid(refills_due(state.house, state.players, fists, ranking), reserve)
    reserve -= sum(refills)
    refunded = refunds_due(state.house, state.calls, total)[:reserve]
    reserve -= len(refunded)
    babies = _paid(babies_due(state.card, ranking), reserve)

    result = Round(
        number=state.turn,
        card=state.card,
        players=state.players,
        fists=fists,
        calls=state.calls,
        remarks=state.remarks,
        sprayed=state.sprayed,
        whistled=whistled,
        total=total,
        ranking=ranking,
        refills=refills,
        refunded=refunded,
        babies=babies,
    )
    return replace(
        state,
        players=tuple(_settled(result, seat) for seat in state.seats),
        reserve=reserve - sum(babies),
        rounds=(*state.rounds, result),
        fists=(None,) * len(fists),
        calls=(),
        remarks=(),
        sprayed=(),
        spray_declined=False,
    )


def refills_due(
    house: HouseRules, players: Sequence[Player], fists: Sequence[Fist], ranking: Sequence[int]
) -> dict[int, int]:
    if not house.refill:
        return {}
    return {seat: house.refill * (fists[seat].flies == players[seat].flies) for seat in ranking}


def refunds_due(house: HouseRules, calls: Sequence[Called], total: int) -> tuple[int, ...]:
    return tuple(call.seat for call in calls if house.refunds and call.total == total)


def babies_due(card: Card, ranking: Sequence[int]) -> dict[int, int]:
    if card is not Card.BABIES:
        return {}
    return {seat: len(ranking) - place for place, seat in enumerate(ranking)}


def shortfalls(house: HouseRules, past: Round) -> dict[int, int]:
    """The flies that seats earned in this round, and that the reserve did not have."""
    due = Counter(refunds_due(house, past.calls, past.total))
    due.update(refills_due(house, past.players, past.fists, past.ranking))
    due.update(babies_due(past.card, past.ranking))
    return {seat: short for seat in past.ranking if (short := due[seat] - past.gain(seat)) > 0}


def _paid(due: Mapping[int, int], reserve: int) -> tuple[int, ...]:
    """By seat, what each gets when the reserve pays them in the order given."""
    shares = [0] * len(due)
    for seat, flies in due.items():
        shares[seat] = min(flies, reserve)
        reserve -= shares[seat]
    return tuple(shares)


def _settled(result: Round, seat: int) -> Player:
    player, fist = result.players[seat], result.fists[seat]
    player = replace(player, flies=player.flies - fist.flies + result.gain(seat))
    if player.charges:
        player = replace(player, charges=player.charges - len(result.sprayed))
    if fist.mireille and result.mireille_fate == "whistled":
        player = replace(player, whistles=player.whistles - 1)
    elif fist.mireille and result.mireille_fate != "returned":
        player = replace(player, mireille=False, whistles=0)
    return _rewarded(player, result) if seat == result.winner else player


def _rewarded(winner: Player, result: Round) -> Player:
    match result.card:
        case Card.MIREILLE:
            return replace(winner, mireille=True, whistles=WHISTLES)
        case Card.SPRAY:
            return replace(winner, charges=len(result.players) - 1)
        case card:
            return winner if card.dangerous else replace(winner, points=winner.points + card.points)
