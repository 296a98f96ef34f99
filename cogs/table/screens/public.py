"""What the channel sees of a game, but for its lobby."""

from collections.abc import Iterator, Sequence

from cogs.table import channels
from cogs.table.screens import coach, results, translation
from cogs.table.screens.context import (
    ScreenContext,
    hand_button,
    menu_button,
    replay_button,
    review_button,
    verb,
)
from cogs.ui.screen import Block, Button, Row, Screen, rows
from engine.table import flow, standings

# A record keeps the latest turns that fit a phone. The game's own history has the rest.
RECORD_LENGTH = 700
# What a picture counts for.
PICTURE_LENGTH = 300


def screen(context: ScreenContext, first_turn: int) -> Screen:
    """`first_turn` is the first that its message covers."""
    table, scene, words = context.table, context.scene, context.words
    board = context.presenter.board(scene, min(first_turn, scene.view.turn))
    translate = translation.of_table(context, first_turn)
    always = (hand_button(words), menu_button(words), *translate)
    footer: list[Block]
    if table.status == "over" and scene.interlude:
        footer = []
    elif table.status == "over":
        told = [*ending(context), *results.lines(context)]
        footer = [*told, *_afterwards(context, [*board.controls, *rows(translate)])]
    elif table.status == "paused":
        resume = Button(words("button-resume"), verb("resume"), "success", "▶️")
        footer = [
            pause_line(context),
            _consent(context),
            Row((resume, *always, *_take_a_seat(context))),
        ]
    else:
        last = Row((*always, *coach.hint_buttons(context), *_take_a_seat(context)))
        footer = [*_notes(context), *_waiting(context), *board.controls, last]
    named: Sequence[int] = [wait.seat for wait in table.waits if not wait.by_computer]
    if scene.view.outcome:
        named = standings.as_counted(table, scene.view).winners
    return Screen([*board.body, *footer], context.presenter.accent, context.ids(named))


def record(context: ScreenContext, turns: range) -> Screen:
    """What an earlier message shrinks to. Turn 0 is the lobby."""
    kept: list[Block] = []
    room = RECORD_LENGTH
    for turn in reversed(turns):
        told = context.presenter.record(context.scene, turn) if turn else _opening(context)
        blocks = [told] if isinstance(told, str) else told
        room -= sum(len(block) if isinstance(block, str) else PICTURE_LENGTH for block in blocks)
        if room < 0 and kept:
            kept.insert(0, "-# " + context.words("record-earlier", count=turn - turns.start + 1))
            break
        kept[:0] = blocks
    return Screen(kept)


def thread_link(context: ScreenContext) -> Screen:
    """What a channel shows of a table that is played in one of its threads."""
    table, words = context.table, context.words
    players, thread = context.names(range(len(table.seats))), f"<#{table.channel_id}>"
    stage = "playing" if table.status == "paused" else table.status
    line = words(f"thread-link-{stage}", title=context.title, players=players, thread=thread)
    if table.status == "over":
        return Screen([f"-# {line}"])
    join = [Button(words("button-join"), verb("join"), "primary")] if stage == "lobby" else []
    consent = "-# " + words("lobby-consent") if join else ""
    buttons = Row((*join, Button(words("button-table"), channels.link(table))))
    return Screen([line, consent, buttons], context.presenter.accent)


def game_over(context: ScreenContext) -> str:
    winners = standings.as_counted(context.table, context.scene.view).winners
    return context.words("hand-over", names=context.names(winners), count=len(winners))


def pause_line(context: ScreenContext) -> str:
    closes = context.timestamp(context.table.closes_at or 0)
    return context.words(f"paused-{context.table.cause}", closes=closes)


def race_line(context: ScreenContext) -> str:
    table = context.table
    if table.opens_at is not None:
        return context.words("race-opens", when=context.timestamp_after(table.opens_at))
    racing = context.scene.view.countdown > 0 and not table.interlude_until
    return context.words("race-go") if racing and table.waits else ""


