"""The private hand: one picture, what has just happened, and the question if there is one."""

from collections.abc import Iterator

from cogs.cluedo import choices
from cogs.cluedo.buttons import hand_buttons, notebook_button, reading_buttons
from cogs.cluedo.illustrations import manor, manor_with, open_envelope
from cogs.cluedo.looks import look
from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.pictures.spreads import hand_picture, shown_picture, trio_picture
from cogs.cluedo.story import News, clue, news, passes, story, suggestion_line
from cogs.cluedo.suggesting import who
from cogs.cluedo.vocabulary import CluedoScene, card_list, is_own_suspect, listed_name, whereabouts
from cogs.ui.screen import Block, Button, Picture, Row, rows
from engine.cluedo.history import Turn
from engine.cluedo.notebook import Notebook
from engine.cluedo.view import CluedoView

# In characters.
_ROOM_FOR_NEWS = 220
# Without dice, news shares this with the buttons of eight rooms, whose characters count double.
_ROOM_FOR_NEWS_AND_ROOMS = 340


def hand(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    cards = f"-# {words('your-cards')} {card_list(words, view.hand)}"
    if view.showable:
        return [cards, *_showing(scene)]
    if view.seat == view.player and not view.outcome:
        return [cards, *_playing(scene)]
    if view.outcome:
        return [cards, *_ended(scene), Row((notebook_button(scene),))]
    since = _news(scene, _ROOM_FOR_NEWS)
    look_up = reading_buttons(scene, history=since.left_out > 0)
    return [cards, *_watching(scene), *since.lines, Row(tuple(look_up))]


def _ended(scene: CluedoScene) -> list[Block]:
    """The envelope's picture and the confession are on the table, just beside it."""
    view, words = scene.view, scene.words
    assert view.envelope
    return [hand_picture(words, view.hand), open_envelope(words, view.envelope).text]


def _watching(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    if view.envelope:
        return [open_envelope(words, view.envelope), words("solution.alone")]
    if _last_turn(view) is None:
        return deal(scene)
    latest = [turn.suggestion for turn in view.turns[-2:] if turn.suggestion][-1:]
    if latest and latest[0].shown and latest[0].refuter == view.seat:
        # A card that they were shown earlier would look like news, just after they showed one.
        picture, size = trio_picture(words, latest[0].cards), "-# "
    else:
        picture, size = _shown_card(scene) or hand_picture(words, view.hand), "### "
    return [picture, *_showed_you(scene, size)]


def _playing(scene: CluedoScene) -> list[Block]:
    view, words, said = scene.view, scene.words, scene.view.current.suggestion
    if view.phase == "show" and said:
        return [trio_picture(words, said.cards), *story(scene), Row((notebook_button(scene),))]
    notebook = Notebook(view)
    buttons = hand_buttons(scene, notebook)
    told: list[Block]
    if view.phase == "start":
        since = _news(scene, _room_for_news(view, buttons))
        told = _start(scene, since)
        buttons = hand_buttons(scene, notebook, history=since.left_out > 0)
    elif view.phase == "walk":
        told = _walk(scene)
    elif view.phase == "suggest":
        told = who(scene)
    elif picture := _shown_card(scene):
        asked = f"-# {suggestion_line(scene, view.current)} {passes(scene, view.current)}"
        told = [picture, *_showed_you(scene, "### "), asked.rstrip()]
    else:
        told = [trio_picture(words, said.cards) if said else manor(scene), *story(scene)]
    if notebook.solved:
        told.append(f"✉️ {words('ask.solved')}")
    return [*told, *buttons]


def _room_for_news(view: CluedoView, buttons: list[Block]) -> int:
    if view.may_roll:
        return 0 if is_long(view.edition.kinds) and view.may_suggest else _ROOM_FOR_NEWS
    labels = (button.label for row in buttons if isinstance(row, Row) for button in row.buttons)
    return _ROOM_FOR_NEWS_AND_ROOMS - 2 * sum(map(len, labels))


def _start(scene: CluedoScene, since: News) -> list[Block]:
    view, question = scene.view, opening_question(scene)
    if view.may_roll:
        seen = _watching(scene)
        crowded = view.may_suggest or sum(map(len, since.lines)) > _ROOM_FOR_NEWS
        if crowded and is_long(view.edition.kinds):
            # Only the picture can give way: it is old news, and the words repeat it.
            seen = [block for block in seen if not isinstance(block, Picture)]
        return [*seen, *since.lines, question]
    if _last_turn(view) is None and not since.lines:
        return [hand_picture(scene.words, view.hand), question]
    return [*_showed_you(scene, "-# "), *since.lines, question]


def opening_question(scene: CluedoScene) -> str:
    view, words = scene.view, scene.words
    key = "summoned" if view.may_suggest else view.mode.name
    return words(f"ask.{key}", where=whereabouts(scene, view.place))


def _walk(scene: CluedoScene) -> list[Block]:
    dice = scene.view.current.dice
    assert dice
    question = scene.words("ask.walk", one=dice[0], other=dice[1], sum=sum(dice))
    return manor_with(scene, question)


def _showing(scene: CluedoScene) -> list[Block]:
    view, words, turn = scene.view, scene.words, scene.view.current
    assert turn.suggestion
    name, shown = listed_name(scene, turn.player), view.shown_to(turn.player)
    seen = words.join(words(f"card-{card}.the") for card in view.hand if card in shown)
    advice = "only" if len(view.showable) == 1 else "seen" if seen else "unseen"
    # This may be the first screen that a newcomer sees.
    newcomer = _last_turn(view) is None and not any(_cards_shown(view))
    buttons = [
        Button(
            words(f"card-{card}"), choices.move("show", card), "primary", look(words, card).emoji
        )
        # Showing a card again gives nothing away.
        for card in sorted(view.showable, key=lambda card: card not in shown)
    ]
    return [
        *(deal(scene) if newcomer else [trio_picture(words, turn.suggestion.cards)]),
        *_showed_you_earlier(scene),
        suggestion_line(scene, turn),
        words("must-show", count=len(view.showable), name=name),
        f"-# {words(f'must-show.{advice}', name=name, cards=seen)}",
        *rows([*buttons, notebook_button(scene)]),
    ]


def deal(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    assert view.seat is not None
    pawn = view.characters[view.seat]
    # Where the players are the suspects, Ben needs no telling that he plays Ben.
    key = "flash-hand.deal" if is_own_suspect(scene, view.seat) else "you-are"
    return [hand_picture(words, view.hand), words(key, character=words(f"card-{pawn}.the"))]


def _last_turn(view: CluedoView) -> Turn | None:
    """The seat's latest turn, leaving aside one that has only just begun."""
    turns = view.turns[:-1] if view.phase == "start" else view.turns
    return next((turn for turn in reversed(turns) if turn.player == view.seat), None)


def _shown_card(scene: CluedoScene) -> Picture | None:
    turn = _last_turn(scene.view)
    if turn and (said := turn.suggestion) and said.shown and said.refuter is not None:
        return shown_picture(scene.words, said.shown, by=scene.sitters[said.refuter].plain)
    return None


def _showed_you(scene: CluedoScene, size: str = "") -> list[str]:
    words, turn = scene.words, _last_turn(scene.view)
    if turn and (said := turn.suggestion) and said.shown and said.refuter is not None:
        name, card = listed_name(scene, said.refuter), words(f"card-{said.shown}.the")
        return [size + words("showed-you", name=name, card=card)]
    return []


def _showed_you_earlier(scene: CluedoScene) -> list[str]:
    """With its turn's number, or it would read as the answer to the suggestion below it."""
    own = _last_turn(scene.view)
    number = next((number for number, turn in scene.view.numbered() if turn is own), 0)
    return _showed_you(scene, f"-# {scene.words('turn-number', turn=number)} · ")


def _cards_shown(view: CluedoView) -> Iterator[str]:
    return (s.shown for _, s in view.suggestions() if s.shown and s.refuter == view.seat)


def _news(scene: CluedoScene, room: int) -> News:
    """The clues since the seat's own turn, for someone who follows from their hand."""
    view, words, own = scene.view, scene.words, _last_turn(scene.view)
    told = []
    for turn in reversed(view.turns):
        said = turn.suggestion
        if turn is own and said and said.shown:
            break
        if said and said.shown and said.refuter == view.seat and not turn.accusation:
            name, card = listed_name(scene, turn.player), words(f"card-{said.shown}.the")
            told.append((turn, f"-# {words('you-showed', name=name, card=card)}"))
        elif line := clue(scene, turn):
            told.append((turn, f"-# {line}"))
        if turn is own:
            break
    return news(scene, told, room)
