"""What the channel sees once the game has begun."""

from collections.abc import Iterator

from cogs.table.screens.stage import Stage, review_button, rules_button, verb
from cogs.ui.screen import Block, Button, Control, Kind, Row, Screen
from engine.game import Outcome
from engine.table import flow

# A record keeps the latest turns that fit. The game's own history has the rest.
RECORD_LENGTH = 2500
# What a picture counts for, since words may take its place.
PICTURE_LENGTH = 1000


def screen(stage: Stage) -> Screen:
    table, scene, words = stage.table, stage.scene, stage.words
    board = stage.presenter.board(scene, min(table.chapter, scene.view.turn))
    always = (_hand_button(stage), rules_button(words))
    if table.status == "over":
        again = Button(words("button-rematch"), verb("rematch"), "success", "🔁")
        review = review_button(words)
        footer = [*_ending(stage, scene.view.outcome), *board.controls, Row((again, review))]
    elif table.status == "paused":
        resume = Button(words("button-resume"), verb("resume"), "success", "▶️")
        footer = [pause_line(stage), Row((resume, *always))]
    else:
        footer = [*_notes(stage), *_waiting(stage), *board.controls, Row(always)]
    return Screen([*board.body, *footer], stage.presenter.accent)


def record(stage: Stage, turns: range) -> Screen:
    """What an earlier message shrinks to. Turn 0 is the lobby."""
    kept: list[Block] = []
    room = RECORD_LENGTH
    for turn in reversed(turns):
        told = stage.presenter.record(stage.scene, turn) if turn else _opening(stage)
        blocks = [told] if isinstance(told, str) else told
        room -= sum(len(block) if isinstance(block, str) else PICTURE_LENGTH for block in blocks)
        if room < 0:
            kept.insert(0, "-# " + stage.words("record-earlier", count=turn - turns.start + 1))
            break
        kept[:0] = blocks
    return Screen(kept)


def nudge(stage: Stage, seat: int, *, calls: bool, warns: bool) -> Screen:
    words, who, wait = stage.words, stage.mention(seat), stage.table.wait_of(seat)
    lines = [words("nudge-dms-closed", who=who)] if warns else []
    if calls and wait and wait.reminded and wait.due is not None:
        lines.append(words("nudge-reminder", who=who, when=stage.timestamp(wait.due)))
    elif calls:
        lines.append(words("nudge-asked", who=who))
    return Screen([*lines, Row((_hand_button(stage),))])


def pause_line(stage: Stage) -> str:
    closes = stage.timestamp(stage.table.closes_at or 0)
    return stage.words(f"paused-{stage.table.cause}", closes=closes)


def _hand_button(stage: Stage) -> Button:
    # Its own choice, since a game may put another way to the hand on the same message.
    return Button(stage.words("button-hand"), Control(Kind.HAND, "mine", lasting=True), emoji="🖐️")


def _opening(stage: Stage) -> str:
    players = stage.words.join(sitter.name for sitter in stage.sitters)
    return stage.words("record-opening", title=stage.title, players=players)


def _notes(stage: Stage) -> Iterator[str]:
    words = stage.words
    named = list(zip(stage.table.seats, stage.sitters, strict=True))
    if late := [sitter.name for seat, sitter in named if seat.misses and not seat.away]:
        yield "-# " + words("note-late", names=words.join(late), count=len(late))
    if away := [sitter.name for seat, sitter in named if seat.away]:
        yield "-# " + words("note-away", names=words.join(away), count=len(away))
    cast, needed = flow.votes(stage.table)
    if cast:
        yield "-# " + words("note-votes", cast=cast, needed=needed)


def _waiting(stage: Stage) -> Iterator[str]:
    table, words = stage.table, stage.words
    who = words.join(
        stage.sitters[wait.seat].name if wait.by_computer else stage.mention(wait.seat)
        for wait in table.waits
    )
    line = words("waiting", who=who)
    timed = [wait for wait in table.waits if not wait.by_computer and wait.due is not None]
    if timed:
        due = stage.timestamp(min(wait.due or 0 for wait in timed))
        line += " · " + words("deadline", when=due)
    yield f"{'⏰' if any(wait.reminded for wait in timed) else '⏳'} {line}"
    if table.opens_at is not None:
        yield words("race-opens", when=stage.timestamp(table.opens_at))


def _ending(stage: Stage, outcome: Outcome) -> Iterator[str]:
    words = stage.words
    if not outcome.winners:
        yield "### " + words("nobody-wins")
    else:
        who = words.join(map(stage.mention, outcome.winners))
        yield "### 🏆 " + words("wins", who=who, count=len(outcome.winners))
    if stage.table.cause != "played":
        yield "-# " + words(f"ended-{stage.table.cause}", turns=flow.MOST_TURNS)
    if absent := [stage.sitters[s].name for s in outcome.winners if stage.table.seats[s].away]:
        yield "-# " + words("ended-absent", names=words.join(absent))
    for seat in outcome.winners[:1]:
        if (computer := stage.table.seats[seat].computer) is not None:
            yield "-# " + words(f"computer-{computer}.triumph")
