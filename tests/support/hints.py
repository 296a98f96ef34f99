"""Positions in which to ask for a hint."""

from engine.chance import Chance


def lot():
    return Chance(b"hints")


def positions(specimen, options, seed, mind):
    """Each state in which seat 0 is asked, in a game among three of this mind, or of none."""
    game, chance = specimen.game, lot().fork(seed)
    options = game.default_options | options
    state = game.start(options, [*game.variant(options).characters, "", "", ""][:3], chance)
    while not (public := game.view(state, None)).outcome and 0 in public.contenders:
        seat = public.awaited[0]
        if seat == 0:
            yield state
        view = game.view(state, seat)
        own = chance.fork(view.question, seat)
        action = game.think(view, mind, own) if mind else specimen.wander(view, own)
        state = game.apply(state, seat, action, chance)
