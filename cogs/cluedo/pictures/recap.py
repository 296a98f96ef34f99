"""A whole deal face up: the open envelope, over everyone's cards."""

import math
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from cogs.cluedo.looks import drawn_name, look
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.cards import card_face
from cogs.cluedo.pictures.paints import PALETTE
from cogs.cluedo.pictures.spreads import WIDTH, envelope_picture
from cogs.drawing.fonts import Face, drawable, lettering
from cogs.drawing.palette import png
from cogs.ui.words import Words
from engine.cluedo.cards import Card, Trio

_HEAD, _NAME, _GAP = 104, 42, 6
# By the size of the largest hand: how many hands share a row, and the width of a card.
_LAYOUTS = {2: (3, 78), 3: (2, 78), 4: (2, 62), 5: (2, 54), 6: (1, 62), 9: (1, 62)}


class Holding(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    won: bool


@lru_cache(maxsize=16)
def draw_recap(
    words: Words, title: str, subtitle: str, envelope: Trio, holdings: tuple[Holding, ...]
) -> bytes:
    largest = max(len(holding.cards) for holding in holdings)
    columns, width = next(layout for most, layout in _LAYOUTS.items() if largest <= most)
    opened = Image.open(BytesIO(envelope_picture(words, envelope).draw()))
    top, pitch = _HEAD + opened.height + _GAP, _NAME + width * 4 // 3 + 2 * _GAP
    picture = Image.new("RGB", (WIDTH, top + pitch * math.ceil(len(holdings) / columns)), p.NIGHT)
    _write(picture, title, (WIDTH / 2, 36), "serif-black", 48, p.GOLD, WIDTH - 30)
    _write(
        picture, drawable(subtitle, ""), (WIDTH / 2, 82), "serif-italic", 30, p.CREAM, WIDTH - 30
    )
    picture.paste(opened, (0, _HEAD))
    for row in range(math.ceil(len(holdings) / columns)):
        side_by_side = holdings[row * columns :][:columns]
        for place, holding in enumerate(side_by_side):
            x = WIDTH / 2 + (place - (len(side_by_side) - 1) / 2) * WIDTH / columns
            _hand(picture, words, holding, (x, top + row * pitch), WIDTH // columns, width)
    return png(PALETTE.indexed(picture, shades=True))


def _hand(
    picture: Image.Image,
    words: Words,
    holding: Holding,
    at: tuple[float, int],
    room: int,
    width: int,
) -> None:
    """`at` is the middle of its top edge."""
    (x, y), height, half = at, width * 4 // 3, room // 2 - _GAP // 2
    ground, ink = (p.WINE, p.GOLD) if holding.won else (p.YEW, p.CREAM)
    picture.paste(ground, (round(x) - half, y, round(x) + half, y + _NAME + height + _GAP))
    _write(picture, drawable(holding.name, "?"), (x, y + _NAME / 2), "black", 30, ink, room - 20)
    for place, card in enumerate(holding.cards):
        across = x + (place - (len(holding.cards) - 1) / 2) * (width + 2)
        card_face(look(words, card), drawn_name(words, card), width).paste_centred(
            picture, across, y + _NAME + height / 2
        )


def _write(
    picture: Image.Image,
    text: str,
    centre: tuple[float, float],
    face: Face,
    size: int,
    ink: str,
    within: int,
) -> None:
    mask = lettering(text, face, size, within)
    picture.paste(
        ink, (round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)), mask
    )
