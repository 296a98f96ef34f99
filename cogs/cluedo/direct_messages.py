"""What a seat's DMs say: its secrets, in the order of the view's `news`, and its question."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.cluedo.illustrations import open_envelope
from cogs.cluedo.pictures.spreads import hand_picture
from cogs.cluedo.vocabulary import CluedoScene, card_list, listed_name, trio
from cogs.table.presenter import Secret
from cogs.table.screens.context import verb
from cogs.ui.screen import Button
from engine.cluedo.history import Suggestion


def board_secrets(scene: CluedoScene) -> Iterator[Secret]:
    view, words = scene.view, scene.words
    yield _deal(
        scene, words("dm.character", character=words(f"card-{view.characters[view.seat or 0]}.the"))
    )
    for number, turn in view.numbered():
        said = turn.suggestion
        if said and said.refuter == view.seat and said.shown:
            yield _shown_from_hand(scene, number, turn.player, said.shown)
        elif said and said.refuter == view.seat:
            name, cards = listed_name(scene, turn.player), trio(words, said.cards)
            yield Secret(number, words("suggests", name=name, trio=cards))
        elif said and said.shown and turn.player == view.seat:
            yield Secret(number, _answer(scene, said))
        if turn.player == view.seat and turn.accusation and not turn.accusation.right:
            yield _envelope(scene, number)


def flash_secrets(scene: CluedoScene) -> Iterator[Secret]:
    """One for each closed round; once the seat is out, only for those in which it showed."""
    view, out = scene.view, False
    yield _deal(scene, "")
    shown = [(it.round, it.to, it.card) for it in view.given] + [
        (turn.round, turn.player, said.shown)
        for turn in view.turns
        if (said := turn.suggestion) and said.shown and said.refuter == view.seat
    ]
    for number in range(1, view.turn + 1):
        own = [turn for turn in view.turns if (turn.round, turn.player) == (number, view.seat)]
        if any(turn.accusation and not turn.accusation.right for turn in own):
            out = True
            yield _envelope(scene, number)
        lines = [_answer(scene, turn.suggestion) for turn in own if turn.suggestion]
        lines += [_you_showed(scene, to, card) for at, to, card in shown if at == number]
        if number < view.turn and (lines or not out):
            yield Secret(number, " ".join(lines) or scene.words("dm.sat-out"))


def board_question(scene: CluedoScene) -> str:
    view, words = scene.view, scene.words
    if view.showable:
        return words("dm.show", name=scene.sitters[view.current.player].plain)
    return words("dm.end" if view.phase == "end" else "dm.turn")


def flash_question(scene: CluedoScene) -> str:
    return scene.words("dm.pick")


def _deal(scene: CluedoScene, who: str) -> Secret:
    words, hand = scene.words, scene.view.hand
    text = f"{who} {words('dm.deal')}\n{words('your-cards')} {card_list(words, hand)}"
    return Secret(1, text.lstrip(), hand_picture(words, hand))


def _shown_from_hand(scene: CluedoScene, number: int, seat: int, card: str) -> Secret:
    view, words, text = scene.view, scene.words, _you_showed(scene, seat, card)
    if "show_for_me" not in scene.habits or view.seat not in view.contenders:
        return Secret(number, text)
    choose = Button(words("dm.choose"), verb("prefer", "show_for_me", "off"))
    return Secret(number, f"{text} {words('dm.for-you')}", button=choose)


def _answer(scene: CluedoScene, said: Suggestion) -> str:
    words = scene.words
    if said.refuter is None:
        return words("dm.unrefuted", trio=trio(words, said.cards))
    name, card = listed_name(scene, said.refuter), words(f"card-{said.shown}.the")
    return words("showed-you", name=name, card=card) + "."


def _you_showed(scene: CluedoScene, seat: int, card: str) -> str:
    words = scene.words
    return words("you-showed", name=listed_name(scene, seat), card=words(f"card-{card}.the"))


def _envelope(scene: CluedoScene, number: int) -> Secret:
    words, envelope = scene.words, scene.view.envelope
    assert envelope
    text = words("dm.envelope", trio=trio(words, envelope))
    return Secret(number, text, replace(open_envelope(words, envelope), text=""))
