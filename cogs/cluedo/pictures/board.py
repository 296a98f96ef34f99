"""The board as the table shows it, with its alt text. It draws on public facts alone."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from cogs.cluedo.looks import Look, drawn_name, look
from cogs.cluedo.pictures import tokens
from cogs.cluedo.pictures.geometry import bounds, centre, pixel
from cogs.cluedo.pictures.manor import empty_manor
from cogs.cluedo.pictures.paints import BOARD_LEVELS
from cogs.cluedo.pictures.seating import name_spot, passage_spot, spots
from cogs.cluedo.pictures.tokens import Token
from cogs.drawing.canvas import Point
from cogs.drawing.palette import png
from cogs.table.presenter import Scene
from cogs.ui.screen import Drawing, Picture
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.edition import Edition
from engine.cluedo.layout import Cell
from engine.cluedo.view import CluedoView

# Of a room's width. With less, its pawns are drawn small.
_ROOM_FOR_A_PAWN = 28


class _Board(NamedTuple):
    """All that the picture shows of a view."""

    edition: Edition
    pawns: tuple[tuple[Card, str], ...]
    weapons: tuple[tuple[Card, Card], ...]
    passages: tuple[tuple[Card, Card], ...]
    playing: tuple[Card, ...]
    on_turn: Card | None
    # The rooms within reach of a roll or, at the end, the scene of the crime. Others go dark.
    lit: tuple[Card, ...]
    landings: tuple[str, ...]
    walker: Card | None
    walk: tuple[str, ...]


def board_picture(scene: Scene[CluedoView]) -> Picture:
    """Rooms are named in the reader's language, but pawns carry the table's letters."""
    view, words, edition = scene.view, scene.words, scene.view.edition
    reach = view.walks()
    crime = view.envelope[2:] if view.outcome and view.envelope else ()
    board = _Board(
        edition=edition,
        pawns=tuple(view.pawns.items()),
        weapons=tuple(view.weapons.items()),
        passages=tuple(view.passages.items()),
        playing=tuple(view.characters[seat] for seat in view.contenders),
        on_turn=None if view.outcome else view.characters[view.current.player],
        lit=crime or tuple(room for room in edition.rooms if room in reach),
        landings=tuple(place for place in reach if place in edition.board.squares),
        walker=None if reach else view.walker,
        walk=view.walk,
    )
    draw = Drawing.of(_drawn, board, words, scene.table_words or words)
    return Picture("manor.png", _alt(view, board.lit, words), draw)


def _found_in(place: str, places: Mapping[Card, str], cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if places[card] == place]


def _alt(view: CluedoView, lit: Sequence[Card], words: Words) -> str:
    def named(cards: Sequence[Card]) -> str:
        return words.join(words(f"card-{card}") for card in cards)

    edition, lines = view.edition, [words("manor-alt")]
    if lit:
        lines.append(
            words("manor-alt.crime" if view.outcome else "manor-alt.reach", rooms=named(lit))
        )
    for place in (*edition.rooms, *sorted(set(view.pawns.values()).difference(edition.rooms))):
        found = _found_in(place, view.pawns, edition.suspects) + _found_in(
            place, view.weapons, edition.weapons
        )
        if found:
            name = (
                named([place])
                if place in edition.rooms
                else words("manor-alt.square", square=place)
            )
            lines.append(words("manor-alt.place", place=name, found=named(found)))
    return " ".join(lines)


@cache
def _manor(edition: Edition) -> Image.Image:
    manor = tokens.laid_flat(empty_manor(edition)).pixels
    manor.putpalette(BOARD_LEVELS)
    return manor


def _drawn(board: _Board, words: Words, letters: Words) -> bytes:
    edition, layout = board.edition, board.edition.board.layout
    picture, lit = _manor(edition).copy(), board.lit
    for room, to in board.passages:
        spot, heading = passage_spot(layout, room, to)
        tokens.passage(heading).paste(picture, *spot)
    for room in edition.rooms:
        if lit and room not in lit:
            tokens.darken(picture, tokens.unlit(layout, room), *pixel(*bounds(layout, room)[:2]))
    for room in lit:
        tokens.glow(layout, room).paste(picture, *bounds(layout, room).middle)
    for square in board.landings:
        tokens.landing().paste(picture, *centre(edition.board.squares[square]))
    if board.walker:
        _footprints(edition, picture, look(words, board.walker), board.walk)
    for room in edition.rooms:
        tokens.plate(drawn_name(words, room), lit=room in lit).paste(
            picture, *name_spot(layout, room)
        )
    for token, spot in _pieces(board, letters):
        token.paste(picture, *spot)
    return png(picture)


def _pieces(board: _Board, letters: Words) -> Iterator[tuple[Token, Point]]:
    """Pawns and weapons, in an order in which none hides the letter of another."""
    edition, layout = board.edition, board.edition.board.layout
    pawns, weapons = dict(board.pawns), dict(board.weapons)

    def pawn(suspect: Card, squeezed: bool = False) -> Token:
        small = squeezed or suspect not in board.playing
        letter = letters(f"letter-{suspect}")
        return tokens.pawn(
            look(letters, suspect), letter, small=small, on_turn=suspect == board.on_turn
        )

    for room in edition.rooms:
        here, lying = (
            _found_in(room, pawns, edition.suspects),
            _found_in(room, weapons, edition.weapons),
        )
        ranks, shelf = spots(layout, room, len(here), len(lying))
        for weapon, spot in zip(lying, shelf, strict=True):
            yield tokens.weapon(look(letters, weapon), small=len(lying) > 3), spot
        squeezed = len(here) * _ROOM_FOR_A_PAWN > bounds(layout, room).size[0]
        standing = zip((pawn(suspect, squeezed) for suspect in here), ranks, strict=True)
        yield from sorted(standing, key=lambda piece: piece[1][1])
    outside = {
        edition.board.squares[at]: suspect
        for suspect, at in pawns.items()
        if at in edition.board.squares
    }
    for cell in sorted(outside, key=lambda cell: -cell[1]):
        squeezed = any(0 < math.dist(cell, other) < 2 for other in outside)
        yield pawn(outside[cell], squeezed), centre(cell)


def _footprints(
    edition: Edition, picture: Image.Image, suspect: Look, walk: tuple[str, ...]
) -> None:
    for here, there in pairwise(walk):
        if here in edition.board.squares or there in edition.board.squares:
            (ax, ay), (bx, by) = (
                centre(_cell(edition, here, there)),
                centre(_cell(edition, there, here)),
            )
            heading = round(math.degrees(math.atan2(bx - ax, ay - by)))
            for share, left in ((0.25, True), (0.75, False)):
                tokens.footprint(suspect, heading, left).paste(
                    picture, ax + (bx - ax) * share, ay + (by - ay) * share
                )


def _cell(edition: Edition, place: str, next_to: str) -> Cell:
    """A square's cell or, for a room, the one just inside the door from its neighbour."""
    squares, doors = edition.board.squares, edition.board.layout.doors
    if place in squares:
        return squares[place]
    return next(d.inside for d in doors if (d.room, d.outside) == (place, squares[next_to]))