def _afterwards(context: ScreenContext, controls: Sequence[Block]) -> list[Block]:
    """The last table's buttons, in as few rows as will hold the game's own too."""
    words = context.words
    rematch = Button(words("button-rematch"), verb("rematch"), "success", "🔁")
    again = [] if context.table.night_id else [rematch]
    own = [button for block in controls if isinstance(block, Row) for button in block.buttons]
    # Those who guessed find their score in their hand.
    scores = [hand_button(words)] if context.table.guesses else []
    buttons = [*again, review_button(words), replay_button(words), *own, *scores]
    return [
        *(block for block in controls if not isinstance(block, Row)),
        *rows(buttons),
        *(other_rematch(context) if again else ()),
    ]


def other_rematch(context: ScreenContext) -> list[Block]:
    offer = context.presenter.other_rematch(context.scene.view)
    if offer is None:
        return []
    key = "-".join(("rematch", *offer))
    button = Button(context.words(key), verb("rematch", *offer))
    return [f"-# {context.words(f'{key}.why')}", Row((button,))]


def _opening(context: ScreenContext) -> str:
    players = context.names(range(len(context.sitters)))
    return context.words("record-opening", title=context.title, players=players)


def _notes(context: ScreenContext) -> Iterator[Block]:
    words, seats = context.words, list(enumerate(context.table.seats))
    if late := [number for number, seat in seats if seat.misses and not seat.away]:
        yield "-# " + words("note-late", names=context.names(late), count=len(late))
    if away := [number for number, seat in seats if seat.away and not seat.given_up]:
        yield "-# " + words("note-away", names=context.names(away), count=len(away))
    if left := [number for number, seat in seats if seat.given_up and seat.person]:
        yield "-# " + words("note-left", names=context.names(left), count=len(left))
    yield _consent(context)
    cast, needed = flow.votes(context.table, context.scene.view)
    if cast:
        voters = context.names(
            n
            for n in flow.voters(context.table, context.scene.view)
            if context.table.seats[n].votes_to_stop
        )
        yield words("note-votes", names=voters, cast=cast, needed=needed)
        stop = Button(words("button-stop"), verb("stop"))
        yield Row((stop, Button(words("button-keep"), verb("keep"))))


def _take_a_seat(context: ScreenContext) -> list[Button]:
    return [Button(context.words("button-take"), verb("join"))] if _has_vacancy(context) else []


def _has_vacancy(context: ScreenContext) -> bool:
    return any(context.table.seats[number].given_up for number in context.scene.view.contenders)


def _consent(context: ScreenContext) -> str:
    return "-# " + context.words("take-consent") if _has_vacancy(context) else ""


def _waiting(context: ScreenContext) -> Iterator[str]:
    waits, words = context.table.waits, context.words
    people = [wait for wait in waits if not wait.by_computer]
    line = words("waiting", who=context.called(wait.seat for wait in waits))
    if dues := [wait.due for wait in people if wait.due is not None]:
        line += " · " + words("deadline", when=context.timestamp(min(dues)))
    if any(wait.reminded for wait in people):
        line = f"⏰ {line}"
    yield line
    yield race_line(context)


def ending(context: ScreenContext, *, mention: bool = True) -> Iterator[str]:
    words, view, seats = context.words, context.scene.view, context.table.seats
    winners = standings.as_counted(context.table, view).winners
    if not winners:
        yield "### " + words("nobody-wins")
    else:
        who = context.called(winners) if mention else context.names(winners)
        # A computer's name has its own emoji.
        cup = "" if any(seats[seat].computer is not None for seat in winners) else "🏆 "
        yield f"### {cup}{words('wins', who=who, count=len(winners))}"
    if context.table.cause != "played":
        yield "-# " + words(f"ended-{context.table.cause}", turns=flow.MOST_TURNS)
    if absent := [seat for seat in view.outcome.winners if seat not in winners]:
        yield "-# " + words("ended-absent", names=context.names(absent))
    for seat in winners[:1]:
        if (computer := seats[seat].computer) is not None:
            yield "-# " + words(f"computer-{computer}.triumph")
