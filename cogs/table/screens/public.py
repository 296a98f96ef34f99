"""What the channel sees once the game has begun."""

from collections.abc import Iterator

from cogs.table.screens.context import ScreenContext, review_button, rules_button, verb
from cogs.ui.screen import Block, Button, Control, Kind, Row, Screen
from engine.game import Outcome
from engine.table import flow

# A record keeps the latest turns that fit. The game's own history has the rest.
RECORD_LENGTH = 2500
# What a picture counts for, since words may take its place.
PICTURE_LENGTH = 1000


def screen(context: ScreenContext) -> Screen:
    table, scene, words = context.table, context.scene, context.words
    board = context.presenter.board(scene, min(table.first_turn_shown, scene.view.turn))
    always = (_hand_button(context), rules_button(words))
    if table.status == "over":
        again = Button(words("button-rematch"), verb("rematch"), "success", "🔁")
        review = review_button(words)
        footer = [*_ending(context, scene.view.outcome), *board.controls, Row((again, review))]
    elif table.status == "paused":
        resume = Button(words("button-resume"), verb("resume"), "success", "▶️")
        footer = [pause_line(context), Row((resume, *always))]
    else:
        footer = [*_notes(context), *_waiting(context), *board.controls, Row(always)]
    return Screen([*board.body, *footer], context.presenter.accent)


def record(context: ScreenContext, turns: range) -> Screen:
    """What an earlier message shrinks to. Turn 0 is the lobby."""
    kept: list[Block] = []
    room = RECORD_LENGTH
    for turn in reversed(turns):
        told = context.presenter.record(context.scene, turn) if turn else _opening(context)
        blocks = [told] if isinstance(told, str) else told
        room -= sum(len(block) if isinstance(block, str) else PICTURE_LENGTH for block in blocks)
        if room < 0:
            kept.insert(0, "-# " + context.words("record-earlier", count=turn - turns.start + 1))
            break
        kept[:0] = blocks
    return Screen(kept)


def nudge(context: ScreenContext, seat: int, *, calls: bool, warns: bool) -> Screen:
    words, who, wait = context.words, context.mention(seat), context.table.wait_of(seat)
    lines = [words("nudge-dms-closed", who=who)] if warns else []
    if calls and wait and wait.reminded and wait.due is not None:
        lines.append(words("nudge-reminder", who=who, when=context.timestamp(wait.due)))
    elif calls:
        lines.append(words("nudge-asked", who=who))
    return Screen([*lines, Row((_hand_button(context),))])


def pause_line(context: ScreenContext) -> str:
    closes = context.timestamp(context.table.closes_at or 0)
    return context.words(f"paused-{context.table.cause}", closes=closes)


def _hand_button(context: ScreenContext) -> Button:
    # Its own choice, since a game may put another way to the hand on the same message.
    return Button(context.words("button-hand"), Control(Kind.HAND, "mine", lasting=True), emoji="🖐️")


def _opening(context: ScreenContext) -> str:
    players = context.words.join(sitter.name for sitter in context.sitters)
    return context.words("record-opening", title=context.title, players=players)


def _notes(context: ScreenContext) -> Iterator[str]:
    words = context.words
    named = list(zip(context.table.seats, context.sitters, strict=True))
    if late := [sitter.name for seat, sitter in named if seat.misses and not seat.away]:
        yield "-# " + words("note-late", names=words.join(late), count=len(late))
    if away := [sitter.name for seat, sitter in named if seat.away]:
        yield "-# " + words("note-away", names=words.join(away), count=len(away))
    cast, needed = flow.votes(context.table)
    if cast:
        yield "-# " + words("note-votes", cast=cast, needed=needed)


def _waiting(context: ScreenContext) -> Iterator[str]:
    table, words = context.table, context.words
    who = words.join(
        context.sitters[wait.seat].name if wait.by_computer else context.mention(wait.seat)
        for wait in table.waits
    )
    line = words("waiting", who=who)
    timed = [wait for wait in table.waits if not wait.by_computer and wait.due is not None]
    if timed:
        due = context.timestamp(min(wait.due or 0 for wait in timed))
        line += " · " + words("deadline", when=due)
    yield f"{'⏰' if any(wait.reminded for wait in timed) else '⏳'} {line}"
    if table.opens_at is not None:
        yield words("race-opens", when=context.timestamp(table.opens_at))


def _ending(context: ScreenContext, outcome: Outcome) -> Iterator[str]:
    words = context.words
    if not outcome.winners:
        yield "### " + words("nobody-wins")
    else:
        who = words.join(map(context.mention, outcome.winners))
        yield "### 🏆 " + words("wins", who=who, count=len(outcome.winners))
    if context.table.cause != "played":
        yield "-# " + words(f"ended-{context.table.cause}", turns=flow.MOST_TURNS)
    if absent := [context.sitters[s].name for s in outcome.winners if context.table.seats[s].away]:
        yield "-# " + words("ended-absent", names=words.join(absent))
    for seat in outcome.winners[:1]:
        if (computer := context.table.seats[seat].computer) is not None:
            yield "-# " + words(f"computer-{computer}.triumph")
