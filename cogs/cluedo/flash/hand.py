"""The private hand in flash: the answer to one's last suggestion, and this round's pick."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.cluedo.buttons import history_button, notebook_button
from cogs.cluedo.flash.picking import accuse_button, next_cards, pick
from cogs.cluedo.flash.story import accusations_of, brief_name, named, passes, suggestions_of
from cogs.cluedo.illustrations import open_envelope
from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.pictures.spreads import hand_picture, shown_picture, trio_picture
from cogs.cluedo.story import clue
from cogs.cluedo.vocabulary import CluedoScene, card_list, listed_name, trio
from cogs.ui.screen import Block, Button, Picture, Row
from engine.cluedo.history import Suggestion
from engine.cluedo.notebook import Notebook
from engine.cluedo.view import CluedoView

# The most accusations that fit there. History has them all.
_ABOVE_MANY_SUSPECTS = 3


def hand(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    cards = [f"-# {words('your-cards')} {card_list(words, view.hand)}"]
    if view.face_up and view.turn == 1:
        cards.append(f"-# {words('face-up-cards')} {card_list(words, view.face_up)}")
    look_up = (notebook_button(scene), history_button(scene))
    if view.envelope:
        envelope = open_envelope(words, view.envelope)
        return [*cards, envelope, words("solution.alone"), *_news(scene), Row(look_up)]

    notebook, accuse = Notebook(view), accuse_button(scene)
    told = [*cards, *(_picked(scene) if view.pick else _answer(scene)), *_news(scene)]
    if is_long(view.edition.kinds) and any(accusations_of(view, view.turn - 1, view.turn)):
        # An accusation and so many suspects leave no room for a picture, which the words repeat.
        told = [block for block in told if not isinstance(block, Picture)]
    if notebook.solved or view.seat not in view.awaited:
        change = Button(words("change-pick" if view.pick else "suggest"), pick())
        if notebook.solved:
            told.append(f"✉️ {words('ask.solved')}")
            accuse = replace(accuse, style="primary")
        return [*told, Row((accuse, change)), Row(look_up)]
    question = words("flash-ask.round", round=view.turn)
    return [*told, question, *next_cards(scene, notebook), Row((accuse, *look_up))]


def _own_suggestion(view: CluedoView) -> Suggestion | None:
    """That of the round just closed, of which a seat knows no other."""
    return next((turn.suggestion for turn in suggestions_of(view, view.turn - 1)), None)


def _answer(scene: CluedoScene) -> list[Block]:
    view, words, said = scene.view, scene.words, _own_suggestion(scene.view)
    if said is None:
        remark = words("flash-hand.deal" if view.turn == 1 else "flash-hand.missed")
        return [hand_picture(words, view.hand), remark, *_last_answer(scene)]
    asked = words("flash-hand.asked", cards=named(scene, said))
    if said.refuter is None or said.shown is None:
        return [trio_picture(words, said.cards), f"### {_outcome(scene, said)}", f"-# {asked}"]
    return [
        shown_picture(words, said.shown, by=scene.sitters[said.refuter].plain),
        f"### {_outcome(scene, said)}",
        f"-# {asked} {passes(scene, said)}".rstrip(),
    ]


def _picked(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    assert view.pick
    return [
        trio_picture(words, view.pick),
        words("flash-hand.picked", round=view.turn, trio=trio(words, view.pick)),
        *_last_answer(scene),
    ]


def _last_answer(scene: CluedoScene) -> list[str]:
    """Someone who let a round go by may not have seen it."""
    own = [(t.round, t.suggestion) for t in scene.view.turns if t.player == scene.view.seat]
    return [
        f"-# {scene.words('flash-hand.before', round=number, answer=_outcome(scene, said))}"
        for number, said in own[-1:]
        if said
    ]


def _outcome(scene: CluedoScene, said: Suggestion) -> str:
    words = scene.words
    if said.refuter is None:
        return words("flash-hand.unrefuted")
    name, card = listed_name(scene, said.refuter), words(f"card-{said.shown}.the")
    return words("showed-you", name=name, card=card)


def _news(scene: CluedoScene) -> Iterator[str]:
    """The cards just shown to others, and the wrong accusations of this round and the last."""
    view, words = scene.view, scene.words
    shown = [
        words("flash-hand.given", card=words(f"card-{card}.the"), names=words.join(names))
        for card in view.hand
        if (names := [brief_name(scene, it.to) for it in view.given if it.card == card])
    ]
    if shown:
        yield f"-# {words('flash-hand.gave')} {', '.join(shown)}."
    wrong = accusations_of(view, view.turn - 1, view.turn)
    lines = [f"-# ⚖️ {clue(scene, turn)}" for turn in wrong if turn.player != view.seat]
    yield from lines[-_ABOVE_MANY_SUSPECTS:] if is_long(view.edition.kinds) else lines
