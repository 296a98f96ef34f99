"""The count: who was closest, where the flies go, and what the card does."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.mouches.cards import WHISTLES, Card
from engine.mouches.state import Called, Player, Round, State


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
    refunded = tuple(call.seat for call in state.calls if call.total == total)[:reserve]
    reserve -= len(refunded)
    babies = _brood(ranking, reserve) if state.card is Card.BABIES else ()

    result = Round(
        number=state.turn,
        card=state.card,
        players=state.players,
        fists=fists,
        calls=state.calls,
        sprayed=state.sprayed,
        whistled=whistled,
        total=total,
        ranking=ranking,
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
        sprayed=(),
    )


def _brood(ranking: Sequence[int], reserve: int) -> tuple[int, ...]:
    shares = [0] * len(ranking)
    for place, seat in enumerate(ranking):
        shares[seat] = min(len(ranking) - place, reserve)
        reserve -= shares[seat]
    return tuple(shares)


def _settled(result: Round, seat: int) -> Player:
    player, fist = result.players[seat], result.fists[seat]
    gained = (seat in result.refunded) + (result.babies[seat] if result.babies else 0)
    player = replace(player, flies=player.flies - fist.flies + gained)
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
