"""Hidden stocks, as someone with a good memory counts them from the fists that have opened."""

from msgspec.structs import replace

from engine.mouches.cards import STARTING_FLIES
from engine.mouches.rounds import Player
from engine.mouches.view import MouchesView


def with_stocks_counted(view: MouchesView) -> MouchesView:
    if not view.house.hidden_stocks:
        return view
    stocks = [STARTING_FLIES] * len(view.players)

    def counted(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            player if view.sees_stock(seat) else replace(player, flies=stocks[seat])
            for seat, player in enumerate(players)
        )

    rounds = []
    for past in view.rounds:
        rounds.append(replace(past, players=counted(past.players)))
        for seat, fist in enumerate(past.fists):
            stocks[seat] += past.gain(seat) - fist.flies
    return replace(view, players=counted(view.players), rounds=tuple(rounds))
