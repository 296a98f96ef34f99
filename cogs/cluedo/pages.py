"""The private screens behind the hand, by the choice that opens each."""

from collections.abc import Sequence

from cogs.cluedo import choices
from cogs.cluedo.accusing import accusation_page
from cogs.cluedo.flash.picking import picking_page
from cogs.cluedo.flash.story import round_page
from cogs.cluedo.notebook import column_page, notebook_page, odds_page
from cogs.cluedo.notebook_text import details_page
from cogs.cluedo.story import history_page
from cogs.cluedo.suggesting import suspects_page, weapons_page
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene
from cogs.table.presenter import Picks
from cogs.ui.screen import BadControl, Block, number, one_of


def flash_page(scene: CluedoScene, choice: str, picks: Picks) -> Sequence[Block]:
    match parts := choice.split(":"):
        case ["pick", *picked]:
            return picking_page(scene, picked)
        case ["history"]:
            return round_page(scene)
        case ["round", which]:
            return round_page(scene, number(which))
    return _common_page(scene, parts, picks)


def board_page(scene: CluedoScene, choice: str, picks: Picks) -> Sequence[Block]:
    last = len(scene.view.turns)
    match parts := choice.split(":"):
        case ["suspects"]:
            return suspects_page(scene)
        case ["weapons", suspect, afterwards]:
            return weapons_page(scene, suspect, one_of(choices.AFTERWARDS, afterwards))
        case ["history"]:
            return history_page(scene, range(last, 0, -1))
        case ["history", "until", turn] if 1 <= number(turn) <= last:
            return history_page(scene, range(int(turn), 0, -1))
        case ["history", "from", turn] if 1 <= number(turn) <= last:
            return history_page(scene, range(int(turn), last + 1))
    return _common_page(scene, parts, picks)


def _common_page(scene: CluedoScene, parts: list[str], picks: Picks) -> Sequence[Block]:
    match parts:
        case ["accusation"]:
            return accusation_page(scene)
        case ["accusation", suspect, weapon, room, kind] if kind in KIND_NAMES:
            draft = [suspect or None, weapon or None, room or None]
            draft[KIND_NAMES.index(kind)] = choices.picked(picks, "picked")
            return accusation_page(scene, draft)
        case ["confirm"]:
            return accusation_page(
                scene, [choices.card_picked(scene.view, picks, kind) for kind in KIND_NAMES]
            )
        case ["notebook"]:
            return notebook_page(scene)
        case ["odds"]:
            return odds_page(scene)
        case ["column"]:
            return column_page(scene, choices.holder_numbered(choices.picked(picks, "picked")))
        case ["column", holder]:
            return column_page(scene, choices.holder_numbered(holder))
        case ["column", holder, part]:
            return column_page(scene, choices.holder_numbered(holder), number(part))
        case ["text", first] if number(first) >= 0:
            return details_page(scene, int(first))
    raise BadControl
