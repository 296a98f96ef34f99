"""The totals that a round is likely to come to, from what everyone knows as it begins."""

from engine.mouches.computers.betting_styles import appeal
from engine.mouches.view import MouchesView


def likely_totals(view: MouchesView, count: int) -> range:
    """So many totals in a row, around fists that hold half of what the card invites."""
    wanted = appeal(view.card)
    if view.house.hidden_stocks:
        # Flies never come back, so they are taken to be spread over the game.
        expected = len(view.players) * wanted / 2 * (len(view.to_come) + 1) / view.last_turn
    else:
        expected = sum(min(wanted, player.held) for player in view.players) / 2
    first = max(min(round(expected) - count // 2, view.highest_call + 1 - count), 0)
    return range(first, min(first + count, view.highest_call + 1))
