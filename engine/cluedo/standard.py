"""The standard edition's parts, for what has no other, such as the daily case."""

from engine.cluedo.edition import STANDARD

SUSPECTS, WEAPONS, ROOMS = KINDS = STANDARD.kinds
CARDS = STANDARD.cards
BOARD = STANDARD.board
