"""A turn in words, as far as the viewer may know it."""

from collections.abc import Callable
from functools import partial

from cogs.cluedo.vocabulary import (
    CluedoScene,
    brief_name,
    card_list,
    full_name,
    pawn,
    trio,
    whereabouts,
)
from engine.cluedo.cards import ROOMS, Trio
from engine.cluedo.history import Accusation, Turn


def story(scene: CluedoScene) -> list[str]:
    """The turn being played, a line for each thing that has happened in it."""
    words, turn = scene.words, scene.view.current
    name = scene.sitters[turn.player].name
    lines = []
    if turn.dice or turn.to:
        lines.append(f"{'🎲' if turn.dice else '👣'} {_journey(scene, turn)}")
    if said := turn.suggestion:
        lines.append(f"💬 {words('suggests', name=name, trio=trio(words, said.cards))}")
        lines.append(f"🔎 {_answers(scene, turn, partial(full_name, scene))}")
    if turn.accusation:
        lines.append(_verdict(scene, turn.player, turn.accusation))
    return lines


def record(scene: CluedoScene, number: int) -> str:
    """What stays in the channel of a turn that has ended."""
    words, turn = scene.words, scene.view.turns[number - 1]
    heading = f"{pawn(scene, turn.player)} **{words('turn-number', turn=number)}**"
    findings = _findings(scene, turn)
    return f"{heading} · {_journey(scene, turn)}" + (f"\n{findings}" if findings else "")


def clue(scene: CluedoScene, number: int, *, roomy: bool = False) -> str | None:
    """A turn's suggestion and accusation, as tersely as a list needs; None if it had neither."""
    words, turn = scene.words, scene.view.turns[number - 1]
    name = partial(brief_name, scene)

    def noted(key: str, cards: Trio) -> str:
        return words(key, name=name(turn.player), cards=card_list(words, cards))

    parts = []
    if said := turn.suggestion:
        answers = _answers(scene, turn, name)
        parts.append(noted("clue.suggestion", said.cards) + ("\n-# " if roomy else " ") + answers)
    if (accused := turn.accusation) and accused.cards:
        parts.append(noted("clue.right" if accused.right else "clue.wrong", accused.cards))
    elif accused:
        parts.append(words("accuses-in-secret", name=name(turn.player)))
    told = ("\n" if roomy else " ").join(parts)
    return f"`{number}` {pawn(scene, turn.player)} {told}" if parts else None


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
        answers = _answers(scene, turn, partial(full_name, scene))
        parts.append(f"💬 {question[0].upper()}{question[1:]} {answers}")
    if turn.accusation:
        parts.append(_verdict(scene, turn.player, turn.accusation))
    return " ".join(parts)


def _answers(scene: CluedoScene, turn: Turn, name: Callable[[int], str]) -> str:
    view, words, said = scene.view, scene.words, turn.suggestion
    if said is None or said.refuter is None:
        return words("unrefuted")
    refuter = name(said.refuter)
    if said.shown:
        answer = words("shows.seen", name=refuter, card=words(f"card-{said.shown}.the"))
    elif view.phase == "show" and turn is view.current:
        answer = words("shows.awaited", name=refuter)
    else:
        answer = words("shows.never" if view.outcome else "shows", name=refuter)
    if not said.passed:
        return answer
    names = words.join(map(name, said.passed))
    return f"{words('passes', names=names, count=len(said.passed))} {answer}"


def _verdict(scene: CluedoScene, seat: int, accusation: Accusation) -> str:
    words = scene.words
    if accusation.cards is None:
        return f"⚖️ {words('accuses-in-secret', name=scene.sitters[seat].name)}"
    accuses = words("accuses", name=scene.sitters[seat].name, trio=trio(words, accusation.cards))
    return f"⚖️ {accuses} {words('accuses.right' if accusation.right else 'accuses.wrong')}"
