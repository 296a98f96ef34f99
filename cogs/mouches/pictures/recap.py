"""A whole game: the final scores, over each round's card and who ended up with it."""

import math
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from cogs.drawing.png import paletted, png
from cogs.mouches.pictures import cards
from cogs.mouches.pictures.collage import put, write
from cogs.mouches.pictures.inks import LILAC, NIGHT, SLEEVES, WHITE
from engine.mouches.cards import Card

_ACROSS, _CARD, _LABEL, _HEADING, _ROW = 4, (118, 110), 34, 52, 152


class Won(NamedTuple):
    card: Card
    seat: int
    name: str


@lru_cache(maxsize=16)
def draw_recap(scores: bytes, heading: str, rounds: tuple[Won, ...]) -> bytes:
    """`scores` is the PNG of the final scores."""
    if not rounds:
        return scores
    top = Image.open(BytesIO(scores))
    across = 3 if len(rounds) == 6 else _ACROSS
    rows, pitch = math.ceil(len(rounds) / across), top.width // across
    picture = Image.new("RGB", (top.width, top.height + _HEADING + rows * _ROW + 4), NIGHT)
    picture.paste(top)
    write(picture, heading, top.width // 2, top.height + 30, 30, LILAC, face="serif-italic")
    for index, won in enumerate(rounds):
        row, column = divmod(index, across)
        x, y = pitch * column + pitch // 2, top.height + _HEADING + row * _ROW
        put(picture, cards.miniature(won.card).resize(_CARD, Image.Resampling.BOX), x + 7, y + 55)
        label = y + _CARD[1] - 4
        picture.paste(SLEEVES[won.seat], (x - 70, label, x + 70, label + _LABEL))
        write(picture, won.name, x, label + _LABEL // 2, 27, WHITE, 132)
    return png(paletted(picture, 128), effort=6)
