"""The coach's words: a hint, and a first game's tips."""

from cogs.cluedo.vocabulary import CluedoScene, card_labels, listed_name, trio
from engine.chance import Chance
from engine.cluedo.actions import Accuse, Action, Move, Passage, Roll, Show, Suggest
from engine.cluedo.coach import advise
from engine.cluedo.view import CluedoView


def hint(scene: CluedoScene, chance: Chance) -> str:
    view, words = scene.view, scene.words
    advice = advise(view, chance)
    odds, waiting = (min(max(round(100 * share), 1), 99) for share in advice.odds or (0, 0))
    why = words(
        f"coach-why.{advice.why}{'-odds' if advice.odds else ''}",
        name=listed_name(scene, view.current.player) if view.showable else "",
        blocked=words.join(words(f"card-{card}.the") for card in advice.blocked),
        unseen=words.join(words(f"card-{card}.the") for card in advice.unseen),
        odds=odds,
        waiting=waiting,
    )
    move = _move(scene, advice.action, arrives=advice.why != "closer")
    return words("coach-hint", move=move, why=why)


def _move(scene: CluedoScene, action: Action, *, arrives: bool) -> str:
    view, words = scene.view, scene.words
    match action:
        case Show(card):
            return words("coach-move.show", card=words(f"card-{card}.the"))
        case Accuse(suspect, weapon, room):
            return words("coach-move.accuse", trio=trio(words, (suspect, weapon, room)))
        case Suggest(suspect, weapon, room=named):
            cards = (suspect, weapon, named or view.place)
            return words("coach-move.suggest", trio=card_labels(words, cards))
        case Move(to):
            return words(
                "coach-move.go" if arrives else "coach-move.towards", room=words(f"card-{to}.the")
            )
        case Passage():
            return words("coach-move.passage", room=words(f"card-{view.passages[view.place]}.the"))
    return words("coach-move.roll" if isinstance(action, Roll) else "coach-move.end")


def flash_step(view: CluedoView) -> str | None:
    return {1: "pick", 2: "answer", 3: "clues", 4: "accuse"}.get(view.turn)


def board_step(view: CluedoView) -> str | None:
    """The step that the seat is at, if it has not met it before."""
    if view.showable:
        shown = (said for _, said in view.suggestions() if said.refuter == view.seat and said.shown)
        return None if any(shown) else "show"
    own = [turn for turn in view.turns[:-1] if turn.player == view.seat]
    asked = [turn.suggestion for turn in own if turn.suggestion]
    said = view.current.suggestion
    match view.phase:
        case "start" if len(own) < 3:
            return (view.mode.name, "notebook", "accuse")[len(own)]
        case "walk" if not any(turn.dice for turn in own):
            return "walk"
        case "suggest" if not asked:
            return "suggest"
        case "end" if said is None:
            return "corridor" if len(asked) == len(own) else None
        case "end" if said and all((it.refuter is None) != (said.refuter is None) for it in asked):
            return "unrefuted" if said.refuter is None else "shown"
    return None
