"""Positions with a history, and what computers make of them."""

from msgspec.structs import replace

from engine.cluedo.game import GAME
from engine.cluedo.history import Suggestion, Turn
from tests.support.cluedo.positions import CHANCE, HANDS, awaited, position


def moves(state, mind, tries=12):
    """The moves that the awaited seat makes, over several chances."""
    view = GAME.view(state, awaited(state))
    return {GAME.think(view, mind, CHANCE.fork(n)) for n in range(tries)}


def asked(by, cards, shown=None):
    """A turn of a suggestion, answered truthfully from HANDS."""
    order = [(by + 1) % 3, (by + 2) % 3]
    refuter = next((seat for seat in order if set(cards) & set(HANDS[seat])), None)
    if refuter is None:
        return Turn(by, suggestion=Suggestion(cards, tuple(order), None))
    shown = shown or next(card for card in cards if card in HANDS[refuter])
    passed = tuple(order[: order.index(refuter)])
    return Turn(by, suggestion=Suggestion(cards, passed, refuter, shown))


def after(*turns, phase=None, **setup):
    """Seat 0 is to play, after these turns."""
    state = position(**{"mode": "quick", **setup})
    return replace(state, turns=(*turns, *state.turns), phase=phase or state.phase)


def sightings(*unseen):
    """Turns in which seat 0 is shown every card of the other hands but these."""
    cards = [card for card in HANDS[1] + HANDS[2] if card not in unseen]
    return [asked(0, (card, "candlestick", "rose"), card) for card in cards]
