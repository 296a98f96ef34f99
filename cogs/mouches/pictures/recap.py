"""A whole game: the final scores, over each round's card and who ended up with it."""

import math
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from cogs.drawing.palette import Sprite
from cogs.mouches.pictures import cards
from cogs.mouches.pictures.collage import SENT_WIDTH, WIDTH, Collage
from cogs.mouches.pictures.inks import LILAC, NIGHT, SLEEVES, WHITE
from engine.mouches.cards import Card

_ACROSS, _CARD, _LABEL, _HEADING, _ROW = 4, 158, 45, 69, 203


class Won(NamedTuple):
    card: Card
    seat: int
    name: str


@lru_cache(maxsize=16)
def draw_recap(scores: bytes, heading: str, rounds: tuple[Won, ...]) -> bytes:
    """`scores` is the PNG of the final scores."""
    if not rounds:
        return scores
    top = Sprite.of(Image.open(BytesIO(scores)))
    split = round(top.height * WIDTH / SENT_WIDTH)
    across = 3 if len(rounds) == 6 else _ACROSS
    rows, pitch = math.ceil(len(rounds) / across), WIDTH // across
    picture = Collage(split + _HEADING + rows * _ROW + 5, NIGHT)
    picture.put(top, WIDTH // 2, split / 2)
    picture.write(heading, WIDTH // 2, split + 40, 40, LILAC, face="serif-italic")
    for index, won in enumerate(rounds):
        row, column = divmod(index, across)
        x, y = pitch * column + pitch // 2, split + _HEADING + row * _ROW
        picture.put(cards.miniature(won.card, _CARD), x + 9, y + 73)
        label = y + 141
        picture.fill(SLEEVES[won.seat], (x - 93, label, x + 93, label + _LABEL))
        picture.write(won.name, x, label + _LABEL // 2, 36, WHITE, 176)
    return picture.png()
