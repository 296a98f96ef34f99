"""The buttons that go with a refusal, so that none is a dead end."""

from cogs.table.screens.context import hand_button, verb
from cogs.ui.screen import Block, Button, Control, Kind, rows
from cogs.ui.words import Words
from engine.game import Refusal

# By reason: the verbs of the table's controls, or those in _ELSEWHERE.
_NEXT_STEPS = {
    "no-table": ("help",),
    "in-threads": ("tables",),
    "table-closed": ("help",),
    "not-over": ("help",),
    "unseated": ("help",),
    "table-full": ("help",),
    "server-full": ("mine",),
    "too-many-tables": ("mine",),
    "channel-taken": ("join", "repost", "stop"),
    "other-game": ("repost",),
    "not-begun": ("repost",),
    "already-seated": ("repost",),
    "not-host": ("leave",),
    "too-few": ("one-computer",),
    "not-seated": ("join",),
    "already-begun": ("hand",),
    "one-seat-a-game": ("hand",),
    "seat-not-vacant": ("join",),
    "game-over": ("rematch",),
    "contenders-away": ("stop",),
    "not-your-turn": ("hand",),
    "not-your-question": ("hand",),
    "outdated": ("hand",),
    "timed-out": ("hand",),
}
_ELSEWHERE = ("help", "mine", "tables")


class Offer(Refusal):
    """A refusal that brings its own button."""

    def __init__(self, reason: str, label: str, control: Control, **details: int | str) -> None:
        super().__init__(reason, **details)
        self.label = label
        self.control = control


def blocks(words: Words, refusal: Refusal, *, at_table: bool, beside_hand: bool) -> list[Block]:
    if isinstance(refusal, Offer):
        return [*rows([Button(words(refusal.label), refusal.control, "primary")])]
    offered = _buttons(words, refusal.reason, at_table=at_table, beside_hand=beside_hand)
    seats = any(button.control == verb("join") for button in offered)
    return ["-# " + words("lobby-consent") if seats else "", *rows(offered)]


def _buttons(words: Words, reason: str, *, at_table: bool, beside_hand: bool) -> list[Button]:
    """A refusal that comes under the person's hand need not lead to it."""
    ways = [way for way in _NEXT_STEPS.get(reason, ()) if at_table or way in _ELSEWHERE]
    return [_button(words, way) for way in ways if way != "hand" or not beside_hand]


def _button(words: Words, way: str) -> Button:
    if way == "hand":
        return hand_button(words)
    if way == "one-computer":
        return Button(words("button-more"), verb("computers", 1))
    elsewhere = Control(Kind.PERSONAL, way, lasting=True)
    return Button(words(f"button-{way}"), elsewhere if way in _ELSEWHERE else verb(way))
