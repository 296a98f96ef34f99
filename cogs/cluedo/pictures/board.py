"""The board as the table shows it, with its alt text. It draws on public facts alone."""

import math
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import pairwise

from cogs.cluedo.pictures import tokens
from cogs.cluedo.pictures.geometry import bounds, centre
from cogs.cluedo.pictures.manor import empty_manor
from cogs.cluedo.pictures.palette import indexed
from cogs.cluedo.pictures.seating import name_spot, spots
from cogs.cluedo.pictures.stamps import Stamp
from cogs.drawing.outlines import Point
from cogs.drawing.png import Scanlines
from cogs.table.presenter import Scene
from cogs.ui.screen import Picture
from cogs.ui.words import Words
from engine.cluedo.board import LAYOUT, SQUARES
from engine.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card
from engine.cluedo.layout import Cell
from engine.cluedo.view import CluedoView


def board_picture(scene: Scene[CluedoView]) -> Picture:
    view, words = scene.view, scene.words
    return Picture("manor.png", _alt(view, words), partial(_drawn, view, words))


def _lit_rooms(view: CluedoView) -> list[Card] | None:
    """Those within reach of a roll or, at the end, the scene of the crime. None if all are."""
    if view.outcome and view.envelope:
        return [view.envelope[2]]
    reach = view.walks()
    return [room for room in ROOMS if room in reach] if reach else None


def _found_in(place: str, places: Mapping[Card, str], cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if places[card] == place]


def _alt(view: CluedoView, words: Words) -> str:
    def named(cards: list[Card]) -> str:
        return words.join(words(f"card-{card}") for card in cards)

    lines = [words("manor-alt")]
    if lit := _lit_rooms(view):
        lines.append(
            words("manor-alt.crime" if view.outcome else "manor-alt.reach", rooms=named(lit))
        )
    for place in (*ROOMS, *sorted(set(view.pawns.values()).difference(ROOMS))):
        found = _found_in(place, view.pawns, SUSPECTS) + _found_in(place, view.weapons, WEAPONS)
        if found:
            name = named([place]) if place in ROOMS else words("manor-alt.square", square=place)
            lines.append(words("manor-alt.place", place=name, found=named(found)))
    return " ".join(lines)


@cache
def _manor() -> Scanlines:
    return Scanlines.of(indexed(empty_manor()))


def _drawn(view: CluedoView, words: Words) -> bytes:
    picture = bytearray(_manor().rows)
    lit = _lit_rooms(view)
    for room in ROOMS:
        if lit is not None and room not in lit:
            tokens.unlit(room).fall(picture, *bounds(room)[:2])
    for room in lit or ():
        tokens.glow(room).press(picture, *bounds(room).middle)
    if reach := view.walks():
        for square in reach.keys() & SQUARES.keys():
            tokens.landing().press(picture, *centre(SQUARES[square]))
    elif view.walker:
        _footprints(picture, view.walker, view.walk)
    for room in ROOMS:
        name = tokens.plate(words(f"card-{room}"), lit=room in (lit or ()))
        name.press(picture, *name_spot(room))
    for stamp, spot in _pieces(view, words):
        stamp.press(picture, *spot)
    return _manor()._replace(rows=picture).png()


def _pieces(view: CluedoView, words: Words) -> Iterator[tuple[Stamp, Point]]:
    """Pawns and weapons, in an order in which none hides the letter of another."""
    playing = [view.characters[seat] for seat in view.contenders]
    on_turn = None if view.outcome else view.characters[view.current.player]

    def pawn(suspect: Card, squeezed: bool = False) -> Stamp:
        small = squeezed or suspect not in playing
        letter = words(f"letter-{suspect}")
        return tokens.pawn(suspect, letter, small=small, on_turn=suspect == on_turn)

    for room in ROOMS:
        here, lying = _found_in(room, view.pawns, SUSPECTS), _found_in(room, view.weapons, WEAPONS)
        ranks, shelf = spots(room, len(here), len(lying))
        for weapon, spot in zip(lying, shelf, strict=True):
            yield tokens.weapon(weapon, small=len(lying) > 3), spot
        yield from sorted(zip(map(pawn, here), ranks, strict=True), key=lambda piece: piece[1][1])
    outside = {SQUARES[at]: suspect for suspect, at in view.pawns.items() if at in SQUARES}
    for cell in sorted(outside, key=lambda cell: -cell[1]):
        squeezed = any(0 < math.dist(cell, other) < 2 for other in outside)
        yield pawn(outside[cell], squeezed), centre(cell)


def _footprints(picture: bytearray, suspect: Card, walk: tuple[str, ...]) -> None:
    for here, there in pairwise(walk):
        if here in SQUARES or there in SQUARES:
            (ax, ay), (bx, by) = centre(_cell(here, there)), centre(_cell(there, here))
            heading = round(math.degrees(math.atan2(bx - ax, ay - by)))
            for share, left in ((0.25, True), (0.75, False)):
                tokens.footprint(suspect, heading, left).press(
                    picture, ax + (bx - ax) * share, ay + (by - ay) * share
                )


def _cell(place: str, next_to: str) -> Cell:
    """A square's cell or, for a room, the one just inside the door from its neighbour."""
    if place in SQUARES:
        return SQUARES[place]
    return next(d.inside for d in LAYOUT.doors if (d.room, d.outside) == (place, SQUARES[next_to]))
