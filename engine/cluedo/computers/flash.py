"""A computer's move in flash: its accusation if it is ready to make one, and else its pick."""

from engine.chance import Chance
from engine.cluedo.actions import Action, Suggest
from engine.cluedo.computers import plain
from engine.cluedo.deduction.bounded import estimate
from engine.cluedo.deduction.position import position_of
from engine.cluedo.view import CluedoView
from engine.game import Mind


def play(view: CluedoView, mind: Mind, chance: Chance) -> Action:
    left = plain.unseen(view) if mind == "easy" else plain.possible(estimate(position_of(view)))
    if mind != "stand_in" and (accusation := plain.accusation(left)):
        return accusation
    suspect, weapon, room = (chance.choice(kind) for kind in left)
    return Suggest(suspect, weapon, room=room)
