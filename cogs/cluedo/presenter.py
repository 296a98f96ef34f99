"""Cluedo's screens, as a table carries them."""

from cogs.cluedo.cast.overlay import read_names, table_words
from cogs.cluedo.choices import action
from cogs.cluedo.coach import hint
from cogs.cluedo.looks import check
from cogs.cluedo.modes import (
    alert,
    hand,
    menu,
    page,
    record,
    replay,
    rules,
    secrets,
    solo,
    table,
    tip,
    usual_lengths,
)
from cogs.cluedo.notebook import note_form, page_after
from cogs.cluedo.replay import recap
from cogs.cluedo.review import review
from cogs.cluedo.vocabulary import EMOJI, LOCALES
from cogs.cluedo.watching import WATCHING
from cogs.table.presenter import Presenter
from cogs.ui.words import ENGLISH
from engine.cluedo.edition import EDITIONS
from engine.cluedo.game import GAME

PRESENTER = Presenter(
    game=GAME,
    locales=LOCALES,
    emoji="🔎",
    accent=0x8E2F3C,
    character_emoji=EMOJI,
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
    may_be_slow=lambda view: view.deduces,
    page_after=page_after,
    form=note_form,
    menu=menu,
    alert=alert,
    secrets=secrets,
    solo=solo,
    hint=hint,
    tip=tip,
    table_words=table_words,
    read_names=read_names,
)

for _edition in EDITIONS.values():
    check(_edition, PRESENTER.words(ENGLISH))
