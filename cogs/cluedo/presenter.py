"""Cluedo's screens, as a table carries them."""

from cogs.cluedo.buttons import menu_buttons
from cogs.cluedo.choices import action
from cogs.cluedo.forms import form
from cogs.cluedo.hand import alert, hand
from cogs.cluedo.pages import page
from cogs.cluedo.paging import in_pages
from cogs.cluedo.replay import recap, replay
from cogs.cluedo.review import review
from cogs.cluedo.story import record
from cogs.cluedo.table import table
from cogs.cluedo.vocabulary import LOCALES, PAWNS
from cogs.cluedo.watching import WATCHING
from cogs.table.presenter import Presenter
from cogs.ui.screen import Block
from cogs.ui.words import Words
from engine.cluedo.game import GAME
from engine.game import Options


def rules(words: Words, options: Options) -> list[Block]:
    chosen = {name: options.get(name, values[0]) for name, values in GAME.options.items()}
    parts = ("goal", chosen["mode"], "suggest", "accuse", chosen["notes"])
    return in_pages([words(f"how-to-play.{part}")] for part in parts)


PRESENTER = Presenter(
    game=GAME,
    locales=LOCALES,
    emoji="🔎",
    accent=0x8E2F3C,
    character_emoji=PAWNS,
    board=table,
    record=record,
    hand=hand,
    rules=rules,
    review=review,
    replay=replay,
    recap=recap,
    watching=WATCHING,
    action=action,
    page=page,
    form=form,
    menu=menu_buttons,
    alert=alert,
)
