"""The coach's words: a hint, and a first game's tips."""

from cogs.mouches.vocabulary import MouchesScene
from engine.chance import Chance
from engine.mouches.actions import Action, Bet, Call, Give, Spray, Whistle
from engine.mouches.coach import advise
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView


def hint(scene: MouchesScene, chance: Chance) -> str:
    view, words = scene.view, scene.words
    advice = advise(view, chance)
    own = view.fist.size if view.fist else 0
    spent = advice.action.flies if isinstance(advice.action, Bet) else 0
    why = words(
        f"coach-why.{advice.why}",
        own=own,
        hidden=advice.hidden,
        total=own + advice.hidden,
        left=view.players[view.me].flies - spent,
        rounds=len(view.to_come),
        rules=view.rules,
        name="" if advice.rival is None else scene.sitters[advice.rival].listed,
    )
    return words("coach-hint", move=_move(scene, advice.action), why=why)


def tip(scene: MouchesScene) -> str:
    step = _step(scene.view)
    return scene.words(f"coach-tip.{step}") if step else ""


def _move(scene: MouchesScene, action: Action) -> str:
    words = scene.words
    match action:
        case Bet(flies, mireille):
            return words("coach-move.mireille" if mireille else "coach-move.bet", number=flies)
        case Call(total):
            return words("coach-move.call", number=total)
        case Spray(targets):
            names = words.join(scene.sitters[seat].listed for seat in sorted(targets))
            return words("coach-move.spray", name=names)
        case Give(target):
            return words("coach-move.give", name=scene.sitters[target].listed)
    return words("coach-move.whistle" if isinstance(action, Whistle) else "coach-move.pass")


def _step(view: MouchesView) -> str | None:
    """The step that the seat is at, if it has not met it before."""
    me, past = view.me, [it for it in view.rounds if it.number < view.turn]
    match view.phase:
        case Phase.BET if not past:
            return "bet"
        case Phase.BET if view.players[me].mireille:
            return None if any(it.players[me].mireille for it in past) else "mireille"
        case Phase.BET if len(past) == 1:
            return "swarm" if view.house.refill else "thrift"
        case Phase.CALL if len(past) < 2:
            return "listen" if past else "call"
        case Phase.SPRAY if not any(it.players[me].charges for it in past):
            return "spray"
        case Phase.WHISTLE if not any(it.mireille_bettor == me for it in past):
            return "whistle"
        case Phase.GIVE if not any(it.winner == me and it.card.dangerous for it in past):
            return "give"
    return None
