"""The plain messages that a table sends once: DMs, and the lines that mention someone."""

from collections.abc import Iterator, Sequence

from cogs.table import channels
from cogs.table.presenter import Secret
from cogs.table.screens import public
from cogs.table.screens.context import ScreenContext, hand_button
from cogs.ui.screen import ROW_WIDTH, Block, Button, Picture, Row, Screen, rows
from cogs.ui.text import markdown_free
from engine.table import hosts
from engine.table.audiences import SeatProgress
from engine.table.model import Person

# Of the five rows of a plain message, the last is for My hand.
_MOST_MOVES = 4 * ROW_WIDTH
# Someone who comes back, or takes a seat over, finds the older ones in their hand.
_MOST_SECRETS = 4


def direct_message(context: ScreenContext, due: SeatProgress, told: SeatProgress | None) -> Screen:
    """The secrets since `told`, then the question with the hand's buttons, if they fit."""
    words, scene, asked = context.words, context.scene, due.question is not None
    has_secrets = told is None or due.news > told.news
    said = [*secrets(context, told.news if told else None)] if has_secrets else []
    if (asked and not due.reminded) or due.notice == "over":
        said += context.presenter.catch_up(scene)
    said += _notices(context, due, told)
    if asked:
        alert = context.presenter.alert
        question = markdown_free(alert(scene)) if alert else words("dm-asked")
        said.append(
            Secret(
                scene.view.turn,
                words("dm-reminder", question=question) if due.reminded else question,
            )
        )
    hand = context.presenter.hand(scene) if asked else ()
    moves = [button for row in hand if isinstance(row, Row) for button in row.buttons]
    # Where the last player is hurried, the deadline may not stay true.
    timed = asked and not context.table.variant.last_call
    wait = context.table.wait_of(scene.view.seat) if timed else None
    deadline = wait and wait.due and words("dm-deadline", when=context.timestamp(wait.due))
    offered = [it.button for it in said if it.button][-1:]
    blocks: list[Block] = [
        *_dated(context, said or [Secret(scene.view.turn, words("dm-playing"))]),
        f"-# {context.place} · {deadline}" if deadline else f"-# {context.place}",
        *rows(moves if len(moves) <= _MOST_MOVES else ()),
        Row(
            (
                hand_button(words),
                Button(words("button-table"), channels.link(context.table)),
                *offered,
            )
        ),
    ]
    return Screen(blocks, plain=True)


def secrets(context: ScreenContext, told: int | None) -> Sequence[Secret]:
    """Those that came after the view's `news` was `told`; or, for None, from the deal on."""
    presenter, scene = context.presenter, context.scene
    if told is not None and scene.view.news <= told:
        return ()
    if presenter.secrets is None:
        hand = presenter.hand(scene)
        text = "\n".join(block for block in hand if isinstance(block, str))
        picture = next((block for block in hand if isinstance(block, Picture)), None)
        return [Secret(scene.view.turn, text, picture)]
    every = presenter.secrets(scene, told or 0)
    return [*every[:1], *every[1:][-_MOST_SECRETS:]]


def mention(context: ScreenContext, seat: int) -> Screen:
    """A line in the channel for one player."""
    words, wait = context.words, context.table.wait_of(seat)
    key, when = ("mention-asked" if wait else "mention-news"), ""
    if wait and wait.reminded and wait.due is not None:
        key, when = "mention-reminder", context.timestamp(wait.due)
    line = words(key, title=words("title"), who=context.mentions([seat]), when=when)
    return Screen([line, Row((hand_button(words),))], mentions=context.ids([seat]), plain=True)


def closed_dms(context: ScreenContext, seat: int) -> Screen:
    line = context.words("mention-dms-closed", who=context.sitters[seat].name)
    return Screen([line, Row((hand_button(context.words),))])


def invitation(context: ScreenContext, invited: Sequence[Person]) -> Screen:
    """To a rematch."""
    words, ids = context.words, [person.id for person in invited]
    line = words("mention-rematch", title=words("title"), who=" ".join(f"<@{id}>" for id in ids))
    return Screen([line], mentions=ids, plain=True)


def new_host(context: ScreenContext) -> Screen:
    words, host = context.words, [hosts.number(context.table)]
    line = words("mention-new-host", title=words("title"), who=context.mentions(host))
    return Screen([line], mentions=context.ids(host), plain=True)


def thread_players(context: ScreenContext) -> Screen:
    """A mention puts the thread in their list of channels, without a system line for each."""
    seats = range(len(context.sitters))
    line = context.words("mention-players", who=context.mentions(seats))
    return Screen([f"-# {line}"], mentions=context.ids(seats), plain=True)


def _notices(
    context: ScreenContext, due: SeatProgress, told: SeatProgress | None
) -> Iterator[Secret]:
    view, words = context.scene.view, context.words
    if due.notice is None or (told and told.notice == due.notice):
        return
    if due.notice == "blocked":
        yield Secret(view.turn, public.pause_line(context))
    elif due.notice == "away":
        yield Secret(view.turn, words("dm-away"))
    else:
        yield Secret(view.turn, public.game_over(context))


def _dated(context: ScreenContext, said: Sequence[Secret]) -> Iterator[Block]:
    """Each names its game and its turn, and so is still true a week later."""
    title, turn = context.words("title"), None
    for it in said:
        when = context.turn_name(it.turn)
        yield (
            it.text
            if it.turn == turn
            else context.words("dm-line", title=title, when=when, text=it.text)
        )
        turn = it.turn
        if it.picture:
            yield it.picture
