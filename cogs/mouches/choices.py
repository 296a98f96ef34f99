"""The control for each move, written `verb:argument:argument`, and the move that it stands for."""

from typing import get_args

from cogs.table.presenter import Picks
from cogs.ui.screen import BadControl, Control, Kind, number, one_of
from cogs.ui.text import seat_number
from engine.game import Refusal
from engine.mouches.actions import (
    Action,
    Bet,
    Call,
    Claim,
    Give,
    Jibe,
    Pass,
    Spray,
    Talk,
    Taunt,
    Whistle,
)
from engine.mouches.rounds import claims_among
from engine.mouches.view import MouchesView

WHISTLE = Control(Kind.MOVE, "whistle")
PASS = Control(Kind.MOVE, "pass")
# Without a seat of their own, these two take the seat numbers that were picked or typed.
SPRAY = Control(Kind.MOVE, "spray")
GIVE = Control(Kind.MOVE, "give")
TALK = Control(Kind.PAGE, "talk", lasting=True)
LAST_COUNT = Control(Kind.PAGE, "count", lasting=True)

_TAUNTS = {jibe: Taunt(jibe) for jibe in get_args(Jibe)}


def bet(flies: int, mireille: bool) -> Control:
    return Control.of(Kind.MOVE, "bet", flies, *(["mireille"] if mireille else []))


def switch(mireille: bool) -> Control:
    return Control.of(Kind.PAGE, "mireille", "in" if mireille else "out")


def call(total: int) -> Control:
    return Control.of(Kind.MOVE, "call", total)


def aimed(control: Control, seat: int) -> Control:
    return Control.of(control.kind, control.choice, seat + 1)


def talk(turn: int) -> Control:
    """Talk outlives the question on which it was offered, but not the round."""
    return Control.of(Kind.MOVE, "talk", turn, lasting=True)


def say(said: Talk) -> Control:
    if isinstance(said, Claim):
        return Control.of(Kind.MOVE, "claim", said.flies)
    taunt = Control.of(Kind.MOVE, "taunt", said.jibe)
    return taunt if said.target is None else aimed(taunt, said.target)


def action(view: MouchesView, choice: str, picks: Picks) -> Action:
    match choice.split(":"), picks.get("picked", ()):
        case ["bet", flies], _:
            return Bet(number(flies))
        case ["bet", flies, "mireille"], _:
            return Bet(number(flies), mireille=True)
        case ["call", total], _:
            return Call(number(total))
        case ["whistle"], _:
            return Whistle()
        case ["pass"], _:
            return Pass()
        case (["spray"], targets) | (["spray", *targets], _):
            return Spray(frozenset(_seat(view, target) for target in targets))
        case (["give"], [target]) | (["give", target], _):
            return Give(_seat(view, target))
        case ["taunt", jibe], [target]:
            return _talk(view, f"taunt:{jibe}:{target}")
        case ["talk", turn], [picked]:
            if number(turn) != view.turn:
                raise Refusal("talk-too-late")
            return _talk(view, picked)
    return _talk(view, choice)


def _talk(view: MouchesView, choice: str) -> Talk:
    match choice.split(":"):
        case ["claim", flies]:
            return Claim(number(flies))
        case ["taunt", "bluff"]:
            # With no name, it challenges the latest claim.
            return Taunt("bluff", next(reversed(claims_among(view.remarks)), None))
        case ["taunt", jibe]:
            return one_of(_TAUNTS, jibe)
        case ["taunt", jibe, target]:
            return Taunt(one_of(_TAUNTS, jibe).jibe, _seat(view, target))
    raise BadControl


def _seat(view: MouchesView, text: str) -> int:
    typed = seat_number(text)
    if typed is None:
        raise Refusal("no-such-seat", seats=len(view.players))
    return typed - 1
