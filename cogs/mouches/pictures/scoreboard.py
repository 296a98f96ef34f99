"""What everyone owns: under the round's card during the game, and in order of merit after it."""

from dataclasses import dataclass

from cogs.mouches.pictures import cards, props
from cogs.mouches.pictures.collage import WIDTH, Collage
from cogs.mouches.pictures.inks import (
    CREAM,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    RED,
    SLEEVES,
    STEEL,
    STRIPE,
    WHITE,
    WOOD,
)
from engine.mouches.cards import Card
from engine.mouches.rounds import Player

_ROW, _HEAD, _FOOT, _TITLE = 64, 126, 64, 84
_NAME_WIDTH = 220
_MEDALS = {1: GOLD, 2: STEEL, 3: WOOD}


@dataclass(frozen=True)
class Line:
    seat: int
    name: str
    player: Player
    # The points, with their unit.
    score: str
    stock_shown: bool = True
    # For the final scores: the place, if the game was played out, and the cards that scored.
    place: int | None = None
    pile: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Tabletop:
    card: Card
    card_name: str
    motto: str
    lines: tuple[Line, ...]
    to_come: tuple[Card, ...]
    # None if it is hidden.
    reserve: int | None
    # The words for what is to come, and for the reserve.
    labels: tuple[str, str]


# It holds nothing that changes within a round, so the table and each hand upload it once.
def draw_round(top: Tabletop) -> bytes:
    foot = cards.BANNER_HEIGHT + _ROW * len(top.lines)
    picture = Collage(foot + _FOOT, NIGHT)
    cards.banner(picture, top.card, top.card_name, top.motto)
    _holdings(picture, top.lines, cards.BANNER_HEIGHT)
    y = foot + _FOOT // 2
    _to_come(picture, top, 10, y)
    _reserve(picture, top, y)
    return picture.png()


def draw_compact(top: Tabletop) -> bytes:
    """The same for a hand, which needs the room for its buttons."""
    picture = Collage(_HEAD + _ROW * len(top.lines), NIGHT)
    picture.put(cards.miniature(top.card, 140), 68, 60)
    picture.write(top.card_name, 150, 32, 42, CREAM, 480, "serif-black", centred=False)
    _to_come(picture, top, 150, 91)
    _reserve(picture, top, 32)
    _holdings(picture, top.lines, _HEAD)
    return picture.png()


def draw_ending(title: str, lines: tuple[Line, ...]) -> bytes:
    picture = Collage(_TITLE + _ROW * len(lines), NIGHT)
    picture.write(title, WIDTH // 2, _TITLE // 2, 50, GOLD, 560, "serif-black")
    for x, turn in ((70, 14), (WIDTH - 70, -14)):
        picture.put(props.insect("blissful", "fly", 78, turn, NIGHT), x, _TITLE // 2)
    for index, line in enumerate(lines):
        y = _row(picture, line, _TITLE + _ROW * index, index, left=68)
        if line.place:
            picture.put(props.token(line.place, _MEDALS.get(line.place, WHITE)), 34, y)
        picture.write(str(line.player.held), 452, y, 38, INK)
        picture.put(props.insect("happy", "fly", 52, 0), 500, y)
        step = min(60, 200 // max(len(line.pile) - 1, 1))
        for place, card in enumerate(line.pile):
            picture.put(cards.stamp(card), 568 + step * place, y)
    return picture.png()


def _holdings(picture: Collage, lines: tuple[Line, ...], top: int) -> None:
    for index, line in enumerate(lines):
        y = _row(picture, line, top + _ROW * index, index, left=0)
        _stock(picture, line, y, right=_powers(picture, line.player, y))


def _row(picture: Collage, line: Line, top: int, index: int, left: int) -> int:
    """Draws a name and its score. Returns the height of their middle."""
    y, right = top + _ROW // 2, left + _NAME_WIDTH
    picture.fill(CREAM if index % 2 else STRIPE, (0, top, WIDTH, top + _ROW))
    picture.fill(SLEEVES[line.seat], (left, top + 2, right, top + _ROW - 2))
    picture.write(line.name, left + _NAME_WIDTH // 2, y, 40, WHITE, _NAME_WIDTH - 16)
    picture.write(line.score, right + 72, y, 40, RED if line.player.points < 0 else INK, 128)
    return y


def _powers(picture: Collage, player: Player, y: int) -> int:
    """Draws the spray and Mireille from the right. Returns where they begin."""
    x = WIDTH - 4
    if player.charges:
        picture.write(f"×{player.charges}", x - 26, y, 34, INK)
        picture.put(props.spray_can(0.23), x - 72, y)
        x -= 100
    if player.mireille:
        if player.whistles:
            picture.write(f"×{player.whistles}", x - 26, y, 34, INK)
            picture.put(props.whistle(), x - 72, y)
            x -= 94
        picture.put(props.insect("happy", "mireille", 64, 0), x - 36, y + 2)
        x -= 72
    return x


def _stock(picture: Collage, line: Line, y: int, right: int) -> None:
    flies, first = line.player.flies, 446
    picture.write(str(flies) if line.stock_shown else "?", 396, y, 40, INK)
    if not line.stock_shown:
        picture.put(props.off_hand(), first, y)
        return
    if not flies:
        picture.put(props.cobweb(), first, y)
    step = min(52, (right - first - 26) / max(flies - 1, 1))
    for index in range(flies):
        picture.put(props.insect("happy", "fly", 52, 0), first + round(step * index), y)


def _to_come(picture: Collage, top: Tabletop, left: int, y: int) -> None:
    if top.to_come:
        picture.write(top.labels[0], left, y, 28, LILAC, 112, "bold", centred=False)
    else:
        picture.write(top.labels[0], left, y, 34, GOLD, centred=False)
    for index, card in enumerate(top.to_come):
        picture.put(cards.chip(card), left + 142 + 46 * index, y)


def _reserve(picture: Collage, top: Tabletop, y: int) -> None:
    if top.reserve is not None:
        picture.write(top.labels[1], 696, y, 28, LILAC, 104, "bold")
        picture.write(str(top.reserve), 773, y, 36, WHITE)
