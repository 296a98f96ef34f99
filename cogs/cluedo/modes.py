"""The screens of each mode. A game's are chosen here, and nowhere else."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from cogs.cluedo import buttons, coach, direct_messages, pages, story
from cogs.cluedo import hand as board_hand
from cogs.cluedo import replay as replays
from cogs.cluedo import solo as solo_screens
from cogs.cluedo import table as board_table
from cogs.cluedo.flash import hand as flash_hand
from cogs.cluedo.flash import picking
from cogs.cluedo.flash import story as flash_story
from cogs.cluedo.flash import table as flash_table
from cogs.cluedo.paging import in_pages
from cogs.cluedo.vocabulary import CluedoScene
from cogs.table.presenter import Board, Picks, Secret
from cogs.ui.screen import Block, Button, Divider
from cogs.ui.words import Words
from engine.cluedo.game import GAME, edition_of
from engine.cluedo.modes import CLASSIC, FLASH, MODES, QUICK, Mode
from engine.cluedo.view import CluedoView
from engine.game import Options

# A lobby with only its host is reckoned at this size.
_USUAL_PLAYERS = 4


@dataclass(frozen=True, kw_only=True)
class Screens:
    # While the game is being played. Every mode ends on the same screens.
    table: Callable[[CluedoScene, int], Board]
    hand: Callable[[CluedoScene], Sequence[Block]]
    solo: Callable[[CluedoScene], Sequence[Block]]

    alert: Callable[[CluedoScene], str]
    secrets: Callable[[CluedoScene], Iterable[Secret]]
    menu: Callable[[CluedoScene], Sequence[Button]]
    page: Callable[[CluedoScene, str, Picks], Sequence[Block]]
    record: Callable[[CluedoScene, int], str | Sequence[Block]]
    replay: Callable[[CluedoScene, int], Sequence[Block]]
    # The step of a first game that has a tip, if the seat is at one.
    step: Callable[[CluedoView], str | None]
    # The messages that explain a turn.
    how_to_play: tuple[str, ...]


_CLASSIC = Screens(
    table=board_table.table,
    hand=board_hand.hand,
    solo=solo_screens.on_a_board,
    alert=direct_messages.board_question,
    secrets=direct_messages.board_secrets,
    menu=buttons.menu_buttons,
    page=pages.board_page,
    record=story.record,
    replay=replays.turn_page,
    step=coach.board_step,
    how_to_play=("how-to-play.classic", "how-to-play.suggest", "how-to-play.accuse"),
)
_SCREENS: dict[Mode, Screens] = {
    CLASSIC: _CLASSIC,
    QUICK: replace(
        _CLASSIC, how_to_play=("how-to-play.quick", "how-to-play.suggest", "how-to-play.accuse")
    ),
    FLASH: Screens(
        table=flash_table.table,
        hand=flash_hand.hand,
        solo=solo_screens.in_flash,
        alert=direct_messages.flash_question,
        secrets=direct_messages.flash_secrets,
        menu=picking.menu_buttons,
        page=pages.flash_page,
        record=flash_story.record,
        replay=replays.round_pages,
        step=coach.flash_step,
        how_to_play=("how-to-flash.suggest", "how-to-flash.head-start", "how-to-flash.accuse"),
    ),
}


def screens(scene: CluedoScene) -> Screens:
    return _SCREENS[scene.view.mode]


def table(scene: CluedoScene, first_turn: int) -> Board:
    if scene.view.outcome:
        return board_table.ending(scene)
    return screens(scene).table(scene, first_turn)


def hand(scene: CluedoScene) -> Sequence[Block]:
    return board_hand.hand(scene) if scene.view.outcome else screens(scene).hand(scene)


def solo(scene: CluedoScene) -> Sequence[Block]:
    return solo_screens.at_the_end(scene) if scene.view.outcome else screens(scene).solo(scene)


def alert(scene: CluedoScene) -> str:
    return screens(scene).alert(scene)


def secrets(scene: CluedoScene, told: int) -> Sequence[Secret]:
    return [*screens(scene).secrets(scene)][told:]


def menu(scene: CluedoScene) -> Sequence[Button]:
    return screens(scene).menu(scene)


def page(scene: CluedoScene, choice: str, picks: Picks) -> Sequence[Block]:
    return screens(scene).page(scene, choice, picks)


def record(scene: CluedoScene, number: int) -> str | Sequence[Block]:
    return screens(scene).record(scene, number)


def replay(scene: CluedoScene, number: int) -> Sequence[Block]:
    return screens(scene).replay(scene, number) if number else replays.deal_page(scene)


def tip(scene: CluedoScene) -> str:
    step = screens(scene).step(scene.view)
    return scene.words(f"coach-tip.{step}") if step else ""


def rules(words: Words, options: Options) -> list[Block]:
    chosen = {**GAME.default_options, **options}
    play = _SCREENS[MODES[chosen["mode"]]].how_to_play
    goal = words("how-to-play.goal", dealt=len(edition_of(chosen).cards) - 3)
    pages = in_pages([[goal], *([words(key, rules=chosen["rules"])] for key in play)])
    # The frame adds the rules of time to the last page.
    return [*pages, Divider(), words(f"how-to-play.{chosen['notes']}")]


def usual_lengths(words: Words, options: Options, seated: int) -> str:
    seats = edition_of(options).seats
    players = _USUAL_PLAYERS if seated < seats[0] else seated
    minutes = {mode: GAME.usual_minutes({**options, "mode": mode}, players) for mode in MODES}
    key = "usual-lengths.flash" if seated > seats[-1] else "usual-lengths"
    return words(key, players=players, **minutes)
