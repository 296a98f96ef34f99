"""Comme des mouches, as a table shows it."""

from pathlib import Path

from cogs.mouches.choices import action
from cogs.mouches.coach import hint, tip
from cogs.mouches.direct_messages import last_reveal, question, secrets
from cogs.mouches.hand import hand, menu, page, solo
from cogs.mouches.replay import recap, replay
from cogs.mouches.reveals import record
from cogs.mouches.review import review
from cogs.mouches.rules import rules
from cogs.mouches.table import board, swarm_rematch
from cogs.mouches.watching import WATCHING
from cogs.table.presenter import Presenter
from engine.mouches.actions import Action
from engine.mouches.game import GAME
from engine.mouches.view import MouchesView

PRESENTER: Presenter[Action, MouchesView] = Presenter(
    game=GAME,
    locales=Path(__file__).parent / "locales",
    emoji="🪰",
    accent=0x8BC34A,
    shortcuts=[("calls", "race")],
    other_rematch=swarm_rematch,
    board=board,
    record=record,
    hand=hand,
    rules=rules,
    review=review,
    replay=replay,
    recap=recap,
    watching=WATCHING,
    action=action,
    page=page,
    may_be_slow=lambda view: False,
    menu=menu,
    alert=question,
    secrets=secrets,
    catch_up=last_reveal,
    solo=solo,
    hint=hint,
    tip=tip,
)
