"""A turn in words, as far as the viewer may know it."""

from cogs.cluedo.vocabulary import CluedoScene, pawn, trio, whereabouts
from engine.cluedo.cards import ROOMS
from engine.cluedo.history import Accusation, Suggestion, Turn


def story(scene: CluedoScene) -> list[str]:
    """The turn being played, a line for each thing that has happened in it."""
    words, turn = scene.words, scene.view.current
    name = scene.sitters[turn.player].name
    lines = []
    if turn.dice or turn.to:
        lines.append(f"{'🎲' if turn.dice else '👣'} {_journey(scene, turn)}")
    if said := turn.suggestion:
        lines.append(f"💬 {words('suggests', name=name, trio=trio(words, said.cards))}")
        lines.append(f"🔎 {_answers(scene, said, awaited=scene.view.phase == 'show')}")
    if turn.accusation:
        lines.append(_verdict(scene, turn.player, turn.accusation))
    return lines


def record(scene: CluedoScene, number: int) -> str:
    """What stays in the channel of a turn that has ended."""
    words, turn = scene.words, scene.view.turns[number - 1]
    heading = f"{pawn(scene, turn.player)} **{words('turn-number', turn=number)}**"
    findings = _findings(scene, turn)
    return f"{heading} · {_journey(scene, turn)}" + (f"\n{findings}" if findings else "")


def clue(scene: CluedoScene, number: int) -> str | None:
    """A turn's suggestion and accusation on one line; None if it had neither."""
    turn = scene.view.turns[number - 1]
    if not turn.suggestion and not turn.accusation:
        return None
    # An accusation names its author; a suggestion does not.
    name = f"{scene.sitters[turn.player].name} " if turn.suggestion else ""
    return f"`{number}` {pawn(scene, turn.player)} {name}{_findings(scene, turn)}"


def _journey(scene: CluedoScene, turn: Turn) -> str:
    words, name = scene.words, scene.sitters[turn.player].name
    if turn.dice:
        roll = words("rolls", name=name, one=turn.dice[0], other=turn.dice[1], sum=sum(turn.dice))
        if turn.to is None:
            return words("rolls.shut-in" if turn.shut_in else "rolls.only", roll=roll)
        if turn.to in ROOMS:
            return words("rolls.enters", roll=roll, room=words(f"card-{turn.to}.in"))
        return words("rolls.stops", roll=roll, where=whereabouts(words, turn.to))
    if turn.to is None:
        return words("stays", name=name)
    key = "takes-passage" if turn.passage else "goes"
    return words(key, name=name, room=words(f"card-{turn.to}.in"))


def _findings(scene: CluedoScene, turn: Turn) -> str:
    parts = []
    if said := turn.suggestion:
        question = scene.words("wonders", trio=trio(scene.words, said.cards))
        unfinished = turn is scene.view.current and scene.view.phase == "show"
        answers = _answers(scene, said, awaited=unfinished)
        parts.append(f"💬 {question[0].upper()}{question[1:]} {answers}")
    if turn.accusation:
        parts.append(_verdict(scene, turn.player, turn.accusation))
    return " ".join(parts)


def _answers(scene: CluedoScene, said: Suggestion, *, awaited: bool) -> str:
    words = scene.words
    if said.refuter is None:
        return words("unrefuted")
    name = scene.sitters[said.refuter].name
    if said.shown:
        answer = words("shows.seen", name=name, card=words(f"card-{said.shown}.the"))
    elif awaited:
        answer = words("shows.awaited", name=name)
    else:
        answer = words("shows.never" if scene.view.outcome else "shows", name=name)
    if not said.passed:
        return answer
    names = words.join(scene.sitters[seat].name for seat in said.passed)
    return f"{words('passes', names=names, count=len(said.passed))} {answer}"


def _verdict(scene: CluedoScene, seat: int, accusation: Accusation) -> str:
    words = scene.words
    accuses = words("accuses", name=scene.sitters[seat].name, trio=trio(words, accusation.cards))
    return f"⚖️ {accuses} {words('accuses.right' if accusation.right else 'accuses.wrong')}"
