"""A computer's move, at each level."""

from engine.chance import Chance
from engine.cluedo.actions import Action, Show
from engine.cluedo.computers import expert, plain
from engine.cluedo.deduction.bounded import estimate
from engine.cluedo.deduction.position import position_of
from engine.cluedo.habits import discreet_show
from engine.cluedo.view import CluedoView
from engine.game import Mind


def think(view: CluedoView, mind: Mind, chance: Chance) -> Action:
    """The move of an awaited seat or, in flash, of any that is still in."""
    if mind == "expert":
        return expert.decide(view, chance).action
    if view.showable:
        return Show(chance.choice(view.showable)) if mind == "easy" else discreet_show(view)
    if mind == "easy":
        left = plain.unseen(view)
    else:
        left = plain.possible(view.edition.kinds, estimate(position_of(view)))
    if mind != "stand_in" and (accusation := plain.accusation(left)):
        return accusation
    return plain.investigate(view, left, chance)
