"""The twelve cards, and the numbers that the rules hang on."""

from enum import StrEnum

from engine.chance import Chance

STARTING_FLIES = 5
WHISTLES = 2


class Card(StrEnum):
    SWEAT = "sweat"
    EGG = "egg"
    JAM = "jam"
    CAMEMBERT = "camembert"
    COW = "cow"
    COWPAT = "cowpat"
    SWATTER = "swatter"
    FLYPAPER = "flypaper"
    SPIDER = "spider"
    BABIES = "babies"
    MIREILLE = "mireille"
    SPRAY = "spray"

    @property
    def points(self) -> int:
        return POINTS[self]

    @property
    def dangerous(self) -> bool:
        """Whether its winner places it before an opponent."""
        return POINTS[self] < 0


POINTS = {
    Card.SWEAT: 1,
    Card.EGG: 2,
    Card.JAM: 2,
    Card.CAMEMBERT: 3,
    Card.COW: 3,
    Card.COWPAT: 4,
    Card.SWATTER: -1,
    Card.FLYPAPER: -2,
    Card.SPIDER: -3,
    Card.BABIES: 0,
    Card.MIREILLE: 0,
    Card.SPRAY: 0,
}
ROUNDS = len(Card)
SHORT_ROUNDS = 6
TREATS = tuple(card for card in Card if card.points > 0)
DANGERS = tuple(card for card in Card if card.dangerous)
SPECIALS = tuple(card for card in Card if not card.points)


def short_deck(chance: Chance) -> list[Card]:
    """Three treats, two dangers and a special card. A treat comes last, to be played for."""
    finale, *treats = chance.shuffled(TREATS)[:3]
    others = [*treats, *chance.shuffled(DANGERS)[:2], chance.choice(SPECIALS)]
    return [*chance.shuffled(others), finale]
