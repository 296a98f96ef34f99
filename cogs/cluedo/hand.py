"""The private hand. What is asked comes last, where a phone opens a long message."""

from itertools import islice

from cogs.cluedo import choices
from cogs.cluedo.buttons import turn_buttons
from cogs.cluedo.grid import grid
from cogs.cluedo.pictures.board import board_picture
from cogs.cluedo.story import clue, story
from cogs.cluedo.vocabulary import EMOJI, CluedoScene, card_list, fitting, pawn, trio, whereabouts
from cogs.ui.screen import Block, Button, Divider, Row, rows
from engine.cluedo.notebook import Notebook

_ROOM_FOR_TEXT = 2900
_RECENT_CLUES = 3


def hand(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    assert view.seat is not None
    notebook = Notebook(view)
    character = view.characters[view.seat]
    top: list[Block] = [
        f"{pawn(scene, view.seat)} "
        + words(
            "you-are",
            character=words(f"card-{character}.the"),
            letter=words(f"letter-{character}"),
            where=whereabouts(words, view.pawns[character]),
        ),
        f"{words('your-cards')} {card_list(words, view.hand)}",
        *grid(scene, notebook),
    ]
    bottom = [*_secrets(scene, view.seat), *_question(scene, notebook)]
    room = _ROOM_FOR_TEXT - sum(len(text) + 1 for text in top + bottom if isinstance(text, str))
    rule = [Divider()] if bottom else []
    return [*top, _tools(scene), *_recent_clues(scene, room), *rule, *bottom]


def _tools(scene: CluedoScene) -> Row:
    view, words = scene.view, scene.words
    tools = [] if view.outcome else [Button(words("add-note"), choices.NOTE_FORM, emoji="✏️")]
    if view.deduces:
        tools.append(Button(words("odds"), choices.page("odds"), emoji="📊"))
    tools.append(Button(words("history"), choices.page("history"), emoji="📜"))
    tools.append(Button(words("as-text"), choices.page("text", 0), emoji="🔤"))
    return Row(tuple(tools))


def _recent_clues(scene: CluedoScene, room: int) -> list[str]:
    """What someone who plays from their DMs has just missed."""
    view = scene.view
    told_below = bool(view.showable) or _follows_own_turn(scene)
    numbers = range(view.turn - told_below, 0, -1)
    clues = (f"-# {line}" for number in numbers if (line := clue(scene, number)))
    return fitting(islice(clues, _RECENT_CLUES), room)[::-1]


def _follows_own_turn(scene: CluedoScene) -> bool:
    """Once a card is shown, the turn's story steps back: nothing should distract from that card."""
    view, said = scene.view, scene.view.current.suggestion
    return view.seat == view.player and not view.outcome and not (said and said.shown)


def _secrets(scene: CluedoScene, seat: int) -> list[str]:
    """The envelope, or the last card to have passed to or from this seat since its turn began."""
    view, words = scene.view, scene.words
    if view.envelope:
        key = "solution" if view.outcome else "solution.alone"
        return [f"✉️ {words(key, trio=trio(words, view.envelope))}"]
    size = "-#" if view.showable else "###"
    lines: list[str] = []
    for turn in reversed(view.turns):
        said = turn.suggestion
        if said and said.shown and said.refuter is not None:
            card = words(f"card-{said.shown}.the")
            if turn.player == seat:
                name = scene.sitters[said.refuter].name
                lines.append(f"{size} 👀 {words('showed-you', name=name, card=card)}")
            elif not lines and not view.showable:
                name = scene.sitters[turn.player].name
                lines.append(f"🃏 {words('you-showed', name=name, card=card)}")
        if turn.player == seat:
            break
    return lines[::-1]


def _question(scene: CluedoScene, notebook: Notebook) -> list[Block]:
    view, words = scene.view, scene.words
    if view.showable:
        return _card_to_show(scene)
    if view.outcome or view.seat != view.player:
        return []
    told: list[Block] = [*story(scene)] if _follows_own_turn(scene) else []
    if view.phase == "show":
        return told
    if notebook.solved:
        key = "your-turn.solved"
    elif view.phase == "start":
        key = f"your-turn.{'summoned' if view.may_suggest else view.mode}"
    else:
        key = f"your-turn.{view.phase}"
    picture = [board_picture(scene)] if view.phase in ("start", "walk") else []
    return [*picture, *told, words(key), *turn_buttons(scene, may_skip=True)]


def _card_to_show(scene: CluedoScene) -> list[Block]:
    view, words, turn = scene.view, scene.words, scene.view.current
    assert turn.suggestion
    name = scene.sitters[turn.player].name
    shown = view.shown_to(turn.player)
    seen = words.join(words(f"card-{card}.the") for card in view.hand if card in shown)
    buttons = (
        Button(words(f"card-{card}"), choices.move("show", card), "primary", EMOJI[card])
        for card in view.showable
    )
    return [
        f"💬 {words('suggests', name=name, trio=trio(words, turn.suggestion.cards))}",
        words("must-show", count=len(view.showable)),
        words("must-show.seen", name=name, cards=seen)
        if seen
        else words("must-show.unseen", name=name),
        *rows(buttons),
    ]
