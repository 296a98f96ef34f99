"""A name for everyone at a table: readable, unlike the others, the same in text and pictures."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from cogs.drawing.fonts import drawable
from cogs.table.presenter import Sitter
from cogs.ui.text import NAME_LENGTH, clip, escaped, plain
from cogs.ui.words import Words
from engine.table.model import Seat

COMPUTER_EMOJI = "🤖"
_SHORT = range(3, 6)
# Such as "[Club] ", which a whole table may share.
_TAG = re.compile(r"^\s*[\[({].*?[\])}]\W*(?=\w)")
# Letters that Unicode counts as such, and that draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"))


def sitters(seats: Sequence[Seat], words: Words) -> tuple[Sitter, ...]:
    return _sitters(
        tuple((seat.person and seat.person.name, seat.computer) for seat in seats), words
    )


@lru_cache(maxsize=4096)
def _sitters(seats: tuple[tuple[str | None, int | None], ...], words: Words) -> tuple[Sitter, ...]:
    own = [_own_name(name, computer, words) for name, computer in seats]
    drawn = [clip(drawable(name, ""), NAME_LENGTH) for name in own]
    names = _told_apart([n or words("player-number", number=i) for i, n in enumerate(drawn, 1)])
    found = []
    for number, (name, short) in enumerate(zip(names, _shortened(names), strict=True)):
        computer, text = seats[number][1], escaped(name, len(name))
        if computer is not None:
            text = f"{COMPUTER_EMOJI}\u00a0{text}"
        elif not drawn[number] and own[number].strip("?"):
            # No picture can write it, but their friends know them by it.
            text += f" ({escaped(own[number])})"
        found.append(Sitter(text, name, computer is not None, short, persona=computer))
    return tuple(found)


def _own_name(name: str | None, computer: int | None, words: Words) -> str:
    if name is not None:
        return plain(name.translate(_BLANKS), 4 * NAME_LENGTH)
    return words("forgotten" if computer is None else f"computer-{computer}")


def _told_apart(names: list[str]) -> list[str]:
    """Namesakes get their seat's number, and so does anyone who is then called like them."""
    numbered: set[int] = set()
    while True:
        shown = [f"{name} {i + 1}" if i in numbered else name for i, name in enumerate(names)]
        folded = [_folded(name) for name in shown]
        alike = {i for i, name in enumerate(folded) if folded.count(name) > 1}
        if not alike - numbered:
            return shown
        numbered |= alike


def _shortened(names: list[str]) -> list[str]:
    """The fewest letters that begin nobody else's name, else an initial and the seat's number."""
    bare = ["".join(filter(str.isalnum, _TAG.sub("", name))) or "?" for name in names]
    shorts = []
    for number, name in enumerate(bare):
        others = [_folded(other) for i, other in enumerate(bare) if i != number]

        def is_clear(start: str, name: str = name, others: list[str] = others) -> bool:
            if start == name:
                return _folded(start) not in others
            return not any(other.startswith(_folded(start)) for other in others)

        starts = (name[:length] for length in _SHORT)
        shorts.append(next(filter(is_clear, starts), f"{name[:2]}{number + 1}"))
    clashes = len(set(map(_folded, shorts))) < len(shorts)
    return [f"{name[:2]}{n}" for n, name in enumerate(bare, 1)] if clashes else shorts


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
