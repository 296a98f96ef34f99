"""A round in words, as far as the viewer may know it, and its page of the history."""

from cogs.cluedo import choices
from cogs.cluedo.story import clue
from cogs.cluedo.vocabulary import CluedoScene, card_label, card_labels, listed_name
from cogs.ui.screen import BadControl, Block, Button, Row
from cogs.ui.text import escaped
from engine.cluedo.history import Suggestion, Turn
from engine.cluedo.view import CluedoView

# More than this many in a row are told by the first and their number.
_MOST_PASSERS_NAMED = 3
_LONGEST_NAME = 20


def brief_name(scene: CluedoScene, seat: int) -> str:
    """A round names players up to 36 times, so a long name gives way to its few letters."""
    name, short = listed_name(scene, seat), scene.sitters[seat].short
    return escaped(short) if short and len(name) > _LONGEST_NAME else name


def last_public_round(view: CluedoView) -> int:
    """0 until the first round's suggestions are public."""
    return max(view.turn - 2, 0)


def suggestions_of(view: CluedoView, number: int) -> list[Turn]:
    return [turn for turn in view.turns if turn.round == number and turn.suggestion]


def accusations_of(view: CluedoView, *numbers: int) -> list[Turn]:
    return [turn for turn in view.turns if turn.round in numbers and turn.accusation]


def entry(scene: CluedoScene, turn: Turn, *, with_passes: bool = True) -> str:
    """In small print, and short enough for nine to share a screen."""
    words, said = scene.words, turn.suggestion
    if said is None:
        return f"-# ⚖️ {_accusation(scene, turn)}"
    asked = words("flash-clue", name=brief_name(scene, turn.player), cards=named(scene, said))
    if said.refuter is None:
        return f"-# {asked} {words('flash-clue.unrefuted')}"
    key = "flash-clue.seen" if said.shown else "flash-clue.refutes"
    card = card_label(words, said.shown) if said.shown else ""
    refutes = words(key, name=brief_name(scene, said.refuter), card=card)
    passed = passes(scene, said) if with_passes else ""
    return " ".join(filter(None, ("-#", asked, passed, refutes)))


def named(scene: CluedoScene, said: Suggestion) -> str:
    return card_labels(scene.words, said.cards)


def passes(scene: CluedoScene, said: Suggestion) -> str:
    words, names = scene.words, [brief_name(scene, seat) for seat in said.passed]
    if len(names) > _MOST_PASSERS_NAMED:
        return words("flash-clue.passes", first=names[0], count=len(names) - 1)
    return words("passes.brief", names=words.join(names), count=len(names)) if names else ""


def record(scene: CluedoScene, number: int) -> list[str]:
    """What stays in the channel: the accusations, and the round in which the game stopped."""
    title = f"**{scene.words('round-number', round=number)}**"
    told = [f"{title} · {clue(scene, turn)}" for turn in accusations_of(scene.view, number)]
    if not told and number == scene.view.turn:
        return [f"{title} · {scene.words('flash-stopped')}"]
    return told


def _accusation(scene: CluedoScene, turn: Turn) -> str:
    assert turn.accusation
    cards = card_labels(scene.words, turn.accusation.cards or ())
    key = "clue.right" if turn.accusation.right else "clue.wrong"
    return scene.words(key, name=brief_name(scene, turn.player), cards=cards)


def round_page(scene: CluedoScene, number: int | None = None) -> list[Block]:
    """By default, the latest round whose suggestions are all known."""
    view, words = scene.view, scene.words
    known = view.turn - 1 if view.outcome else last_public_round(view)
    last = max([known, 1, *(turn.round for turn in view.turns)])
    number = max(known, 1) if number is None else number
    if not 1 <= number <= last:
        raise BadControl

    lines = [entry(scene, turn) for turn in view.turns if turn.round == number]
    if number > known and not view.outcome:
        lines.append(f"-# {words('flash-history.pending', round=number + 2)}")
    buttons = (
        Button(words(f"history.{way}"), choices.page("round", to))
        if 1 <= to <= last
        else choices.disabled(words(f"history.{way}"), way)
        for way, to in (("older", number - 1), ("newer", number + 1))
    )
    return [
        f"### 📜 {words('round-number', round=number)}",
        *(lines or [words("flash-history.empty")]),
        Row(tuple(buttons)),
    ]
