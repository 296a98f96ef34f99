"""What one person sees: the frame around a hand or a page, the menu, the rules and reviews."""

from collections.abc import Iterator, Sequence

from cogs.table import channels
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import coach, notifications, public
from cogs.table.screens.context import (
    ScreenContext,
    hand_button,
    menu_button,
    replay_button,
    review_button,
    rules_button,
    verb,
)
from cogs.ui.paging import TurnTo, paged
from cogs.ui.screen import Block, Button, Control, Kind, Row, Screen, rows
from cogs.ui.words import LANGUAGES, Words
from engine.table.audiences import SeatProgress


def hand_in_dm(context: ScreenContext) -> Screen:
    return hand(context, in_dm=True)


def hand(context: ScreenContext, *, in_dm: bool = False) -> Screen:
    """In a DM, a hand says which table and turn it is of, and leads back to the channel."""
    words, table, scene = context.words, context.table, context.scene
    buttons = [menu_button(words), *coach.hint_buttons(context)]
    if table.status == "over":
        buttons += [] if scene.interlude else [review_button(words)]
    elif table.seats[scene.view.seat].away:
        back = Control(Kind.HAND, "back", lasting=True)
        buttons.insert(0, Button(words("button-resume"), back, "success"))
    if in_dm:
        buttons.append(Button(words("button-table"), channels.link(table)))
    # Menu has it too, and a game may have left room for no more buttons than this.
    if words.language != table.language and table.language in LANGUAGES and len(buttons) < 3:
        buttons.append(_language_button(words, table.language))
    buttons += coach.stop_buttons(context) if len(buttons) < 3 else []
    head = (
        f"-# {context.title}, {context.turn_name(scene.view.turn)} · {context.place}"
        if in_dm
        else ""
    )
    body = context.presenter.hand(scene)
    status = coach.with_coach(context, _status(context))
    blocks = [head, *status, *body, Row(tuple(buttons))]
    return Screen(blocks, context.presenter.accent)


def with_news(context: ScreenContext, page: Screen, opened: SeatProgress) -> Screen:
    """A page hides the hand, so it tells of a secret that came since it was `opened`, of a new
    question, and of the time left.
    """
    view = context.scene.view
    wait = context.table.wait_of(view.seat)
    pressing = wait and (wait.due is not None or wait.question != opened.question)
    lines = [secret.text for secret in notifications.secrets(context, opened.news)[-1:]]
    if wait and wait.due and wait.question == opened.question and wait.auto_move_after is None:
        # They know that it is their move, and a full page has room for one small line.
        lines.append(f"-# ⏱️ {context.words('deadline', when=context.timestamp(wait.due))}")
    elif pressing:
        lines += _status(context)
    return Screen([*lines, *page.blocks], page.accent)


def unseated(context: ScreenContext) -> Screen:
    return Screen([f"-# {context.title} · {context.place}", context.words("hand-withdrawn")])


def page(context: ScreenContext, blocks: Sequence[Block]) -> Screen:
    return Screen([*blocks, *_way_back(context)], context.presenter.accent)


def menu(context: ScreenContext, *, text_mode: bool, moderator: bool) -> Screen:
    words, table, scene = context.words, context.table, context.scene
    seated, in_play = scene.view.seat is not None, table.status != "over"
    switch = "off" if text_mode else "on"
    reading = [
        Button(words(f"button-text-{switch}"), verb("text", switch), emoji="🔤"),
        *(_language_button(words, code) for code in LANGUAGES if code != words.language),
        *(coach.switch_buttons(context) if in_play else ()),
    ]
    may_leave = seated and in_play and table.place_kind.shared
    leaving = [Button(words("button-leave"), verb("leave"))] if may_leave else []
    if not in_play:
        leaving.append(replay_button(words))
    if in_play and (seated or moderator):
        leaving.append(Button(words("button-stop"), verb("stop")))
    if in_play and moderator:
        leaving.append(Button(words("button-unseat"), verb("unseat")))
    blocks: list[Block] = [
        f"### {context.title}",
        *rows([*context.presenter.menu(scene), rules_button(words)]),
        *rows(reading),
        *rows(leaving),
        *rows(_hand_if_any(context)),
    ]
    return Screen(blocks, context.presenter.accent)


def rules(context: ScreenContext, number: int) -> Screen:
    table, words = context.table, context.words
    blocks = [*context.presenter.rules(words, table.options), "-# " + words(f"rules-{table.pace}")]
    return page(context, paged(blocks, words, number, lambda n: verb("rules", n)))


def default_rules(
    presenter: AnyPresenter, language: str, number: int, turn_to: TurnTo
) -> list[Block]:
    """A page of a game's rules, away from any table."""
    words = presenter.words(language)
    return paged(presenter.rules(words, presenter.game.default_options), words, number, turn_to)


def review(context: ScreenContext, blocks: Sequence[Block], number: int) -> Screen:
    return page(context, paged(blocks, context.words, number, lambda n: verb("review", n)))


def _way_back(context: ScreenContext) -> list[Row]:
    if context.view is None:
        return []
    words = context.words
    return rows([*_hand_if_any(context), menu_button(words)])


def _hand_if_any(context: ScreenContext) -> list[Button]:
    has_one = context.scene.view.seat is not None or context.presenter.watching
    return [hand_button(context.words)] if has_one else []


def _language_button(words: Words, language: str) -> Button:
    return Button(words.choice("language", language), verb("language", language), emoji="🌐")


def _status(context: ScreenContext) -> Iterator[str]:
    table, words, scene = context.table, context.words, context.scene
    view, wait = scene.view, table.wait_of(scene.view.seat)
    if table.status == "paused":
        yield public.pause_line(context)
    elif view.outcome is not None:
        yield "" if scene.interlude else public.game_over(context)
    elif table.seats[view.seat].away:
        yield words("hand-away")
    elif wait is None:
        yield "-# " + words("hand-others", names=context.names(w.seat for w in table.waits))
    elif race := public.race_line(context):
        yield race
    elif wait.auto_move_after is not None and wait.due is not None:
        yield words("hand-auto-move", when=context.timestamp(wait.due))
    elif not scene.interlude:
        line = words("hand-reminder" if wait.reminded else "hand-yours")
        timed = wait.due is not None and not wait.by_computer
        yield (
            f"{line} · {words('deadline.hand', when=context.timestamp(wait.due or 0))}"
            if timed
            else line
        )
