"""Why a move cannot be made. No reason depends on another seat's fist or hidden stock."""

from engine.game import Refusal
from engine.mouches.actions import Action, Bet, Call, Claim, Give, Pass, Spray, Talk, Taunt, Whistle
from engine.mouches.rounds import claims_among
from engine.mouches.state import OPEN_FISTS, Phase, State


def check(state: State, seat: int, action: Action) -> None:
    """Raises Refusal unless this seat may make this move now."""
    if state.phase is Phase.OVER:
        raise Refusal("game-over")
    match action:
        case Bet():
            _check_bet(state, seat, action)
        case Claim() | Taunt():
            if state.phase in OPEN_FISTS:
                raise Refusal("talk-too-late")
            if state.fists[seat] is None:
                raise Refusal("talk-too-early")
            _check_talk(state, seat, action)
        case Call(total):
            _check_call(state, seat, total)
        case Spray(targets):
            _check_spray(state, seat, targets)
        case Whistle():
            _check_whistle(state, seat)
        case Pass() if state.phase is Phase.CALL and state.players[seat].charges:
            if state.spray_declined:
                raise Refusal("already-passed")
        case Pass():
            if state.phase not in (Phase.SPRAY, Phase.WHISTLE) or seat not in state.awaited:
                raise Refusal("nothing-to-pass")
        case Give(target):
            _check_give(state, seat, target)


def _check_bet(state: State, seat: int, bet: Bet) -> None:
    player = state.players[seat]
    if state.phase is not Phase.BET:
        raise Refusal("bets-closed")
    if not state.is_asked_to_bet(seat):
        raise Refusal("nothing-to-bet")
    if not 0 <= bet.flies <= player.flies:
        raise Refusal("bet-out-of-range", most=player.flies)
    if bet.mireille and not player.mireille:
        raise Refusal("no-mireille")
    if bet.talk:
        _check_talk(state, seat, bet.talk)


def _check_talk(state: State, seat: int, talk: Talk) -> None:
    if any(remark.seat == seat for remark in state.remarks):
        raise Refusal("already-talked")
    most = state.highest_claim(seat)
    if isinstance(talk, Claim) and not 0 <= talk.flies <= most:
        raise Refusal("claim-out-of-range", most=most)
    if isinstance(talk, Taunt) and talk.target is not None:
        if talk.jibe != "bluff":
            raise Refusal("taunt-has-no-target")
        if talk.target not in claims_among(state.remarks):
            raise Refusal("nothing-to-challenge")


def _check_call(state: State, seat: int, total: int) -> None:
    if state.phase is Phase.BET:
        raise Refusal("calls-not-open")
    for call in state.rounds[-1].calls if state.phase is Phase.GIVE else state.calls:
        if call.seat == seat:
            raise Refusal("already-called", total=call.total)
    if seat not in state.awaited:
        raise Refusal("not-your-turn")
    if not 0 <= total <= state.highest_call:
        raise Refusal("call-out-of-range", most=state.highest_call)


def _check_spray(state: State, seat: int, targets: frozenset[int]) -> None:
    charges = state.players[seat].charges
    if not charges:
        raise Refusal("no-spray")
    if state.phase is not Phase.SPRAY:
        raise Refusal("not-time-to-spray")
    if not targets:
        raise Refusal("spray-nobody")
    if not targets.issubset(state.seats):
        raise Refusal("no-such-seat", seats=len(state.seats))
    if seat in targets:
        raise Refusal("spray-self")
    if len(targets) > charges:
        raise Refusal("too-few-charges", charges=charges)


def _check_whistle(state: State, seat: int) -> None:
    player = state.players[seat]
    if not player.mireille:
        raise Refusal("no-mireille")
    if not player.whistles:
        raise Refusal("no-whistle-left")
    if state.phase is not Phase.WHISTLE:
        raise Refusal("not-time-to-whistle")


def _check_give(state: State, seat: int, target: int) -> None:
    if state.phase is not Phase.GIVE or seat not in state.awaited:
        raise Refusal("nothing-to-give")
    if target not in state.seats:
        raise Refusal("no-such-seat", seats=len(state.seats))
    if target == seat:
        raise Refusal("give-self")
