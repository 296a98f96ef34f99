"""The expert's move for a person's seat, with a reason that can be put into a sentence."""

from typing import Literal, NamedTuple

from engine.chance import Chance
from engine.cluedo.actions import Action, Move, Passage, Roll, Suggest
from engine.cluedo.cards import Card
from engine.cluedo.computers import reasons
from engine.cluedo.computers.expert import decide
from engine.cluedo.notebook import sightings
from engine.cluedo.view import CluedoView

Why = Literal[
    "only-card", "shown-before", "none-shown",
    "certain", "gamble", "wait",
    "all-unseen", "narrowed", "some-unseen", "all-seen",
    "room-unseen", "room-blocked", "room-seen", "closer",
    "only-dice", "explore",
    "tangled", "unhurried",
]  # fmt: skip


class Advice(NamedTuple):
    action: Action
    why: Why
    # Of a suggestion: the cards that no rival can hold, and those that the seat has never seen.
    blocked: tuple[Card, ...] = ()
    unseen: tuple[Card, ...] = ()
    # The odds of its best guess, and its chance of winning if it waits. Only where notes deduce.
    odds: tuple[float, float] | None = None


def advise(view: CluedoView, chance: Chance) -> Advice:
    """For a seat that is awaited. Where it can, the reason rests on what that seat saw."""
    action, reason = decide(view, chance)
    match reason:
        case reasons.Seen() | reasons.Unseen() if len(view.showable) == 1:
            return Advice(action, "only-card")
        case reasons.Seen():
            return Advice(action, "shown-before")
        case reasons.Unseen():
            return Advice(action, "none-shown")
        case reasons.Certain():
            return Advice(action, "certain")
        case reasons.Gamble() | reasons.Wait():
            odds = (reason.odds, reason.waiting) if view.deduces else None
            return Advice(
                action, "wait" if isinstance(reason, reasons.Wait) else "gamble", odds=odds
            )
        case reasons.Ask() if isinstance(action, Suggest):
            return _question(view, action)
        case reasons.Ask():
            return _journey(view, action, reason.cards[2])
    if isinstance(action, Roll) and not view.may_suggest and view.place not in view.passages:
        return Advice(action, "only-dice")
    if isinstance(reason, reasons.Explore):
        return Advice(action, "explore")
    return Advice(action, "tangled" if isinstance(reason, reasons.Tangled) else "unhurried")


def _question(view: CluedoView, action: Suggest) -> Advice:
    cards = (action.suspect, action.weapon, action.room or view.place)
    blocked = tuple(card for card in cards if _is_blocked(view, card))
    unseen = tuple(card for card in cards if card not in (*blocked, *sightings(view)))
    why: Why = "some-unseen" if unseen else "all-seen"
    if unseen and len(blocked) + len(unseen) == len(cards):
        why = "narrowed" if blocked else "all-unseen"
    return Advice(action, why, blocked, unseen)


def _journey(view: CluedoView, action: Action, room: Card) -> Advice:
    if not isinstance(action, Passage) and (dice := view.current.dice):
        others = (other for other in view.edition.rooms if other != view.place)
        walks = {
            to: view.edition.board.towards(view.place, sum(dice), view.occupied, to)
            for to in others
        }
        end = walks[room].path[-1]
        if end not in view.edition.rooms:
            # Of the rooms that lead to that square, the nearest is the likeliest to have a button.
            alike = (to for to, walk in walks.items() if walk.path == walks[room].path)
            return Advice(Move(min(alike, key=lambda to: walks[to].left)), "closer")
        # The walk may end in another room than the one that it was aimed at.
        action, room = Move(end), end
    if _is_blocked(view, room):
        return Advice(action, "room-blocked")
    return Advice(action, "room-seen" if room in sightings(view) else "room-unseen")


def _is_blocked(view: CluedoView, card: Card) -> bool:
    return card in view.hand or card in view.face_up
