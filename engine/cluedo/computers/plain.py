"""The easy and normal players: one way of playing, and two ways of crossing cards off."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.cluedo.actions import Accuse, Action, End, Move, Passage, Roll, Suggest
from engine.cluedo.cards import Card
from engine.cluedo.deduction.solver import Deduction
from engine.cluedo.view import CluedoView

# The suspects, the weapons and the rooms that are not crossed off.
Left = Sequence[Sequence[Card]]


def unseen(view: CluedoView) -> Left:
    """Crosses off its own cards and those shown to it, and trusts its own unrefuted suggestion."""
    dealt = {*view.hand, *view.face_up}
    seen = set(dealt)
    for by, suggestion in view.suggestions():
        if by != view.seat:
            continue
        if suggestion.shown:
            seen.add(suggestion.shown)
        elif suggestion.refuter is None and dealt.isdisjoint(suggestion.cards):
            return [[card] for card in suggestion.cards]
    return [[card for card in kind if card not in seen] for kind in view.edition.kinds]


def possible(kinds: Left, deduction: Deduction) -> Left:
    """Crosses off every card that cannot be in the envelope."""
    return [[card for card in kind if deduction.odds(card)] for kind in kinds]


def accusation(left: Left) -> Accuse | None:
    if any(len(kind) > 1 for kind in left):
        return None
    return Accuse(*(kind[0] for kind in left))


def investigate(view: CluedoView, left: Left, chance: Chance) -> Action:
    """Heads for the nearest room that is left, and suggests at random among what is left."""
    suspects, weapons, rooms = left
    if view.phase == "pick":
        return Suggest(chance.choice(suspects), chance.choice(weapons), room=chance.choice(rooms))
    here = view.place
    if view.phase == "end":
        return End()
    if view.phase == "suggest" or (view.may_suggest and here in rooms):
        return Suggest(chance.choice(suspects), chance.choice(weapons))

    # To suggest again in the only room left, it must first go to another.
    others = [room for room in rooms if room != here] or [
        room for room in view.edition.rooms if room != here
    ]
    if not view.mode.dice:
        return Move(chance.choice(others))
    if view.phase == "start":
        return Passage() if view.passages.get(here) in others else Roll()
    return Move(
        min(chance.shuffled(others), key=lambda room: view.edition.board.distance(here, room))
    )
