"""The one message of a game in a DM: the hand, with all that the computers did since one's turn."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cogs.cluedo.buttons import hand_buttons, history_button, notebook_button
from cogs.cluedo.flash import hand as flash_hand
from cogs.cluedo.flash.story import entry, last_public_round, suggestions_of
from cogs.cluedo.hand import deal, hand, opening_question
from cogs.cluedo.illustrations import manor
from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.pictures.spreads import trio_picture
from cogs.cluedo.story import News, clue, journey, news, story
from cogs.cluedo.table import ending
from cogs.cluedo.vocabulary import (
    CluedoScene,
    card_list,
    listed_name,
    pawn,
    turn_title,
)
from cogs.ui.screen import Block, Divider, Picture, Row
from engine.cluedo.history import Turn
from engine.cluedo.notebook import Notebook

# In characters: the most news that a screen holds, and the most that leaves room for the manor.
_ROOM_FOR_NEWS = 480
_ROOM_BESIDE_MANOR = 300
# Without dice, where a summons adds a line and a button to those of the rooms.
_ROOM_WHEN_SUMMONED = 200
# The most that is told in full-size type, above the dice or above a button for each room.
_LARGE_TYPE_ABOVE_DICE = 330
_LARGE_TYPE_ABOVE_ROOMS = 150


def on_a_board(scene: CluedoScene) -> Sequence[Block]:
    view, words = scene.view, scene.words
    own_turn = view.seat == view.player
    if view.showable or (own_turn and (view.turn == 1 or view.phase != "start")):
        return hand(scene)
    cards = f"-# {words('your-cards')} {card_list(words, view.hand)}"
    # A button for each room leaves no space for what has been read already.
    crowded = own_turn and view.may_move
    room = _ROOM_WHEN_SUMMONED if crowded and view.may_suggest else _ROOM_FOR_NEWS
    if is_long(view.edition.kinds):
        # Its hands take more lines, and a first turn shows the deal too.
        room = 0 if own_turn and view.turn <= len(scene.sitters) else _ROOM_WHEN_SUMMONED
    told = [*_turns_told(scene, with_own=not crowded)]
    since = news(scene, told, 0 if crowded and scene.hinted else room)
    return [cards, *(_own_turn if own_turn else _rivals_turn)(scene, since)]


def _own_turn(scene: CluedoScene, since: News) -> Iterator[Block]:
    view, words, notebook = scene.view, scene.words, Notebook(scene.view)
    first = all(turn.player != view.seat for turn in view.turns[:-1])
    room = _LARGE_TYPE_ABOVE_DICE if view.may_roll else _LARGE_TYPE_ABOVE_ROOMS
    large = not first and sum(map(len, since.lines)) <= room
    if first and view.may_roll:
        picture, you_are = deal(scene)
        if not (view.may_suggest and is_long(view.edition.kinds)):
            yield picture
        yield you_are
    yield from (line.replace("\n", "\n-# ") if large else _small(line) for line in since.lines)
    if view.may_roll:
        yield Divider()
    yield opening_question(scene)
    if notebook.solved:
        yield f"✉️ {words('ask.solved')}"
    yield from hand_buttons(scene, notebook, history=since.left_out > 0)


def _rivals_turn(scene: CluedoScene, since: News) -> Iterator[Block]:
    view, said = scene.view, scene.view.current.suggestion
    yield from map(_small, since.lines)
    yield f"### {turn_title(scene, view.turn)} · {listed_name(scene, view.current.player)}"
    if said:
        yield trio_picture(scene.words, said.cards)
    elif sum(map(len, since.lines)) <= _ROOM_BESIDE_MANOR:
        yield manor(scene)
    yield from story(scene)
    yield Row((notebook_button(scene), history_button(scene)))


def _turns_told(scene: CluedoScene, *, with_own: bool) -> Iterator[tuple[Turn, str]]:
    """Each turn, from the last back to the seat's own, with its answers on a second line."""
    view, words = scene.view, scene.words
    for turn in reversed(view.turns[:-1]):
        said, own = turn.suggestion, turn.player == view.seat
        if own and not with_own:
            return
        if own and said and said.shown and said.refuter is not None and not turn.accusation:
            name, card = listed_name(scene, said.refuter), words(f"card-{said.shown}.the")
            yield turn, f"🃏 {words('showed-you', name=name, card=card)}"
        elif told := clue(scene, turn, "\n"):
            yield turn, f"{pawn(scene, turn.player)} {told}"
        elif not own:
            # A walk teaches nothing, so it is always in small type.
            yield turn, f"-# {pawn(scene, turn.player)} {journey(scene, turn)}"
        if own:
            return


def _small(line: str) -> str:
    return "-# " + line.removeprefix("-# ").replace("\n", " ")


def in_flash(scene: CluedoScene) -> list[Block]:
    """The rivals' latest suggestions go where the table would be: above the hand."""
    view, number = scene.view, last_public_round(scene.view)
    rivals = (turn for turn in suggestions_of(view, number) if turn.player != view.seat)
    told = [(turn, entry(scene, turn)) for turn in rivals][::-1]
    lines = news(scene, told, 0 if scene.hinted else _ROOM_FOR_NEWS).lines
    cards, *rest = flash_hand.hand(scene)
    if lines or scene.hinted:
        rest = [block for block in rest if not isinstance(block, Picture)]
    title = "-# " + scene.words("flash-table.clues", round=number) if lines else ""
    return [cards, title, *lines, *rest]


def at_the_end(scene: CluedoScene) -> list[Block]:
    """With the seat's own accusation, and the last."""
    view = scene.view
    made = [turn for turn in view.turns if turn.accusation]
    told = (turn for turn in made if turn.player == view.seat or turn is made[-1])
    accusations = (f"-# {clue(scene, replace(turn, suggestion=None))}" for turn in told)
    return [*ending(scene).body, *accusations]
