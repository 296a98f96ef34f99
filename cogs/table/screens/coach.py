"""The coach's line at the top of a hand, and its buttons."""

from collections.abc import Iterable

from cogs.table.screens.context import ScreenContext, verb
from cogs.ui.screen import Button
from engine.table import coaching


def with_coach(context: ScreenContext, status: Iterable[str]) -> list[str]:
    """A first game's tip goes under a hand's status. A hint, which is slow to work out, replaces
    both.
    """
    presenter, scene = context.presenter, context.scene
    if scene.hinted and presenter.hint and _is_asked(context):
        hint = presenter.hint(scene, coaching.hint_chance(scene.view.question))
        # A race has more to say than whose move it is.
        return [*status, hint] if scene.view.countdown else [hint]
    tip = _tip(context)
    return [*status, tip and f"-# 📌 {tip}"]


def hint_buttons(context: ScreenContext) -> list[Button]:
    offered = context.presenter.hint and _is_asked(context)
    return [Button(context.words("button-hint"), verb("hint"))] if offered else []


def stop_buttons(context: ScreenContext) -> list[Button]:
    """Beside a tip."""
    return switch_buttons(context) if _tip(context) else []


def switch_buttons(context: ScreenContext) -> list[Button]:
    table, seat = context.table, context.scene.view.seat
    if seat is None or not context.presenter.tip or not table.seats[seat].first_game:
        return []
    switch = "off" if coaching.wants_tips(table, seat) else "on"
    return [Button(context.words(f"button-tips-{switch}"), verb("tips", switch))]


def _tip(context: ScreenContext) -> str:
    tip, scene = context.presenter.tip, context.scene
    wanted = _is_asked(context) and coaching.wants_tips(context.table, scene.view.seat)
    return tip(scene) if tip and wanted else ""


def _is_asked(context: ScreenContext) -> bool:
    return coaching.is_asked(context.table) and not context.scene.interlude
