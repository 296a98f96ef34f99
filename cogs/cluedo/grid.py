"""The notebook as a monospace grid, no wider than a phone."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence

from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, brief_name
from engine.cluedo.actions import Holder
from engine.cluedo.cards import CARDS, KINDS, Card
from engine.cluedo.notebook import Entry, Notebook

WIDTH = 32
# Only characters that every monospace font has, so that columns stay straight.
SIGNS: Mapping[Entry, str] = {
    "seen-has": "#",
    "seen-lacks": "×",
    "deduced-has": "=",
    "deduced-lacks": "-",
    "yes": "+",
    "no": "/",
    "maybe": "?",
    "blank": "·",
}
_NAME = 13
_ENVELOPE = 4
_WIDEST_COLUMN = 5


def grid(scene: CluedoScene, notebook: Notebook) -> list[str]:
    """Cards by holders, with the envelope's odds where the notebook has them."""

    def cell(card: Card, holder: Holder) -> str:
        sign = SIGNS[notebook.entry(card, holder)]
        percent = notebook.percent(card, None) if holder is None else None
        if percent is None:
            return sign
        return f"{percent}{'%' if sign == SIGNS['blank'] else sign}"

    return _drawn(scene, notebook, range(len(scene.sitters)), cell)


def odds_grid(scene: CluedoScene, notebook: Notebook) -> list[str]:
    """Every cell's odds. The reader's own column, in which nothing is in doubt, makes room."""

    def cell(card: Card, holder: Holder) -> str:
        return str(notebook.percent(card, holder) or SIGNS[notebook.entry(card, holder)])

    others = [seat for seat in range(len(scene.sitters)) if seat != scene.view.seat]
    return _drawn(scene, notebook, others, cell)


def _drawn(
    scene: CluedoScene,
    notebook: Notebook,
    seats: Sequence[int],
    cell: Callable[[Card, Holder], str],
) -> list[str]:
    words = scene.words
    column = min((WIDTH - _NAME - _ENVELOPE) // len(seats), _WIDEST_COLUMN)
    initials = _initials(scene, seats, column - 1)
    heads = initials or [str(seat + 1) for seat in seats]

    def line(name: str, envelope: str, cells: Sequence[str]) -> str:
        columns = "".join(text.rjust(column) for text in cells)
        return f"{name:<{_NAME}}{envelope:>{_ENVELOPE}}{columns}".rstrip()

    kinds = []
    for name, cards in zip(KIND_NAMES, KINDS, strict=True):
        lines = [line(words(f"{name}.plural").upper(), words("envelope.short"), heads)]
        for card in cards:
            # What goes without saying is left out, so that the eye falls on the open rows.
            settled = notebook.holders(card, "seen-has")
            worth = settled or [seat for seat in seats if seat != scene.view.seat]
            cells = [cell(card, seat) if seat in worth else "" for seat in seats]
            lines.append(line(words(f"card-{card}.short"), cell(card, None), cells))
        kinds.append("\n".join(lines))

    blocks = ["```\n" + "\n\n".join(kinds) + "\n```", f"-# {_legend(scene, notebook)}"]
    if not initials:
        blocks.append("-# " + " · ".join(f"`{s + 1}` {brief_name(scene, s)}" for s in seats))
    return blocks


def _initials(scene: CluedoScene, seats: Sequence[int], length: int) -> list[str] | None:
    """The first letters of each name, unless they would be ambiguous or bend the columns."""
    heads = []
    for seat in seats:
        letters = unicodedata.normalize("NFKD", scene.sitters[seat].plain)
        heads.append("".join(c for c in letters if c.isascii() and c.isalnum())[:length])
    return heads if all(heads) and len({head.lower() for head in heads}) == len(heads) else None


def _legend(scene: CluedoScene, notebook: Notebook) -> str:
    """Explains the signs in use, and no others."""
    used = {notebook.entry(card, holder) for card in CARDS for holder in scene.view.holders}
    signs = [
        f"`{sign}` {scene.words(f'legend.{entry}')}"
        for entry, sign in SIGNS.items()
        if entry in used and entry != "blank"
    ]
    envelope = scene.words("legend.odds" if scene.view.deduces else "legend.envelope")
    return " · ".join([f"`{scene.words('envelope.short')}` {envelope}", *signs])
