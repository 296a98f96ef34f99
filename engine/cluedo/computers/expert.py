"""The expert: whatever it has to choose, it takes the best chance of winning first."""

from functools import cached_property, lru_cache

import numpy as np

from engine.chance import Chance
from engine.cluedo.actions import Accuse, End, Move, Passage, Show, Suggest
from engine.cluedo.cards import Card
from engine.cluedo.computers import plain, reasons
from engine.cluedo.computers.evidence import Evidence, evidence_of
from engine.cluedo.computers.outlook import best_guess, by_waiting
from engine.cluedo.computers.questions import Question, best_questions
from engine.cluedo.computers.reading import believe
from engine.cluedo.computers.reasons import Decision
from engine.cluedo.computers.route import route
from engine.cluedo.deduction.bounded import estimate
from engine.cluedo.habits import discreet_card
from engine.cluedo.view import CluedoView


class _Study:
    """All that follows from the evidence, worked out as it is needed."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.belief = believe(evidence) if evidence.rivals else None

    @cached_property
    def left(self) -> plain.Left:
        return plain.possible(self.evidence.deck.kinds, estimate(self.evidence.position))

    @cached_property
    def certain(self) -> Accuse | None:
        # Two sampled envelopes are proof enough of doubt, and spare the count.
        if self.belief and np.ptp(self.belief.hands[-1]):
            return None
        return plain.accusation(self.left)

    @cached_property
    def waiting(self) -> float:
        assert self.belief
        return by_waiting(self.evidence.mode, self.belief)

    @cached_property
    def questions(self) -> dict[Card, Question]:
        assert self.belief
        return best_questions(self.evidence, self.belief)


# Rolling, walking and suggesting are three moves on the same evidence.
_study = lru_cache(maxsize=8)(_Study)


def decide(view: CluedoView, chance: Chance) -> Decision:
    """The move of an awaited seat or, in flash, of any that is still in, and the reason for it."""
    if view.showable:
        return _show(view, chance)
    study = _study(evidence_of(view))
    if study.certain:
        return Decision(study.certain, reasons.Certain())
    if study.belief is None:
        reason = reasons.Tangled() if study.evidence.rivals else reasons.Unhurried()
        return Decision(plain.investigate(view, study.left, chance), reason)

    if view.phase in ("end", "pick"):
        guess, odds = best_guess(study.belief)
        if odds > study.waiting:
            return Decision(Accuse(*guess), reasons.Gamble(odds, study.waiting))
        if view.phase == "end":
            return Decision(End(), reasons.Wait(guess, odds, study.waiting))
    return _investigate(view, study)


def _investigate(view: CluedoView, study: _Study) -> Decision:
    questions = study.questions

    def ask(room: Card) -> reasons.Ask:
        cards, _, unrefuted = questions[room]
        return reasons.Ask(cards, tuple(card for card in cards if card in view.hand), unrefuted)

    if view.phase == "pick":
        reason = ask(max(questions, key=lambda room: questions[room].chance))
        suspect, weapon, room = reason.cards
        return Decision(Suggest(suspect, weapon, room=room), reason)
    # A room is worth what its question adds to the chance of winning, and never less than nothing.
    gains = {room: it.chance - study.waiting for room, it in questions.items()}
    least = min(0.0, *gains.values())
    worth = {room: gain - least for room, gain in gains.items()}
    match move := None if view.phase == "suggest" else route(view, worth):
        case None:
            suspect, weapon, _ = questions[view.place].cards
            return Decision(Suggest(suspect, weapon), ask(view.place))
        case Move(to):
            return Decision(move, ask(to))
        case Passage():
            return Decision(move, ask(view.passages[view.place]))
        case _:
            return Decision(move, reasons.Explore())


def _show(view: CluedoView, chance: Chance) -> Decision:
    """At random among the unseen: always to show the first would betray what it lacks."""
    seen = view.shown_to(view.current.player)
    card = discreet_card(chance.shuffled(view.showable), seen)
    return Decision(Show(card), reasons.Seen() if card in seen else reasons.Unseen())
