"""Cluedo's modes, each a small object that holds what differs.

A state names its mode, and its view carries the object. `game.py` gives each mode its rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.cluedo.history import Turn

ModeName = Literal["classic", "quick", "flash"]


@dataclass(frozen=True, kw_only=True)
class Mode:
    """Players take turns, unless a subclass says otherwise."""

    name: ModeName
    # What the game counts its time in.
    unit: Literal["turn", "round"] = "turn"
    # Whether pawns walk by the dice, or go straight to any room.
    dice: bool = False
    # How many rounds after its maker everyone else learns how a suggestion was answered.
    delay: int = 0
    # Whether the rules choose the card that is shown.
    shows_for_you: bool = False
    accuse_any_time: bool = False

    def last_answered(self, now: int) -> int:
        """The latest turn whose suggestion may have had its answer, in the turn `now`."""
        return now

    def last_chance(self, turns: Sequence[Turn], seat: int, now: int) -> int:
        """The turn as of which a seat last could have accused, before `now`; 0 if it could not."""
        return max((n for n in range(1, now) if turns[n - 1].player == seat), default=0)

    def first_chance(
        self, turns: Sequence[Turn], seat: int, known_at: int, last: int
    ) -> int | None:
        """The first turn, up to `last`, in which a seat could accuse on what it knew."""
        own = (n for n in range(max(known_at, 1), last + 1) if turns[n - 1].player == seat)
        return next(own, None)


class InRounds(Mode):
    """Everyone suggests at once, and the answers come as the round closes."""

    def last_answered(self, now: int) -> int:
        return now - 1

    def last_chance(self, turns: Sequence[Turn], seat: int, now: int) -> int:
        # Whoever is still in sat through the last round knowing the one before.
        return now - 2

    def first_chance(
        self, turns: Sequence[Turn], seat: int, known_at: int, last: int
    ) -> int | None:
        if known_at + 1 < last:
            return known_at + 1
        # The last round is a race, which only counts as a chance for those who took it.
        return next((it.round for it in turns if it.accusation and it.player == seat), None)


CLASSIC = Mode(name="classic", dice=True)
QUICK = Mode(name="quick")
FLASH = InRounds(name="flash", unit="round", delay=1, shows_for_you=True, accuse_any_time=True)
MODES: dict[str, Mode] = {mode.name: mode for mode in (CLASSIC, QUICK, FLASH)}
