"""The public table."""

from dataclasses import replace

from cogs.cluedo.buttons import history_button, table_buttons
from cogs.cluedo.illustrations import face_up, line_up, manor, open_envelope
from cogs.cluedo.paging import fitting
from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.pictures.spreads import confession, trio_picture
from cogs.cluedo.story import clue, story
from cogs.cluedo.vocabulary import (
    CluedoScene,
    card_label,
    card_labels,
    is_own_suspect,
    listed_name,
    turn_title,
    whereabouts,
)
from cogs.table.presenter import Board
from cogs.ui.screen import Block, Row

_ROOM_FOR_EARLIER_TURNS = 240


def table(scene: CluedoScene, first_turn: int) -> Board:
    view = scene.view
    name = listed_name(scene, view.current.player)
    heading = f"### {turn_title(scene, view.turn)} · {name}"
    buttons = [] if scene.sitters[view.awaited[0]].computer else table_buttons(scene)
    body = [
        *_earlier(scene, first_turn),
        *_just_out(scene),
        heading,
        *_turn(scene, crowded=bool(buttons)),
    ]
    return Board(body, buttons)


def _turn(scene: CluedoScene, *, crowded: bool) -> list[Block]:
    view, words = scene.view, scene.words
    if said := view.current.suggestion:
        return [trio_picture(words, said.cards), *story(scene)]
    if view.phase == "walk":
        return [manor(scene), *story(scene)]
    # Without dice there is a button for every room, and no space for the manor.
    # With still more rooms, there is space only for the one that the player is in.
    rooms = (view.place,) if is_long(view.edition.kinds) else view.edition.rooms
    picture = line_up(words, rooms) if view.may_move and crowded else manor(scene)
    return [picture, *_cast(scene), *story(scene), *_prompt(scene)]


def _earlier(scene: CluedoScene, first_turn: int) -> list[str]:
    """The latest clues of the turns that share this message."""
    shared = reversed(scene.view.turns[first_turn - 1 : -1])
    turns = [turn for turn in shared if turn.suggestion or turn.accusation]
    lines = fitting((f"-# {clue(scene, turn)}" for turn in turns), _ROOM_FOR_EARLIER_TURNS)
    if left_out := sum(turn.suggestion is not None for turn in turns[len(lines) :]):
        lines.append(f"-# {scene.words('left-out', count=left_out)}")
    return lines[::-1]


def _just_out(scene: CluedoScene) -> list[str]:
    """This table pushes the hand of a wrong accuser out of sight, so it says where to look."""
    accusers = [turn.player for turn in scene.view.turns[-2:-1] if turn.accusation]
    return [
        f"-# ✉️ {scene.words('solution.in-hand', name=listed_name(scene, seat))}"
        for seat in accusers
        if not scene.sitters[seat].computer
    ]


def _cast(scene: CluedoScene) -> list[str]:
    """Whose pawn is which, unless it bears their name."""
    view, words = scene.view, scene.words
    line = ", ".join(
        words(
            "plays" if seat in view.contenders else "plays.out",
            name=listed_name(scene, seat),
            character=card_label(words, character),
        )
        for seat, character in enumerate(view.characters)
        if seat not in view.contenders or not is_own_suspect(scene, seat)
    )
    return [f"-# {line}"] if line else []


def _prompt(scene: CluedoScene) -> list[str]:
    view, words = scene.view, scene.words
    if view.phase != "start":
        return []
    if view.may_suggest:
        name, where = listed_name(scene, view.current.player), whereabouts(scene, view.place)
        return [words("summoned", name=name, where=where)]
    return [words("opening")] if view.turn == 1 else []


def ending(scene: CluedoScene) -> Board:
    """The record above has told the last turn."""
    view, words = scene.view, scene.words
    assert view.outcome
    assert view.envelope
    hands = (
        words(
            "held",
            name=listed_name(scene, seat),
            cards=card_labels(words, cards),
        )
        for seat, cards in enumerate(view.hands or ())
    )
    envelope = open_envelope(words, view.envelope)
    rest = [*hands, *([face_up(words, view.face_up).text] if view.face_up else [])]
    # With the picture there is no room for the hands, which are the first thing that Replay shows.
    in_words = "\n".join([envelope.text, *(f"-# {line}" for line in rest)])
    body: list[Block] = [
        f"### 🔎 {words('case-closed' if view.outcome.winners else 'case-dropped')}",
        replace(envelope, text=in_words),
        f"*{confession(words, view.envelope)}*",
    ]
    return Board(body, [Row((history_button(scene),))])
