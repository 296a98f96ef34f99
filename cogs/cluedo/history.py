"""Every suggestion and accusation, with the cards that the reader saw, in pages."""

from itertools import islice

from cogs.cluedo import choices
from cogs.cluedo.story import clue
from cogs.cluedo.vocabulary import CluedoScene, fitting
from cogs.ui.screen import Block, Button, Row

_ROOM_FOR_TEXT = 1000
_CLUES_A_PAGE = 6


def history_page(scene: CluedoScene, numbers: range) -> list[Block]:
    """A page of clues, filled from the first of these turns in their direction."""
    words = scene.words
    telling = [
        number
        for number, turn in enumerate(scene.view.turns, 1)
        if turn.suggestion or turn.accusation
    ]
    wanted = list(islice((n for n in telling[:: numbers.step] if n in numbers), _CLUES_A_PAGE))
    lines = fitting((_entry(scene, number) for number in wanted), _ROOM_FOR_TEXT)
    first, last = min(wanted[: len(lines)], default=0), max(wanted[: len(lines)], default=0)
    older = Button(
        words("history.older"),
        choices.page("history", "until", first - 1),
        disabled=not lines or first == telling[0],
    )
    newer = Button(
        words("history.newer"),
        choices.page("history", "from", last + 1),
        disabled=not lines or last == telling[-1],
    )
    body = lines[:: numbers.step] or [words("history.empty")]
    return [f"### 📜 {words('history')}", *body, Row((older, newer))]


def _entry(scene: CluedoScene, number: int) -> str:
    told = clue(scene, scene.view.turns[number - 1], between="\n-# ")
    return f"**{scene.words('turn-number', turn=number)}** · {told}"
