"""The public table."""

from cogs.cluedo import choices
from cogs.cluedo.buttons import turn_buttons
from cogs.cluedo.pictures.board import board_picture
from cogs.cluedo.story import record, story
from cogs.cluedo.vocabulary import (
    CluedoScene,
    brief_name,
    card_list,
    fitting,
    pawn,
    trio,
    whereabouts,
)
from cogs.table.presenter import Board
from cogs.ui.screen import Block, Button, Control, Divider, Kind, Row
from engine.cluedo.cards import ROOMS, SUSPECTS

_ROOM_FOR_TEXT = 2800


def table(scene: CluedoScene, first_turn: int) -> Board:
    heading = _heading(scene)
    seats = [_seat(scene, seat) for seat in range(len(scene.sitters))] + _small_print(scene)
    news = story(scene) + _prompt(scene)
    room = _ROOM_FOR_TEXT - sum(len(line) + 1 for line in (heading, *seats, *news))
    body = [*_earlier(scene, first_turn, room), heading, board_picture(scene), *seats]
    return Board([*body, Divider(), *news], _controls(scene))


def _earlier(scene: CluedoScene, first_turn: int, room: int) -> list[Block]:
    """The turns that share this message: the latest of them, if there are too many."""
    numbers = range(scene.view.turn - 1, first_turn - 1, -1)
    lines = fitting((record(scene, number) for number in numbers), room)
    if left_out := len(numbers) - len(lines):
        lines.append(f"-# {scene.words('earlier-turns', count=left_out)}")
    return [*reversed(lines), Divider()] if lines else []


def _heading(scene: CluedoScene) -> str:
    view, words = scene.view, scene.words
    if view.outcome:
        return f"### 🔎 {words('case-closed' if view.outcome.winners else 'case-dropped')}"
    player = view.current.player
    turn = words("turn-number", turn=view.turn)
    return f"### {pawn(scene, player)} {turn} · {scene.sitters[player].name}"


def _seat(scene: CluedoScene, seat: int) -> str:
    view, words = scene.view, scene.words
    character = view.characters[seat]
    who = f"{pawn(scene, seat)} `{words(f'letter-{character}')}` **{scene.sitters[seat].name}**"
    if view.hands:
        return f"{who}\n-# {card_list(words, view.hands[seat])}"
    place = view.pawns[character]
    where = words(f"card-{place}") if place in ROOMS else whereabouts(words, place)
    return f"{who} · {where}" + ("" if seat in view.contenders else f" · {words('is-out')}")


def _small_print(scene: CluedoScene) -> list[str]:
    if scene.view.outcome:
        return []
    return [f"-# {' · '.join([*_bystanders(scene), _hand_sizes(scene)])}"]


def _bystanders(scene: CluedoScene) -> list[str]:
    """Where the pawns that nobody plays stand, grouped by room."""
    view, words = scene.view, scene.words
    rooms: dict[str, list[str]] = {}
    for suspect in SUSPECTS:
        if suspect not in view.characters:
            rooms.setdefault(view.pawns[suspect], []).append(words(f"card-{suspect}.short"))
    return [f"{words.join(names)} {whereabouts(words, room)}" for room, names in rooms.items()]


def _hand_sizes(scene: CluedoScene) -> str:
    sizes = scene.view.hand_sizes
    if len(set(sizes)) == 1:
        return scene.words("hand-sizes.equal", count=sizes[0])
    each = (f"{brief_name(scene, seat)}\u00a0{size}" for seat, size in enumerate(sizes))
    return scene.words("hand-sizes", sizes=", ".join(each))


def _prompt(scene: CluedoScene) -> list[str]:
    view, words = scene.view, scene.words
    # A right accusation has just said it.
    if view.envelope and view.outcome and not view.outcome.winners:
        return [f"✉️ {words('solution', trio=trio(words, view.envelope))}"]
    lines = [f"🕯️ {words('opening')}"] if view.turn == 1 and view.phase == "start" else []
    if view.phase == "start":
        player = view.current.player
        key = f"{'summoned' if view.may_suggest else 'begins'}.{view.mode}"
        character = words(f"card-{view.characters[player]}.the")
        name, where = scene.sitters[player].name, whereabouts(words, view.place)
        lines.append(words(key, name=name, character=character, where=where))
    return lines


def _controls(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    if view.outcome:
        return [Row((Button(words("history"), choices.page("history"), emoji="📜"),))]
    if scene.sitters[view.awaited[0]].computer:
        return []
    if view.phase == "show":
        return [Row((Button(words("choose-card"), Control(Kind.HAND, "show"), "primary", "🃏"),))]
    said = view.current.suggestion
    if said and said.refuter is not None:
        look = Button(words("see-card"), Control(Kind.HAND, "look"), "success", "👀")
        return [Row((look,)), *turn_buttons(scene)]
    return turn_buttons(scene)
