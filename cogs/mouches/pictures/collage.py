"""A picture put together from sprites and lettering, which is far quicker than drawing it."""

from PIL import Image

from cogs.drawing.fonts import Face, font, lettering
from cogs.drawing.png import paletted, png

# As laid out, and as sent, which is twice what a phone shows.
WIDTH, SENT_WIDTH = 800, 600
# Flat art needs few colours, and the file shrinks with each one that it does without.
_COLOURS = 72


def put(picture: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    """Pastes a sprite around its centre."""
    picture.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)


def write(
    picture: Image.Image,
    text: str,
    x: int,
    y: int,
    size: int,
    colour: str,
    within: int = WIDTH,
    face: Face = "black",
    *,
    centred: bool = True,
) -> None:
    """One line, around `x` or from it."""
    mask = lettering(text, face, size, within)
    picture.paste(colour, (x - mask.width // 2 if centred else x, y - mask.height // 2), mask)


def wrapped(text: str, size: int, width: int, face: Face) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font(face, size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def finished(picture: Image.Image) -> bytes:
    size = (SENT_WIDTH, picture.height * SENT_WIDTH // WIDTH)
    return png(paletted(picture.resize(size, Image.Resampling.BOX), _COLOURS), effort=6)
