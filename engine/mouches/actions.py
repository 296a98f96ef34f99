"""The moves. Their tags and fields are part of the stored format."""

from msgspec import Struct


class Bet(Struct, frozen=True, tag="bet"):
    # Black flies. Mireille comes on top.
    flies: int
    mireille: bool = False


class Call(Struct, frozen=True, tag="call"):
    total: int


class Spray(Struct, frozen=True, tag="spray"):
    targets: frozenset[int]


class Whistle(Struct, frozen=True, tag="whistle"):
    pass


class Pass(Struct, frozen=True, tag="pass"):
    """Declines to spray or to whistle."""


class Give(Struct, frozen=True, tag="give"):
    """Places the danger card just won before an opponent."""

    target: int


Action = Bet | Call | Spray | Whistle | Pass | Give
