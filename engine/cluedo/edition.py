"""An edition is a folder of data: its cards, its plan, its art and its words.

The folders are read once, on import, as source is. See docs/develop/adding-an-edition.md.
"""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct, toml

from engine.cluedo.board import Board, Plan
from engine.cluedo.cards import Card

# The solver keeps a set of cards in a signed 32-bit integer. The others are a phone's limits.
MOST_CARDS, MOST_OF_A_KIND, MOST_SEATS = 31, 12, 10


class BadEdition(ValueError):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(f"The edition in {folder} is wrong: {cause}")


class Minutes(Struct, frozen=True, forbid_unknown_fields=True):
    """How long a live game takes: for each seat on a board, and in all in flash."""

    classic: float
    quick: float
    flash: float


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    # The fewest and the most.
    seats: tuple[int, int]
    # In playing order.
    suspects: tuple[Card, ...]
    weapons: tuple[Card, ...]
    rooms: tuple[Card, ...]
    minutes: Minutes
    plan: Plan
    # Only for the cards that no other edition has brought.
    colours: dict[Card, str] = {}
    emoji: dict[Card, str] = {}


class Edition:
    def __init__(self, folder: Path) -> None:
        """Raises BadEdition."""
        self.name, self.folder = folder.name, folder
        try:
            file = toml.decode((folder / "edition.toml").read_bytes(), type=_File)
            self.kinds = (file.suspects, file.weapons, file.rooms)
            self.suspects, self.weapons, self.rooms = self.kinds
            self.cards = self.suspects + self.weapons + self.rooms
            self.seats = range(file.seats[0], file.seats[1] + 1)
            self._check_deck()
            self.board = Board(file.plan, self.rooms)
        except (OSError, ValueError) as error:
            raise BadEdition(folder, error) from error
        self.minutes, self.colours, self.emoji = file.minutes, file.colours, file.emoji

    def in_order(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.cards.index))

    def _check_deck(self) -> None:
        for card in self.cards:
            if self.cards.count(card) > 1:
                raise ValueError(f"{card} is in the deck twice")
            if not (card.isascii() and card.isidentifier() and card.islower() and len(card) <= 13):
                raise ValueError(f"{card!r} must be at most 13 small letters or underscores")
        if len(self.cards) > MOST_CARDS or any(
            not 2 <= len(kind) <= MOST_OF_A_KIND for kind in self.kinds
        ):
            raise ValueError(f"it takes 2 to {MOST_OF_A_KIND} cards a kind, {MOST_CARDS} in all")
        if len(self.weapons) > len(self.rooms):
            raise ValueError("each weapon needs a room to start in")
        most = min(len(self.suspects), MOST_SEATS)
        if not 2 <= self.seats.start < self.seats.stop <= most + 1:
            raise ValueError(f"its seats must be between 2 and {most}")


_FOLDER = Path(__file__).parent / "editions"
STANDARD = Edition(_FOLDER / "standard")
EDITIONS = {STANDARD.name: STANDARD} | {
    folder.name: Edition(folder)
    for folder in sorted(_FOLDER.glob("*/"))
    if folder != STANDARD.folder
}
