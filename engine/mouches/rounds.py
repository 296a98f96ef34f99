"""A round, and what it is made of. Field names are part of the stored format."""

from typing import Literal

from msgspec import Struct

from engine.mouches.actions import Claim, Talk, Taunt
from engine.mouches.cards import Card

# What became of Mireille once bet: whistled back, home with the winner, lost with the round, or
# sprayed. The last two are for good.
Fate = Literal["whistled", "returned", "lost", "sprayed"]


class Player(Struct, frozen=True, omit_defaults=True):
    """What a seat owns. What it has in its fist stays here until the count."""

    # Black flies: its stock.
    flies: int
    points: int = 0
    mireille: bool = False
    whistles: int = 0
    charges: int = 0

    @property
    def held(self) -> int:
        return self.flies + self.mireille

    @property
    def standing(self) -> tuple[int, int]:
        """What the game is won by: points, then flies."""
        return self.points, self.held


class Fist(Struct, frozen=True, omit_defaults=True):
    flies: int
    mireille: bool = False

    @property
    def size(self) -> int:
        return self.flies + self.mireille


class Called(Struct, frozen=True):
    seat: int
    total: int


class Remark(Struct, frozen=True):
    seat: int
    talk: Talk


class Round(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A round that has been counted. All of it is public, but for hidden stocks."""

    number: int
    card: Card
    # By seat, as the round began.
    players: tuple[Player, ...]
    fists: tuple[Fist, ...]
    # In the order that they were made.
    calls: tuple[Called, ...]
    remarks: tuple[Remark, ...] = ()
    sprayed: tuple[int, ...] = ()
    whistled: bool = False
    total: int
    # Seats, the closest call first.
    ranking: tuple[int, ...]
    # By seat, the flies taken for having none left. Empty if the rules give none.
    refills: tuple[int, ...] = ()
    # The exact callers who took a fly back.
    refunded: tuple[int, ...] = ()
    # By seat, the flies handed out by Baby Flies. Empty for any other card.
    babies: tuple[int, ...] = ()
    # Who was given the danger card, once that is decided.
    victim: int | None = None

    @property
    def winner(self) -> int:
        return self.ranking[0]

    @property
    def tie_broken(self) -> bool:
        """Whether the winner won only by calling earlier."""
        return self.miss(self.ranking[0]) == self.miss(self.ranking[1])

    @property
    def mireille_bettor(self) -> int | None:
        return next((seat for seat, fist in enumerate(self.fists) if fist.mireille), None)

    @property
    def mireille_fate(self) -> Fate | None:
        """None if she was not bet."""
        owner = self.mireille_bettor
        if owner is None:
            return None
        if owner in self.sprayed:
            return "sprayed"
        if self.whistled:
            return "whistled"
        return "returned" if owner == self.winner else "lost"

    @property
    def scorer(self) -> int | None:
        """Whose points the card changed."""
        return self.winner if self.card.points > 0 else self.victim

    @property
    def claims(self) -> dict[int, int]:
        return claims_among(self.remarks)

    @property
    def liars(self) -> tuple[int, ...]:
        """A claim is held against the fist as it opened, before any spray or whistle."""
        return tuple(seat for seat, said in self.claims.items() if said != self.fists[seat].size)

    @property
    def challenges(self) -> tuple[tuple[int, int], ...]:
        """Each seat that called a bluff, with the seat whose claim it doubted."""
        taunts = ((each.seat, each.talk) for each in self.remarks if isinstance(each.talk, Taunt))
        return tuple((seat, taunt.target) for seat, taunt in taunts if taunt.target is not None)

    def gain(self, seat: int) -> int:
        """The flies that this seat took from the reserve."""
        shares = (each[seat] for each in (self.refills, self.babies) if each)
        return (seat in self.refunded) + sum(shares)

    def call_of(self, seat: int) -> int:
        return next(call.total for call in self.calls if call.seat == seat)

    def miss(self, seat: int) -> int:
        """How far this seat's call was from the total."""
        return abs(self.call_of(seat) - self.total)


def claims_among(remarks: tuple[Remark, ...]) -> dict[int, int]:
    """What each seat that made a claim said that it holds."""
    return {each.seat: each.talk.flies for each in remarks if isinstance(each.talk, Claim)}
