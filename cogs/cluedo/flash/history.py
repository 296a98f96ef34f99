"""The history of flash: a page for each round, with the cards that the reader saw."""

from cogs.cluedo import choices
from cogs.cluedo.flash.story import entry, last_public_round
from cogs.cluedo.vocabulary import CluedoScene
from cogs.ui.screen import BadControl, Block, Button, Row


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
