"""Every suggestion and accusation, with the cards that the reader saw, in pages."""

from itertools import islice

from cogs.cluedo import choices
from cogs.cluedo.paging import page_of
from cogs.cluedo.story import clue
from cogs.cluedo.vocabulary import CluedoScene
from cogs.ui.screen import Block, Button, Row
from engine.cluedo.history import Turn

_CLUES_A_PAGE = 6


def history_page(scene: CluedoScene, places: range) -> list[Block]:
    """A page of clues, filled in the direction of these places in the history, from 1."""
    words = scene.words
    telling = {
        place: (number, turn)
        for place, (number, turn) in enumerate(scene.view.numbered(), 1)
        if turn.suggestion or turn.accusation
    }
    wanted = list(islice((place for place in places if place in telling), _CLUES_A_PAGE))
    lines = page_of([_entry(scene, *telling[place]) for place in wanted])
    first, last = min(wanted[: len(lines)], default=0), max(wanted[: len(lines)], default=0)
    older, newer = (choices.disabled(words(f"history.{way}"), way) for way in ("older", "newer"))
    if lines and first > min(telling):
        older = Button(older.label, choices.page("history", "until", first - 1))
    if lines and last < max(telling):
        newer = Button(newer.label, choices.page("history", "from", last + 1))
    body = lines[:: places.step] or [words("history.empty")]
    turning = [] if older.disabled and newer.disabled else [Row((older, newer))]
    return [f"### 📜 {words('history')}", *body, *turning]


def _entry(scene: CluedoScene, number: int, turn: Turn) -> str:
    told = clue(scene, turn, between="\n-# ")
    return f"**{scene.words('turn-number', turn=number)}** · {told}"
