"""Finished games, as the public sees them, for the review."""

from functools import cache

from msgspec.structs import replace

from engine.cluedo.deduction import solver
from engine.cluedo.deduction.position import Clue, Position
from engine.cluedo.game import GAME
from engine.cluedo.history import Accusation, Suggestion, Turn
from engine.game import Outcome
from tests.support.cluedo.positions import ENVELOPE, HANDS, position, random_game


def asks(player, *cards, accuses=None, hands=HANDS):
    """A turn with a suggestion, answered from these hands."""
    others = [(player + n) % len(hands) for n in range(1, len(hands))]
    refuter = next((seat for seat in others if set(cards) & set(hands[seat])), None)
    if refuter is None:
        said = Suggestion(cards, tuple(others), None)
    else:
        shown = next(card for card in cards if card in hands[refuter])
        said = Suggestion(cards, tuple(others[: others.index(refuter)]), refuter, shown)
    verdict = accuses and Accusation(accuses, accuses == ENVELOPE)
    return Turn(player, suggestion=said, accusation=verdict)


NOBODY_REFUTES = asks(0, *ENVELOPE)
# Seat 0 can tell the suspect from these, and only by working out the card shown in the second.
WORKED_OUT = (
    asks(0, "leblanc", "candlestick", "hall"),
    asks(1, "olive", "candlestick", "hall"),
    asks(0, "pervenche", "candlestick", "hall"),
)
RIGHT = Turn(0, accusation=Accusation(ENVELOPE, True))
WRONG = Turn(0, accusation=Accusation(("violet", "revolver", "hall"), False))


def ended(*turns, players=3):
    """The game of `position` with this history: won by a right accusation, or else stopped."""
    state = GAME.abandon(replace(position(players), turns=turns))
    if turns[-1].accusation and turns[-1].accusation.right:
        places = tuple(1 if seat == turns[-1].player else 2 for seat in range(players))
        state = replace(state, outcome=Outcome((turns[-1].player,), places))
    return GAME.view(state, None)


@cache
def random_ending(players, seed):
    *_, state = random_game(players, seed, mode="quick")
    return GAME.view(state, None)


def check_step_by_step(view, seat, card, steps):
    """Each step is true of the game, or follows from those before it and from nothing else."""
    told = []
    for step in steps:
        turn = view.turns[step.turn - 1]
        said = turn.suggestion
        match step.reason:
            case "held":
                assert set(step.cards) <= set(view.hands[seat])
                told += [Clue((own,), (), seat, own) for own in step.cards]
            case "face-up":
                assert set(step.cards) <= set(view.face_up)
            case "shown":
                assert (turn.player, said.refuter, said.shown) == (seat, *step.seats, *step.cards)
                told.append(Clue(step.cards, (), said.refuter, said.shown))
            case "passed":
                assert set(step.seats) <= set(said.passed)
                assert set(step.cards) <= set(said.cards)
                told.append(Clue(step.cards, step.seats))
            case "inferred":
                told.append(Clue(said.cards, (), said.refuter))
            case "full":
                assert set(step.cards) == set(view.hands[step.seats[0]])
            case "nobody":
                assert card not in view.hands[seat]
                told.append(Clue((card,), (seat,)))
        if step.reason not in ("held", "face-up", "shown", "passed"):
            known = solver.deduce(
                Position(hands=view.hand_sizes, face_up=view.face_up, suggestions=tuple(told))
            )
            assert {known.place(c) for c in step.cards} == set(step.seats or [solver.ENVELOPE])
    assert steps[-1].cards == (card,)
    assert not steps[-1].seats
