"""How each room is furnished, from its top left. The foot of a room is left for its name."""

from collections.abc import Callable
from itertools import product

from cogs.cluedo.pictures import furniture as f
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.furniture import Size
from cogs.drawing.canvas import Canvas, arc


def hall(canvas: Canvas, size: Size) -> None:
    f.diamonds(canvas, size, p.STEEL, p.PEWTER, 18)
    canvas.box((100, 0, 152, size[1]), p.CRIMSON)
    for x in (105, 147):
        canvas.line([(x, 0), (x, size[1])], p.BRASS, 2)
    canvas.oval(126, 118, 58, p.WINE, p.BRASS, 3)
    canvas.oval(126, 118, 48, p.CRIMSON)
    f.rosette(canvas, 126, 118, 45, p.BRASS, p.CREAM)
    for x, flip in ((0, False), (size[0], True)):
        with canvas.at(x, 0, flip=flip):
            canvas.oval(0, 0, 66, p.OAK)
            canvas.polygon([*arc(0, 0, 56, 56, 0, 90), *arc(0, 0, 32, 32, 90, 0)], p.CRIMSON)
            for tread in arc(0, 0, 66, 66, 0, 90)[::2]:
                canvas.line([(0, 0), tread], p.EBONY, 1)
            canvas.oval(0, 0, 66, ink=p.WALNUT, width=4)
            canvas.oval(0, 0, 22, p.WALNUT)
            f.plant(canvas, 28, 224, 21)
            f.table(canvas, (4, 154, 24, 194))
            f.dish(canvas, 15, 174, 7, p.DENIM)


def lounge(canvas: Canvas, size: Size) -> None:
    f.diamonds(canvas, size, p.PLUM, p.MAUVE, 4)
    f.rug(canvas, (66, 44, 206, 160), p.BLUSH, p.WINE, p.CREAM)
    f.fireplace(canvas, 136, 3)
    velvet = (p.CRIMSON, p.WINE)
    f.sofa(canvas, 226, 96, 90, velvet, 3)
    f.sofa(canvas, 52, 116, -80, velvet)
    f.sofa(canvas, 68, 34, -40, velvet)
    canvas.oval(136, 108, (32, 22), p.MAHOGANY, p.EBONY, 2)
    for x, y, radius in ((120, 110, 6), (152, 112, 6), (137, 101, 8)):
        f.dish(canvas, x, y, radius, p.HONEY)
    f.cat(canvas, 146, 56)
    f.lamp(canvas, 228, 26)
    f.plant(canvas, 28, 188, 21)


def dining_room(canvas: Canvas, size: Size) -> None:
    f.planks(canvas, size, p.OAK, p.MAHOGANY)
    f.rug(canvas, (26, 52, 226, 186), p.DENIM, p.NAVY)
    for x in (78, 110, 142, 174):
        f.chair(canvas, x, 80, 0, p.CRIMSON)
        f.chair(canvas, x, 158, 180, p.CRIMSON)
    f.chair(canvas, 44, 119, -90, p.CRIMSON)
    f.chair(canvas, 208, 119, 90, p.CRIMSON)
    f.table(canvas, (50, 86, 202, 152), p.CREAM, 14)
    canvas.box((52, 112, 200, 126), p.CRIMSON)
    for x, y in product((78, 110, 142, 174), (99, 139)):
        f.dish(canvas, x, y, 8)
    f.dish(canvas, 126, 119, 12, p.CLAY)
    for x in (94, 158):
        canvas.oval(x, 119, 4, p.GOLD)
    f.table(canvas, (124, 4, 204, 28))
    for x, food in ((140, p.LEAF), (164, p.FLAME), (188, p.BLUSH)):
        f.dish(canvas, x, 17, 8, food)
    f.plant(canvas, 28, 27, 20)


