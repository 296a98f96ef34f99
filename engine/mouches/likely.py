"""The totals that a round is likely to come to, from what everyone knows as it begins."""

from collections.abc import Sequence

from engine.mouches.cards import Card
from engine.mouches.computers.betting_styles import appeal
from engine.mouches.rounds import Player
from engine.mouches.view import MouchesView

# The flies' worth of evidence that it takes to move halfway from the usual to this table's ways.
_PATIENCE = 8


def likely_totals(view: MouchesView, count: int) -> range:
    """So many totals in a row, around what such a card draws from this table."""
    bet = sum(past.total for past in view.rounds)
    foreseen = sum(_usual(view, past.card, past.players, past.number) for past in view.rounds)
    boldness = (bet + _PATIENCE) / (foreseen + _PATIENCE)
    expected = boldness * _usual(view, view.card, view.players, view.turn)
    # Low totals are the commoner, so the range leans towards them.
    first = max(min(int(expected) - count // 2 - 1, view.highest_call + 1 - count), 0)
    return range(first, min(first + count, view.highest_call + 1))


def _usual(view: MouchesView, card: Card, players: Sequence[Player], turn: int) -> float:
    """The total of fists that hold half of what the card invites."""
    if view.house.hidden_stocks:
        # Flies never come back, so they are taken to dwindle evenly.
        return len(players) * appeal(card) / 2 * (view.last_turn + 1 - turn) / view.last_turn
    return sum(min(appeal(card), player.held) for player in players) / 2
