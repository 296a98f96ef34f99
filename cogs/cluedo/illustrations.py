"""Each picture as a screen uses it: with the words that take its place in text mode."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.cluedo.pictures.board import board_picture
from cogs.cluedo.pictures.spreads import envelope_picture, hand_picture
from cogs.cluedo.vocabulary import (
    CluedoScene,
    card_label,
    card_labels,
    card_list,
    listed_name,
    trio,
    whereabouts,
)
from cogs.ui.screen import Aside, Block, Picture
from cogs.ui.words import Words
from engine.cluedo.cards import Card, Trio

_MOST_ROOMS_UNDER_MANOR = 3
_USUAL_HAND = 6


def manor(scene: CluedoScene) -> Picture:
    view, words = scene.view, scene.words
    found: dict[str, list[str]] = {}
    for seat, character in enumerate(view.characters):
        found.setdefault(view.pawns[character], []).append(listed_name(scene, seat))
    for suspect in scene.view.edition.suspects:
        if suspect not in view.characters:
            found.setdefault(view.pawns[suspect], []).append(card_label(words, suspect))
    sentences = (
        words("stands", names=words.join(names), count=len(names), where=whereabouts(scene, place))
        for place, names in found.items()
    )
    return replace(board_picture(scene), text=" ".join(sentences))


def manor_with(scene: CluedoScene, text: str) -> list[Block]:
    """The manor above a line or, when the buttons of many rooms need its place, small beside it."""
    # The nine cards of a game for two take a line more to list.
    most = _MOST_ROOMS_UNDER_MANOR - (len(scene.view.hand) > _USUAL_HAND)
    if scene.hinted or len(scene.view.walks().keys() & scene.view.edition.rooms) > most:
        return [Aside(text, manor(scene))]
    return [manor(scene), text]


def line_up(words: Words, kind: tuple[Card, ...]) -> Picture:
    """The cards to pick from, which their buttons name."""
    return Picture(
        "line-up.png", card_list(words, kind), hand_picture(words, kind, small=len(kind) == 1).draw
    )


def face_up(words: Words, cards: Sequence[Card]) -> Picture:
    text = f"{words('face-up-cards')} {card_labels(words, cards)}"
    return replace(hand_picture(words, cards, alt="face-up"), text=text)


def open_envelope(words: Words, cards: Trio) -> Picture:
    text = f"✉️ {words('solution', trio=trio(words, cards))}"
    return replace(envelope_picture(words, cards), text=text)