def kitchen(canvas: Canvas, size: Size) -> None:
    f.tiles(canvas, size, p.CREAM, p.SKY, 18)
    f.table(canvas, (0, 0, 152, 38), p.HONEY)
    f.table(canvas, (0, 38, 34, 160), p.HONEY)
    canvas.box((46, 2, 122, 44), p.SLATE, p.INK, 2, 3)
    for x, y in product((62, 84, 106), (15, 33)):
        canvas.oval(x, y, 6, p.INK, p.FLAME if x == 84 else p.PEWTER, 1.5)
    canvas.line([(106, 30), (130, 22)], p.INK, 4)
    canvas.oval(106, 30, 11, p.INK, p.CLAY, 2)
    f.dish(canvas, 106, 30, 6, p.GOLD)
    canvas.oval(62, 18, 11, p.LEAF, p.CLAY, 4)
    canvas.box((7, 72, 29, 114), p.DENIM, p.STEEL, 3, 5)
    canvas.line([(4, 93), (17, 93)], p.BRASS, 4)
    f.dish(canvas, 18, 136, 9)
    f.dish(canvas, 22, 21, 9, p.CRIMSON)
    for x in (98, 138):
        canvas.oval(x, 168, 10, p.OAK, p.EBONY, 1.5)
    f.table(canvas, (70, 96, 166, 160), p.PINE)
    canvas.box((80, 106, 122, 134), p.MAHOGANY, radius=4)
    canvas.path("M84 120Q98 108 110 119L118 113 118 127 110 121Q98 132 84 120Z", p.STEEL)
    f.dish(canvas, 146, 116, 12, p.HONEY)
    for x, y, fruit in ((134, 146, p.CRIMSON), (145, 142, p.LEAF), (152, 150, p.CRIMSON)):
        canvas.oval(x, y, 5, fruit)
    canvas.line([(86, 148), (114, 145)], p.CLAY, 8)
    for y in (108, 140, 172):
        canvas.oval(196, y, 14, p.OAK, p.SLATE, 3)
        canvas.line([(196, y - 12), (196, y + 12)], p.WALNUT, 1)


def ballroom(canvas: Canvas, size: Size) -> None:
    f.parquet(canvas, size, p.PINE, p.HONEY)
    canvas.oval(162, 0, (102, 58), p.WINE, p.BRASS, 4)
    canvas.oval(162, 126, 56, p.HONEY, p.MAHOGANY, 3)
    canvas.oval(162, 126, 47, p.OAK)
    f.rosette(canvas, 162, 126, 52, p.WALNUT, p.PINE)
    with canvas.at(0, 0, 0.86):
        f.piano(canvas, 178, 34, 90)
    with canvas.at(218, 26, turn=35):
        canvas.path(
            "M0 -9C11 -9 8 0 5 2C14 7 10 17 0 17C-10 17 -14 7 -5 2C-8 0 -11 -9 0 -9Z", p.HONEY
        )
        canvas.line([(0, 10), (0, -19)], p.INK, 2.5)
    for x, flip, bench in ((0, False, 186), (size[0], True, 104)):
        with canvas.at(x, 0, flip=flip):
            f.plant(canvas, 32, 46, 20, p.BLUSH)
            f.sofa(canvas, 22, bench, -90, (p.DENIM, p.NAVY), 2)
            for y in (84, 176):
                canvas.box((59, y - 11, 81, y + 11), p.SAND, p.MAHOGANY, 1.5)
                canvas.oval(70, y, 8, p.WHITE, p.STONE, 1.5)


def conservatory(canvas: Canvas, size: Size) -> None:
    f.diamonds(canvas, size, p.MINT, p.SAGE, 18)
    canvas.oval(108, 104, 40, p.IVORY, p.SLATE, 2)
    canvas.oval(108, 104, 32, p.TEAL)
    for x, y in ((94, 92), (124, 98), (102, 120)):
        canvas.polygon([(x, y), *arc(x, y, 9, 9, 30, 350)], p.LEAF)
    canvas.oval(94, 92, 4, p.BLUSH)
    canvas.path("M112 116Q118 108 126 112L131 108 130 117 126 114Q119 122 112 116Z", p.FLAME)
    f.sofa(canvas, 118, 23, 0, (p.CREAM, p.HONEY), 2)
    f.sofa(canvas, 190, 102, 90, (p.CREAM, p.HONEY))
    for x, y, radius, bloom in (
        (180, 44, 32, None),
        (24, 98, 22, p.GOLD),
        (30, 142, 28, None),
        (76, 19, 13, p.CRIMSON),
        (70, 158, 13, p.BLUSH),
    ):
        f.plant(canvas, x, y, radius, bloom)


