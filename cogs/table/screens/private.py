"""What one person sees: the frame around a hand or a page, the rules, and confirmations."""

from collections.abc import Sequence

from cogs.table import places
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import public
from cogs.table.screens.context import ScreenContext, review_button, rules_button, verb
from cogs.ui.screen import HAND, Block, Button, Control, Kind, Row, Screen
from cogs.ui.words import Words


def hand(context: ScreenContext) -> Screen:
    words = context.words
    back = Button(words("button-table"), places.link(context.table))
    last = review_button(words) if context.table.status == "over" else rules_button(words)
    if context.table.status != "over" and context.table.seats[context.scene.view.seat].away:
        last = Button(words("button-resume"), Control(Kind.HAND, "back", lasting=True), "success")
    body = context.presenter.hand(context.scene)
    blocks = [_letterhead(context), _status(context), *body, Row((back, last))]
    return Screen(blocks, context.presenter.accent)


def page(context: ScreenContext, blocks: Sequence[Block]) -> Screen:
    return Screen([_letterhead(context), *blocks], context.presenter.accent)


def rules(context: ScreenContext, *, seated: bool) -> Screen:
    table, words = context.table, context.words
    blocks = [*context.presenter.rules(words, table.options), "-# " + words(f"rules-{table.pace}")]
    if seated and table.status in ("playing", "paused"):
        back = Button(words("button-hand"), HAND, "primary", "🖐️")
        leave = Button(words("button-leave"), verb("leave"))
        blocks.append(Row((back, leave, Button(words("button-stop"), verb("stop")))))
    return Screen(blocks, context.presenter.accent)


def default_rules(presenter: AnyPresenter, words: Words) -> Screen:
    return Screen(presenter.rules(words, presenter.game.default_options), presenter.accent)


def review(context: ScreenContext) -> Screen:
    return page(context, context.presenter.review(context.scene))


def stop_question(words: Words, question: str) -> Screen:
    stop = Button(words("button-stop-confirm"), verb("stop-now"), "danger")
    return Screen([question, Row((stop, Button(words("button-keep"), verb("keep"))))])


def _letterhead(context: ScreenContext) -> str:
    return f"-# {context.title} · {context.place}"


def _status(context: ScreenContext) -> str:
    table, words, view = context.table, context.words, context.scene.view
    if table.status == "paused":
        return public.pause_line(context)
    if view.outcome is not None:
        names = [context.sitters[seat].name for seat in view.outcome.winners]
        return words("hand-over", names=words.join(names), count=len(names))
    if table.seats[view.seat].away:
        return words("hand-away")
    wait = table.wait_of(view.seat)
    if wait is None:
        names = [context.sitters[other.seat].name for other in table.waits]
        return "-# " + words("hand-others", names=words.join(names))
    line = words("hand-reminder" if wait.reminded else "hand-yours")
    if table.opens_at is not None:
        return f"{line}\n{words('race-opens', when=context.timestamp(table.opens_at))}"
    if wait.due is None or wait.by_computer:
        return line
    return f"{line} · {words('deadline', when=context.timestamp(wait.due))}"
