"""Cluedo's screens, as a table carries them."""

from cogs.cluedo.choices import action, kept_page
from cogs.cluedo.coach import hint, tip
from cogs.cluedo.forms import form
from cogs.cluedo.modes import alert, hand, menu, record, table, usual_lengths
from cogs.cluedo.notebook import page_after
from cogs.cluedo.pages import page
from cogs.cluedo.paging import in_pages
from cogs.cluedo.replay import recap, replay
from cogs.cluedo.review import review
from cogs.cluedo.solo import solo
from cogs.cluedo.vocabulary import LOCALES, PAWNS
from cogs.cluedo.watching import WATCHING
from cogs.table.presenter import Presenter
from cogs.ui.screen import Block
from cogs.ui.words import Words
from engine.cluedo.game import GAME
from engine.game import Options


def rules(words: Words, options: Options) -> list[Block]:
    chosen = {**GAME.default_options, **options}
    play = (f"how-to-play.{part}" for part in (chosen["mode"], "suggest", "accuse"))
    if chosen["mode"] == "flash":
        play = (f"how-to-flash.{part}" for part in ("suggest", "head-start", "accuse"))
    keys = ("how-to-play.goal", *play, f"how-to-play.{chosen['notes']}")
    return in_pages([words(key, rules=chosen["rules"])] for key in keys)


PRESENTER = Presenter(
    game=GAME,
    locales=LOCALES,
    emoji="🔎",
    accent=0x8E2F3C,
    character_emoji=PAWNS,
    lobby_note=usual_lengths,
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
    kept_page=kept_page,
    may_be_slow=lambda view: view.deduces,
    page_after=page_after,
    form=form,
    menu=menu,
    alert=alert,
    solo=solo,
    hint=hint,
    tip=tip,
)
