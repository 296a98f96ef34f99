"""The expert: it reads its rivals, asks what will teach it most, and gives little away."""

from msgspec.structs import replace

from benchmarks.rivals.first_expert.gamble import gamble
from benchmarks.rivals.first_expert.questions import best_questions, entropy
from benchmarks.rivals.first_expert.reading import hunches
from benchmarks.rivals.first_expert.route import route
from engine.chance import Chance
from engine.cluedo.actions import Action, End, Show
from engine.cluedo.cards import CARDS, ROOMS, Card
from engine.cluedo.computers import plain
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import deduce, solutions
from engine.cluedo.view import CluedoView


def play(view: CluedoView, chance: Chance) -> Action:
    if view.showable:
        return _least_telling(view, chance)
    position = position_of(view)
    known = deduce(position)
    if accusation := plain.accusation(plain.possible(known)):
        return accusation
    weights = hunches(view, known)
    if view.phase == "end":
        return gamble(view, solutions(position, weights)) or End()

    belief = deduce(position, weights)
    arrived = view.phase == "suggest"
    questions = best_questions(view, belief, [view.place] if arrived else ROOMS, chance)
    move = None if arrived else route(view, {room: it.bits for room, it in questions.items()})
    return move or questions[view.place].suggestion


def _least_telling(view: CluedoView, chance: Chance) -> Show:
    """A card that the suggester has seen, or else the one that leaves it most in doubt."""
    suggester = view.current.player
    seen = view.shown_to(suggester)
    cards = chance.shuffled([card for card in view.showable if card in seen] or view.showable)
    if len(cards) == 1:
        return Show(cards[0])
    theirs = position_of(view, suggester)
    *earlier, latest = theirs.suggestions

    def doubt(card: Card) -> float:
        after = deduce(replace(theirs, suggestions=(*earlier, replace(latest, shown=card))))
        return sum(entropy(after.odds(other)) for other in CARDS)

    return Show(max(cards, key=doubt))
