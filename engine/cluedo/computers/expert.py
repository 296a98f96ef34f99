"""The expert."""

from engine.cluedo.actions import Accuse, End, Suggest
from engine.cluedo.cards import KINDS, ROOMS
from engine.cluedo.computers.questions import best_questions
from engine.cluedo.computers.reading import hunches
from engine.cluedo.computers.route import route
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import deduce, solutions
from engine.cluedo.habits import discreet_show

GAMBLE = 0.8


def gamble(view, position, weights):
    open_ = solutions(position, weights)
    best = max(open_, key=open_.get)
    if open_[best] / sum(open_.values()) >= GAMBLE:
        return Accuse(*best)


def play(view, chance):
    if view.showable:
        return discreet_show(view)
    position, weights = position_of(view), hunches(view)
    if view.phase == "end":
        return gamble(view, position, weights) or End()
    belief = deduce(position, weights)
    sure = [c for kind in KINDS for c in kind if belief.place(c) == -1]
    if len(sure) == 3:
        return Accuse(*sure)
    best = best_questions(view, belief, [view.place] if view.phase == "suggest" else ROOMS, chance)
    if view.phase != "suggest" and (move := route(view, {r: b[0] for r, b in best.items()})):
        return move
    return Suggest(*best[view.place][1:])
