"""The private screens behind the hand: an accusation to confirm, history, odds and plain text."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from cogs.cluedo import choices
from cogs.cluedo.grid import odds_grid
from cogs.cluedo.remarks import remark
from cogs.cluedo.story import clue
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, brief_name, fitting, trio
from cogs.table.presenter import Picks
from cogs.ui.screen import HAND, Block, Button, Divider, Row
from engine.cluedo.cards import CARDS, KINDS, Card
from engine.cluedo.legality import check
from engine.cluedo.notebook import Notebook

_ROOM_FOR_TEXT = 2800
_CLUES_A_PAGE = 10


def page(scene: CluedoScene, choice: str, picks: Picks) -> Sequence[Block]:
    last = scene.view.turn
    match choice.split(":"):
        case ["confirm"]:
            return _confirmation(scene, picks)
        case ["odds"]:
            return _odds(scene)
        case ["text", first] if 0 <= int(first) < len(CARDS):
            return _as_text(scene, int(first))
        case ["history"]:
            return _history(scene, range(last, 0, -1))
        case ["history", "until", turn] if 1 <= int(turn) <= last:
            return _history(scene, range(int(turn), 0, -1))
        case ["history", "from", turn] if 1 <= int(turn) <= last:
            return _history(scene, range(int(turn), last + 1))
    raise ValueError(choice)


def _confirmation(scene: CluedoScene, picks: Picks) -> list[Block]:
    words, accusation = scene.words, choices.accusation(picks)
    check(scene.view, accusation)
    cards = (accusation.suspect, accusation.weapon, accusation.room)
    notebook = Notebook(scene.view)
    cleared = [card for card in cards if notebook.entry(card, None).endswith("lacks")]
    confirm = Button(words("confirm-accusation.yes"), choices.move("accuse", *cards), "danger", "⚖️")
    return [
        f"### ⚖️ {words('confirm-accusation')}",
        words("confirm-accusation.question", trio=trio(words, cards)),
        *(f"- {_line(scene, notebook, card)}" for card in cards),
        Divider(),
        *([f"⚠️ {words('confirm-accusation.hopeless')}"] if cleared else []),
        words("confirm-accusation.stakes"),
        Row((confirm, Button(words("confirm-accusation.no"), HAND))),
    ]


def _odds(scene: CluedoScene) -> list[Block]:
    return [
        f"### 📊 {scene.words('odds')}",
        scene.words("odds.about"),
        *odds_grid(scene, Notebook(scene.view)),
        Row((_back(scene),)),
    ]


def _as_text(scene: CluedoScene, first: int) -> list[Block]:
    words, notebook = scene.words, Notebook(scene.view)
    headings = {cards[0]: name for name, cards in zip(KIND_NAMES, KINDS, strict=True)}

    def entry(card: Card) -> str:
        heading = f"### {words(f'{headings[card]}.plural')}\n" if card in headings else ""
        return f"{heading}- {_line(scene, notebook, card, every_chance=True)}"

    lines = fitting(map(entry, CARDS[first:]), _ROOM_FOR_TEXT)
    buttons = [_back(scene)]
    if (following := first + len(lines)) < len(CARDS):
        buttons.append(Button(words("as-text.more"), choices.page("text", following), emoji="▶️"))
    return [f"## {words('as-text.title')}", *lines, Row(tuple(buttons))]


def _history(scene: CluedoScene, numbers: range) -> list[Block]:
    """A page of clues, filled from the first of these turns in their direction."""
    words = scene.words
    telling = [
        number
        for number, turn in enumerate(scene.view.turns, 1)
        if turn.suggestion or turn.accusation
    ]
    wanted = list(islice((n for n in telling[:: numbers.step] if n in numbers), _CLUES_A_PAGE))
    lines = fitting((clue(scene, number, roomy=True) or "" for number in wanted), _ROOM_FOR_TEXT)
    shown = sorted(wanted[: len(lines)])

    buttons = [_back(scene)]
    if shown and shown[0] > telling[0]:
        older = choices.page("history", "until", shown[0] - 1)
        buttons.append(Button(words("history.older"), older, emoji="◀️"))
    if shown and shown[-1] < telling[-1]:
        newer = choices.page("history", "from", shown[-1] + 1)
        buttons.append(Button(words("history.newer"), newer, emoji="▶️"))
    body = lines[:: numbers.step] or [words("history.empty")]
    return [f"### 📜 {words('history')}", *body, Row(tuple(buttons))]


def _line(scene: CluedoScene, notebook: Notebook, card: Card, *, every_chance: bool = False) -> str:
    known = remark(scene, notebook, card, partial(brief_name, scene), every_chance=every_chance)
    return scene.words("card-remark", card=scene.words(f"card-{card}"), remark=known)


def _back(scene: CluedoScene) -> Button:
    return Button(scene.words("back-to-hand"), HAND, emoji="↩️")
