"""The one message of a game in a DM, which is both its table and its hand."""

from collections.abc import Sequence

from cogs.table.screens import coach, public
from cogs.table.screens.context import (
    ScreenContext,
    menu_button,
    replay_button,
    review_button,
    verb,
)
from cogs.ui.screen import Block, Button, Row, Screen


def screen(context: ScreenContext) -> Screen:
    table, words, scene = context.table, context.words, context.scene
    blocks: list[Block]
    if scene.interlude:
        # In the last row, where a second tap finds only Menu.
        onwards = Button(words("button-solo-on"), verb("on"), "primary")
        blocks = [*_body(context), Row((onwards,))]
    elif table.status == "over":
        again = Button(words("button-rematch"), verb("rematch"), "success")
        buttons = (again, review_button(words), replay_button(words), menu_button(words))
        blocks = [
            *_body(context),
            *public.ending(context, mention=False),
            Row(buttons),
            *public.other_rematch(context),
        ]
    else:
        row = (menu_button(words), *coach.hint_buttons(context), *coach.stop_buttons(context))
        blocks = [*coach.with_coach(context, [_status(context)]), *_body(context), Row(row)]
    return Screen(blocks, context.presenter.accent)


def receipt(context: ScreenContext) -> Screen:
    """Typed commands push the game out of sight, so it offers to post it again."""
    back = Button(context.words("button-solo-back"), verb("repost"))
    return Screen([context.words("solo-played"), Row((back,))])


def _body(context: ScreenContext) -> Sequence[Block]:
    presenter, scene = context.presenter, context.scene
    if presenter.solo:
        return presenter.solo(scene)
    board = presenter.board(scene, scene.view.turn).body
    return board if scene.view.outcome else [*board, *presenter.hand(scene)]


def _status(context: ScreenContext) -> str:
    table, words = context.table, context.words
    if table.status == "paused":
        return words("solo-paused")
    if table.wait_of(context.scene.view.seat):
        return public.race_line(context) or words("hand-yours")
    return "-# " + words("hand-others", names=context.names(wait.seat for wait in table.waits))
