"""A finished game with every card face up: the deal, each turn or round, and the recap."""

from collections.abc import Collection, Sequence
from functools import partial

from cogs.cluedo.illustrations import manor
from cogs.cluedo.paging import in_pages
from cogs.cluedo.pictures.recap import Holding, draw_recap
from cogs.cluedo.pictures.spreads import trio_picture
from cogs.cluedo.story import clue, record
from cogs.cluedo.vocabulary import (
    CluedoScene,
    card_label,
    card_labels,
    listed_name,
    trio,
    turn_title,
)
from cogs.ui.screen import Block, Picture
from engine.cluedo.cards import Card, Trio
from engine.cluedo.history import Turn


def deal_page(scene: CluedoScene) -> list[Block]:
    words, text = scene.words, "\n".join(_face_up(scene))
    picture = _picture(scene, words("title"), words("replay.dealt"), text)
    return [f"### 🔎 {words('replay-deal')}", picture]


def turn_page(scene: CluedoScene, number: int) -> list[Block]:
    """`scene` is of the game as this turn ended."""
    view, words = scene.view, scene.words
    turn = view.turns[number - 1]
    told = record(scene, number)
    if turn is view.current and turn == Turn(turn.player):
        cut_short = words("replay.cut-short", name=listed_name(scene, turn.player))
        told = f"{turn_title(scene, number, bold=True)} · {cut_short}"
    named = _named(turn)
    picture = trio_picture(words, named, accusation=not turn.suggestion) if named else manor(scene)
    return [picture, told, *_face_up(scene, named or (), hands=bool(named))]


def recap(scene: CluedoScene) -> Picture:
    view, words = scene.view, scene.words
    assert view.outcome
    assert view.envelope
    winners = words.join(scene.sitters[seat].plain for seat in view.outcome.winners)
    title = words("case-closed" if winners else "case-dropped")
    key = "recap-solved" if winners else "recap-unsolved"
    subtitle = words(key, name=winners, turns=view.turn, mode=view.mode.name)
    solution = words("solution", trio=trio(words, view.envelope))
    text = "\n".join([f"### 🔎 {title}", solution, *_face_up(scene)[1:]])
    return _picture(scene, title, subtitle, text)


def round_pages(scene: CluedoScene, number: int) -> list[Block]:
    """Each player's cards, and under them what they did. A crowd takes several pages."""
    view, words = scene.view, scene.words
    head = [f"### 🔎 {words('replay.round', round=number)}", *_face_up(scene, hands=False)]
    sections = []
    for seat, hand in enumerate(view.hands or ()):
        turns = [turn for turn in view.turns if (turn.round, turn.player) == (number, seat)]
        named = [card for turn in turns for card in _named(turn) or ()]
        held = _holding(scene, listed_name(scene, seat), hand, named)
        sections.append([*(clue(scene, turn) for turn in turns), held])
    pages: list[Block] = [*head]
    for block in in_pages(sections):
        pages += [block] if isinstance(block, str) else [block, *head]
    return pages


def _named(turn: Turn) -> Trio | None:
    said = turn.suggestion or turn.accusation
    return said.cards if said else None


def _face_up(scene: CluedoScene, named: Collection[Card] = (), *, hands: bool = True) -> list[str]:
    """Where every card is, the envelope first. Those just named are in bold."""
    view, words = scene.view, scene.words
    places: list[tuple[str, Sequence[Card]]] = [(words("envelope"), view.envelope or ())]
    if view.face_up:
        places.append((words("replay.face-up"), view.face_up))
    if hands:
        places += [(listed_name(scene, seat), held) for seat, held in enumerate(view.hands or ())]
    return [_holding(scene, holder, cards, named) for holder, cards in places]


def _holding(
    scene: CluedoScene, holder: str, cards: Sequence[Card], named: Collection[Card]
) -> str:
    labels = ((card_label(scene.words, card), card in named) for card in cards)
    listed = ", ".join(f"**{label}**" if bold else label for label, bold in labels)
    return "-# " + scene.words("replay.holds", holder=holder, cards=listed)


def _picture(scene: CluedoScene, title: str, subtitle: str, text: str) -> Picture:
    view, words = scene.view, scene.words
    assert view.outcome
    assert view.envelope
    holdings = tuple(
        Holding(sitter.plain, hand, seat in view.outcome.winners)
        for seat, (sitter, hand) in enumerate(zip(scene.sitters, view.hands or (), strict=True))
    )
    held = (words("held", name=it.name, cards=card_labels(words, it.cards)) for it in holdings)
    envelope = words.join(words(f"card-{card}.the") for card in view.envelope)
    alt = " ".join([f"{title}. {subtitle}.", words("picture-alt.envelope", cards=envelope), *held])
    draw = partial(draw_recap, words, title, subtitle, view.envelope, holdings)
    return Picture("recap.png", alt, draw, text)
