"""What one person sees: the frame around a hand or a page, the rules, and confirmations."""

from collections.abc import Sequence

from cogs.table import places
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import public
from cogs.table.screens.stage import Stage, review_button, rules_button, verb
from cogs.ui.screen import HAND, Block, Button, Control, Kind, Row, Screen
from cogs.ui.words import Words
from engine.table import flow


def hand(stage: Stage) -> Screen:
    words = stage.words
    back = Button(words("button-table"), places.link(stage.table))
    last = review_button(words) if stage.table.status == "over" else rules_button(words)
    if stage.table.status != "over" and stage.table.seats[stage.scene.view.seat].away:
        last = Button(words("button-resume"), Control(Kind.HAND, "back", lasting=True), "success")
    body = stage.presenter.hand(stage.scene)
    blocks = [_letterhead(stage), _status(stage), *body, Row((back, last))]
    return Screen(blocks, stage.presenter.accent)


def page(stage: Stage, blocks: Sequence[Block]) -> Screen:
    return Screen([_letterhead(stage), *blocks], stage.presenter.accent)


def rules(stage: Stage, *, seated: bool) -> Screen:
    table, words = stage.table, stage.words
    blocks = [*stage.presenter.rules(words, table.options), "-# " + words(f"rules-{table.pace}")]
    if seated and table.status in ("playing", "paused"):
        back = Button(words("button-hand"), HAND, "primary", "🖐️")
        leave = Button(words("button-leave"), verb("leave"))
        blocks.append(Row((back, leave, Button(words("button-stop"), verb("stop")))))
    return Screen(blocks, stage.presenter.accent)


def default_rules(presenter: AnyPresenter, words: Words) -> Screen:
    defaults = {name: values[0] for name, values in presenter.game.options.items()}
    return Screen(presenter.rules(words, defaults), presenter.accent)


def review(stage: Stage) -> Screen:
    return page(stage, stage.presenter.review(stage.scene))


def confirm_stop(stage: Stage, *, ends_it: bool) -> Screen:
    if ends_it:
        return stop_question(stage.words, stage.words("stop-ask"))
    _, needed = flow.votes(stage.table)
    return stop_question(stage.words, stage.words("stop-ask-vote", needed=needed))


def stop_question(words: Words, question: str) -> Screen:
    stop = Button(words("button-stop-confirm"), verb("stop-now"), "danger")
    return Screen([question, Row((stop, Button(words("button-keep"), verb("keep"))))])


def _letterhead(stage: Stage) -> str:
    return f"-# {stage.title} · {stage.place}"


def _status(stage: Stage) -> str:
    table, words, view = stage.table, stage.words, stage.scene.view
    if table.status == "paused":
        return public.pause_line(stage)
    if view.outcome is not None:
        names = [stage.sitters[seat].name for seat in view.outcome.winners]
        return words("hand-over", names=words.join(names), count=len(names))
    if table.seats[view.seat].away:
        return words("hand-away")
    wait = table.wait_of(view.seat)
    if wait is None:
        names = [stage.sitters[other.seat].name for other in table.waits]
        return "-# " + words("hand-others", names=words.join(names))
    line = words("hand-reminder" if wait.reminded else "hand-yours")
    if table.opens_at is not None:
        return f"{line}\n{words('race-opens', when=stage.timestamp(table.opens_at))}"
    if wait.due is None or wait.by_computer:
        return line
    return f"{line} · {words('deadline', when=stage.timestamp(wait.due))}"
