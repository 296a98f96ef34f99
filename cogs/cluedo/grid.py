"""The notebook as a monospace grid, no wider than a phone."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence

from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, brief_name
from engine.cluedo.actions import Holder
from engine.cluedo.cards import CARDS, KINDS, Card
from engine.cluedo.notebook import Entry, Notebook

# What a framed message shows of a code block on a screen 390 pixels wide.
WIDTH = 26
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
_NAME = 12
_WIDEST_COLUMN = 5


def grid(scene: CluedoScene, notebook: Notebook) -> list[str]:
    """Cards by holders, with the envelope's odds where the notebook has them."""

    def cell(card: Card, holder: Holder) -> str:
        sign = SIGNS[notebook.entry(card, holder)]
        percent = notebook.percent(card, None) if holder is None else None
        if percent is None:
            return sign
        return f"{percent}{'%' if sign == SIGNS['blank'] else sign}"

    return _drawn(scene, notebook, cell, first=4, narrowest=2)


def odds_grid(scene: CluedoScene, notebook: Notebook) -> list[str]:
    def cell(card: Card, holder: Holder) -> str:
        return str(notebook.percent(card, holder) or SIGNS[notebook.entry(card, holder)])

    return _drawn(scene, notebook, cell, first=3, narrowest=3)


def _drawn(
    scene: CluedoScene,
    notebook: Notebook,
    cell: Callable[[Card, Holder], str],
    *,
    first: int,
    narrowest: int,
) -> list[str]:
    """The envelope's column comes first. The reader needs none: their cards say "yours"."""
    view, words = scene.view, scene.words
    seats = [seat for seat in range(len(scene.sitters)) if seat != view.seat]
    column = min(max((WIDTH - _NAME - first) // len(seats), narrowest), _WIDEST_COLUMN)
    margin = min(WIDTH - first - column * len(seats), _NAME)
    initials = _initials(scene, seats, column - 1)
    heads = initials or [str(seat + 1) for seat in seats]

    def line(name: str, envelope: str, cells: Sequence[str]) -> str:
        name = name if len(name) <= margin else f"{name[: margin - 1]}."
        columns = "".join(text.rjust(column) for text in cells)
        return f"{name:<{margin}}{envelope:>{first}}{columns}".rstrip()

    def row(card: Card) -> str:
        # Once a card has been seen, the rest of its row goes without saying: open rows stand out.
        told = notebook.holders(card, "seen-has") or seats
        cells = [cell(card, seat) if seat in told else "" for seat in seats]
        yours = [f" {words('remark.yours')}".ljust(column)] if card in view.hand else None
        return line(words(f"card-{card}.short"), cell(card, None), yours or cells)

    kinds = []
    for name, cards in zip(KIND_NAMES, KINDS, strict=True):
        title = words(f"{name}.plural").upper() if margin == _NAME else ""
        kinds.append("\n".join([line(title, words("envelope.short"), heads), *map(row, cards)]))

    blocks = ["```\n" + "\n\n".join(kinds) + "\n```", f"-# {_legend(scene, notebook, seats)}"]
    if not initials:
        blocks.append("-# " + " · ".join(_key(str(s + 1), brief_name(scene, s)) for s in seats))
    return blocks


def _initials(scene: CluedoScene, seats: Sequence[int], length: int) -> list[str] | None:
    """The first letters of each name, unless they would be ambiguous or bend the columns."""
    heads = []
    for seat in seats:
        letters = unicodedata.normalize("NFKD", scene.sitters[seat].plain)
        name = "".join(c for c in letters if c.isascii() and c.isalnum())
        heads.append(name if len(name) <= length else name[: min(length, 3)])
    return heads if all(heads) and len({head.lower() for head in heads}) == len(heads) else None


def _legend(scene: CluedoScene, notebook: Notebook, seats: Sequence[int]) -> str:
    """Explains the signs in use, and no others."""
    words = scene.words
    used = {notebook.entry(card, holder) for card in CARDS for holder in (*seats, None)}
    signs = [
        _key(sign, words(f"legend.{entry}"))
        for entry, sign in SIGNS.items()
        if entry in used and entry != "blank"
    ]
    envelope = words("legend.odds" if scene.view.deduces else "legend.envelope")
    return " · ".join([_key(words("envelope.short"), envelope), *signs])


def _key(sign: str, meaning: str) -> str:
    return f"`{sign}`\u00a0{meaning}"
