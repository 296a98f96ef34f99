"""A finished game, one step at a time: the deal, each turn, and the recap."""

from collections.abc import Sequence
from functools import partial

from cogs.drawing import podium
from cogs.drawing.podium import Podium, Step
from cogs.table import channels
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import public
from cogs.table.screens.context import ScreenContext, hand_button, verb
from cogs.ui.paging import pages_of
from cogs.ui.screen import Block, Button, Choice, Menu, Picture, Row, Screen

_MOST_CHOICES = 25


def steps(presenter: AnyPresenter, turns: int) -> range:
    """The deal is step 0, for a game that draws it. The recap follows the last turn."""
    return range(0 if presenter.replay else 1, turns + 2)


def screen(context: ScreenContext, every: range, step: int, page: int, *, may_post: bool) -> Screen:
    """`context` is of the game as it stood after this step. Page -1 is the step's last."""
    words = context.words
    pages = [recap(context)] if step == every[-1] else pages_of(_turn(context, step))
    page = len(pages) - 1 if page < 0 else min(page, len(pages) - 1)
    back = (step, page - 1) if page else (step - 1, -1)
    on = (step, page + 1) if page + 1 < len(pages) else (step + 1, 0)
    post = Button(words("replay-post"), verb("recap"))
    if not context.table.place_kind.shared:
        # It has taken the game's own message.
        post = hand_button(words)
    buttons = (
        Button(words("page-previous"), verb("replay", *back), disabled=back[0] not in every),
        Button(words("page-next"), verb("replay", *on), "primary", disabled=on[0] not in every),
        post if may_post else Button(words("button-table"), channels.link(context.table)),
    )
    choices = [Choice(str(n), _name(context, every, n)) for n in _landmarks(every)]
    where = _name(context, every, step) + (f" ({page + 1}/{len(pages)})" if pages[1:] else "")
    # The controls come last, so that they stay put as the steps change height.
    blocks = [*pages[page], Menu(where, verb("replay"), choices), Row(buttons)]
    return Screen(blocks, context.presenter.accent)


def recap(context: ScreenContext) -> list[Block]:
    own, outcome = context.presenter.recap, context.scene.view.outcome
    picture = own(context.scene) if own else _podium(context, outcome.places)
    return [picture, *public.ending(context)]


def _turn(context: ScreenContext, turn: int) -> Sequence[Block]:
    presenter = context.presenter
    told = (presenter.replay or presenter.record)(context.scene, turn)
    return [told] if isinstance(told, str) else told


def _name(context: ScreenContext, every: range, step: int) -> str:
    if step in (0, every[-1]):
        return context.words("replay-end" if step else "replay-deal")
    shared = "no" if context.scene.view.player is not None else "yes"
    return context.words("replay-step", turn=step, last=every[-2], shared=shared)


def _landmarks(every: range) -> list[int]:
    """As many steps as a list holds, evenly spread, with both ends."""
    stride = -(-(len(every) - 1) // (_MOST_CHOICES - 1))
    return [*every[:-1:stride], every[-1]]


def _podium(context: ScreenContext, places_taken: Sequence[int]) -> Picture:
    """For a game that has no recap of its own."""
    order = sorted(range(len(places_taken)), key=places_taken.__getitem__)
    ranked = tuple(Step(places_taken[seat], context.sitters[seat].plain, "") for seat in order)
    words = context.words
    draw = partial(podium.draw, words("title"), (Podium(words("replay-end"), ranked),))
    alt = ", ".join(f"{step.rank}. {step.name}" for step in ranked)
    lines = (f"{places_taken[seat]}\\. {context.sitters[seat].name}" for seat in order)
    return Picture("recap.png", alt, draw, "\n".join([f"### {context.title}", *lines]))
