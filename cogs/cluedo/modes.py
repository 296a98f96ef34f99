"""Hands each screen to those of the game's mode: a board's, or flash's."""

from collections.abc import Sequence

from cogs.cluedo import buttons, story
from cogs.cluedo import hand as board_hand
from cogs.cluedo import table as board_table
from cogs.cluedo.flash import controls as flash_controls
from cogs.cluedo.flash import hand as flash_hand
from cogs.cluedo.flash import story as flash_story
from cogs.cluedo.flash import table as flash_table
from cogs.cluedo.vocabulary import CluedoScene
from cogs.table.presenter import Board
from cogs.ui.screen import Block, Button
from cogs.ui.words import Words
from engine.cluedo.deal import SEATS

# Casual players take about eight turns each, of about a minute; less without the dice.
_MINUTES_A_PLAYER = {"classic": 8, "quick": 6}
_MINUTES_OF_FLASH = 5
# A lobby with only its host is reckoned at this size.
_USUAL_PLAYERS = 4


def table(scene: CluedoScene, first_turn: int) -> Board:
    return (flash_table.table if _in_flash(scene) else board_table.table)(scene, first_turn)


def hand(scene: CluedoScene) -> Sequence[Block]:
    return (flash_hand.hand if _in_flash(scene) else board_hand.hand)(scene)


def alert(scene: CluedoScene) -> str:
    return (flash_hand.alert if scene.view.mode == "flash" else board_hand.alert)(scene)


def menu(scene: CluedoScene) -> Sequence[Button]:
    return (flash_controls.menu_buttons if _in_flash(scene) else buttons.menu_buttons)(scene)


def record(scene: CluedoScene, number: int) -> str | Sequence[Block]:
    return (flash_story.record if scene.view.mode == "flash" else story.record)(scene, number)


def usual_lengths(words: Words, seated: int) -> str:
    players = _USUAL_PLAYERS if seated < SEATS[0] else min(seated, SEATS[-1])
    minutes = {mode: 5 * round(each * players / 5) for mode, each in _MINUTES_A_PLAYER.items()}
    return words("usual-lengths", players=players, flash=_MINUTES_OF_FLASH, **minutes)


def _in_flash(scene: CluedoScene) -> bool:
    """Every mode ends on the same screens."""
    return scene.view.mode == "flash" and scene.view.outcome is None
