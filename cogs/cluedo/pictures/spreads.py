"""Cards laid out: a hand, a suggestion, a card shown and the envelope. All are wide and low."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from cogs.cluedo.looks import drawn_name, look
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.cards import ART, card_face
from cogs.cluedo.pictures.paints import PALETTE
from cogs.drawing.canvas import Canvas, Sketch, render_svg, starburst
from cogs.drawing.fonts import Face, drawable, lettering
from cogs.drawing.palette import COMPRESSION, Sprite, png
from cogs.ui.screen import Drawing, Picture
from cogs.ui.words import Words
from engine.cluedo.cards import Card, Trio
from engine.cluedo.edition import EDITIONS

# Twice what a phone gives a picture.
WIDTH = 600
# Enough for the pictures that are sent most, since they have no small lettering.
_NARROW = 540
_MARGIN, _GAP = 12, 6
_LARGE = 136
# The width of a card, by how many share its row. Few sizes, since each is drawn and kept.
_CARD_WIDTHS = {6: 92, 5: 110}
_TRIO_HEIGHT, _TRIO_CARD = 184, 122
_SHOWN_SIZE, _SHOWN_CARD = (_NARROW, 225), (126, 112)
_ENVELOPE_HEIGHT = 300


def hand_picture(
    words: Words, cards: Sequence[Card], alt: str = "hand", *, small: bool = False
) -> Picture:
    """One card or more. `alt` says whose they are: "hand" or "face-up"."""
    said = words(f"picture-alt.{alt}", cards=_listed(words, cards))
    return Picture(f"{alt}.png", said, Drawing.of(_hand, words, tuple(cards), small))


def trio_picture(words: Words, cards: Trio, *, accusation: bool = False) -> Picture:
    kind = "accusation" if accusation else "suggestion"
    said = words(f"picture-alt.{kind}", cards=_listed(words, cards))
    return Picture(f"{kind}.png", said, Drawing.of(_trio, words, tuple(cards), accusation))


def shown_picture(words: Words, card: Card, by: str) -> Picture:
    """`by` is the plain name of whoever shows it."""
    said = words("picture-alt.shown", name=by, card=words(f"card-{card}.the"))
    return Picture("shown.png", said, Drawing.of(_shown, words, card, by))


def envelope_picture(words: Words, cards: Trio) -> Picture:
    said = words("picture-alt.envelope", cards=_listed(words, cards))
    return Picture("envelope.png", said, Drawing.of(_envelope, words, tuple(cards)))


def _listed(words: Words, cards: Sequence[Card]) -> str:
    return words.join(words(f"card-{card}.the") for card in cards)


def _face(words: Words, card: Card, width: int, tilt: int = 0) -> Sprite:
    return card_face(look(words, card), drawn_name(words, card), width, tilt)


def _hand(words: Words, cards: tuple[Card, ...], small: bool) -> bytes:
    rows = max(1, math.ceil(len(cards) / max(_CARD_WIDTHS)))
    across = math.ceil(len(cards) / rows)
    width = min(_CARD_WIDTHS.values()) if small or rows > 1 else _CARD_WIDTHS.get(across, _LARGE)
    pitch = width * 4 // 3 + _GAP
    picture = _cloth(WIDTH, rows * pitch - _GAP + 2 * _MARGIN, p.YEW, p.FERN).copy()
    for row in range(rows):
        y = picture.height / 2 + (row - (rows - 1) / 2) * pitch
        _deal(picture, words, cards[row * across : (row + 1) * across], width, y)
    # All the cards of a kind make one picture for every table, so it is worth the most effort.
    return png(picture, 9 if any(cards in it.kinds for it in EDITIONS.values()) else COMPRESSION)


def _trio(words: Words, cards: tuple[Card, ...], accusation: bool) -> bytes:
    ground, figure, sign = (p.WINE, p.CRIMSON, "!") if accusation else (p.NAVY, p.DENIM, "?")
    picture = _cloth(_NARROW, _TRIO_HEIGHT, ground, figure).copy()
    for side in (-1, 1):
        mark = _writing(sign, "serif-black", 90, p.GOLD, ground)
        mark.paste_centred(picture, _NARROW / 2 + side * 225, picture.height / 2)
    _deal(picture, words, cards, _TRIO_CARD, picture.height / 2)
    return png(picture)


def _shown(words: Words, card: Card, by: str) -> bytes:
    picture = _spotlight().copy()
    _face(words, card, 140, -6).paste_centred(picture, *_SHOWN_CARD)
    name = drawable(by, words("picture-shown.someone"))
    _writing(name, "serif-black", 56, p.GOLD, p.PLUM).paste_centred(picture, 387, 85)
    _writing(words("picture-shown"), "serif-italic", 34, p.CREAM, p.PLUM).paste_centred(
        picture, 387, 142
    )
    return png(picture)


def _envelope(words: Words, cards: tuple[Card, ...]) -> bytes:
    back, front = _open_envelope()
    picture = back.copy()
    for side, card in zip((-1, 0, 1), cards, strict=True):
        face = _face(words, card, _LARGE, 7 * side)
        face.paste_centred(picture, WIDTH / 2 + 146 * side, 128 + 6 * abs(side))
    front.paste_centred(picture, WIDTH / 2, _ENVELOPE_HEIGHT / 2)
    # The heaviest of these, and drawn once a game.
    return png(picture, 7)


def _deal(picture: Image.Image, words: Words, cards: Sequence[Card], width: int, y: float) -> None:
    for place, card in enumerate(cards):
        x = picture.width / 2 + (place - (len(cards) - 1) / 2) * (width + _GAP)
        _face(words, card, width).paste_centred(picture, x, y)


@lru_cache(maxsize=64)
def _writing(text: str, face: Face, size: int, ink: str, ground: str) -> Sprite:
    """A line whose edges are smoothed for the ground that it will lie on."""
    mask = lettering(text, face, size, 270)
    return Sprite.of(PALETTE.lettered(mask, PALETTE.index(ink), PALETTE.index(ground)))


@cache
def _cloth(width: int, height: int, ground: str, border: str) -> Image.Image:
    canvas = Canvas(width, height, ground, oversampling=1)
    canvas.box((0, 22, width, 25), border)
    canvas.box((0, height - 26, width, height - 23), border)
    return PALETTE.indexed(canvas.finish())


def _rays(
    size: tuple[int, int], centre: tuple[int, int], reach: int, ground: str, light: str
) -> Image.Image:
    canvas = Sketch(*size, ground, oversampling=2)
    canvas.polygon(starburst(*centre, reach * 0.72, reach, 16), light)
    return canvas.finish()


@cache
def _spotlight() -> Image.Image:
    rays = _rays(_SHOWN_SIZE, _SHOWN_CARD, 126, p.PLUM, p.GOLD)
    return PALETTE.reduced(rays, _SHOWN_SIZE)


@cache
def _open_envelope() -> tuple[Image.Image, Sprite]:
    size = WIDTH, _ENVELOPE_HEIGHT
    back = _rays(size, (WIDTH // 2, 190), 330, p.NIGHT, p.YEW)
    flap, front = (
        render_svg(ART / f"envelope-{side}.svg", back.width) for side in ("back", "front")
    )
    back.paste(flap, mask=flap)
    return PALETTE.reduced(back, size), Sprite.of(PALETTE.reduced(front, size))


def confession(words: Words, cards: Trio) -> str:
    """What the culprit says when the envelope is opened, in plain text between quotation marks."""
    suspect, weapon, room = cards
    return words(
        "confession",
        motive=words(f"confession-{suspect}"),
        room=words(f"confession-{room}"),
        weapon=words(f"confession-{weapon}"),
        parting=words(f"confession-{suspect}.parting"),
    )