def billiard_room(canvas: Canvas, size: Size) -> None:
    f.planks(canvas, size, p.MAHOGANY, p.WALNUT)
    canvas.box((34, 34, 182, 120), p.HONEY, p.EBONY, 2, 8)
    canvas.box((43, 43, 173, 111), p.BAIZE, p.FERN, 3)
    for x, y in product((44, 108, 172), (44, 110)):
        canvas.oval(x, y, 5.5, p.INK)
    balls = (p.GOLD, p.CRIMSON, p.DENIM, p.FLAME, p.INK, p.BLUSH)
    rack = ((134, 77), (143, 72), (143, 82), (152, 67), (152, 77), (152, 87))
    for (x, y), ball in zip(rack, balls, strict=True):
        canvas.oval(x, y, 4.5, ball)
    canvas.oval(88, 74, 4.5, p.WHITE)
    canvas.line([(16, 104), (80, 77)], p.CREAM, 2.5)
    canvas.line([(16, 104), (38, 95)], p.INK, 4)
    canvas.box((60, 4, 156, 22), p.EBONY)
    for y in (10, 17):
        canvas.line([(66, y), (150, y)], p.PINE, 2)
    f.lamp(canvas, 21, 21)


def library(canvas: Canvas, size: Size) -> None:
    f.parquet(canvas, size, p.OAK, p.MAHOGANY)
    f.rug(canvas, (46, 40, 216, 132), p.CRIMSON, p.WINE)
    f.bookcase(canvas, 114, 4, 0, 134)
    f.bookcase(canvas, 4, 4, 0, 62)
    f.bookcase(canvas, 4, 176, -90, 148)
    leather = (p.BAIZE, p.FERN)
    f.sofa(canvas, 84, 86, -90, leather)
    f.sofa(canvas, 178, 86, 90, leather)
    canvas.oval(131, 86, 23, p.WALNUT, p.EBONY, 2)
    f.open_book(canvas, 131, 86, -14)
    canvas.oval(228, 50, 13, p.DENIM, p.BRASS, 3)
    canvas.path("M221 44L229 42 231 49 226 51 228 58 222 53Z", p.LEAF)


def study(canvas: Canvas, size: Size) -> None:
    f.diamonds(canvas, size, p.NAVY, p.DENIM, 4)
    f.rug(canvas, (56, 34, 212, 130), p.TEAL, p.YEW)
    f.sofa(canvas, 134, 44, 0, (p.CLAY, p.MAHOGANY))
    f.table(canvas, (84, 56, 184, 108), p.OAK)
    canvas.box((110, 62, 158, 98), p.FERN, p.BRASS, 1.5)
    with canvas.at(134, 80, turn=10):
        canvas.box((-10, -13, 10, 13), p.CREAM)
        for y in (-7, -2, 3):
            canvas.line([(-6, y), (6, y)], p.SLATE, 1)
        canvas.oval(4, 8, 3, p.CRIMSON)
    f.lamp(canvas, 97, 72)
    canvas.oval(171, 92, 5, p.INK)
    canvas.path("M171 92Q166 74 180 64Q181 80 171 92Z", p.WHITE)
    f.fireplace(canvas, 3, 66, -90)
    f.bookcase(canvas, 168, 4, 0, 80)
    canvas.box((212, 140, 246, 174), p.SLATE, p.INK, 2, 3)
    canvas.oval(229, 157, 8, p.PEWTER, p.BRASS, 2)
    canvas.line([(229, 157), (233, 152)], p.INK, 2)


FURNISH: dict[str, Callable[[Canvas, Size], None]] = {
    room.__name__: room
    for room in (
        hall,
        lounge,
        dining_room,
        kitchen,
        ballroom,
        conservatory,
        billiard_room,
        library,
        study,
    )
}
