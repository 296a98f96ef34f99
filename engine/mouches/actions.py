"""The moves. Their tags and fields are part of the stored format."""

from typing import Literal

from msgspec import Struct

Jibe = Literal["mine", "buzz", "bluff", "mercy"]


class Claim(Struct, frozen=True, tag="claim"):
    """Tells the table how many flies are in one's fist, Mireille included, truly or not."""

    flies: int


class Taunt(Struct, frozen=True, tag="taunt", omit_defaults=True):
    jibe: Jibe
    # Makes "bluff" a challenge: the seat whose claim it doubts.
    target: int | None = None


Talk = Claim | Taunt


class Bet(Struct, frozen=True, tag="bet"):
    # Black flies. Mireille comes on top.
    flies: int
    mireille: bool = False
    # Said as the fist closes. Computers talk in this way, as they move only when awaited.
    talk: Talk | None = None


class Call(Struct, frozen=True, tag="call"):
    total: int


class Spray(Struct, frozen=True, tag="spray"):
    targets: frozenset[int]


class Whistle(Struct, frozen=True, tag="whistle"):
    pass


class Pass(Struct, frozen=True, tag="pass"):
    """Declines to spray or to whistle. The spray can be declined during the calls too."""


class Give(Struct, frozen=True, tag="give"):
    """Places the danger card just won before an opponent."""

    target: int


Action = Bet | Call | Spray | Whistle | Pass | Give | Talk
