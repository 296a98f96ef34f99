"""A table's own names and pictures for the cards of a game that has the option `cast`."""

from collections.abc import Mapping

from msgspec import Struct

# The values of the option, the default first.
CASTS = STOCK, PLAYERS, SERVER = ("stock", "players", "server")


class Part(Struct, frozen=True, omit_defaults=True):
    """What a server has changed about one card. Either may be empty."""

    name: str = ""
    # As Discord writes it: `<:name:id>`.
    emoji: str = ""


# By card.
Parts = Mapping[str, Part]


class Player(Struct, frozen=True):
    """Someone who is cast, as they were at the deal."""

    person_id: int
    seat: int
    name: str
    # A small PNG. None until it has been asked for, and empty if there was none to be had.
    avatar: bytes | None


class Cast(Struct, frozen=True):
    parts: Parts = {}
    # Small PNGs, by emoji.
    pictures: Mapping[str, bytes] = {}
    players: tuple[Player, ...] = ()
