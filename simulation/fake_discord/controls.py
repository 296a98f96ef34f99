"""What a message asks, read mostly from its controls' ids, which are the same in any language."""

import re
from random import Random

from simulation.fake_discord.components import Json
from simulation.fake_discord.world import Interaction, Message

_CLOCK = re.compile(r"<t:\d+:R>|⏳|⏰")
_TURN = re.compile(r"(?:Turn|Round|Tour|Manche)\s(\d+)")


def questions_of(message: Message) -> set[str]:
    return {
        question
        for button in message.buttons.values()
        for question in button["custom_id"].split(":")[2:3]
        if question
    }


def choice_of(control: Json) -> list[str]:
    """Its verb, then its arguments."""
    return str(control.get("custom_id", "")).split(":")[4:-1]


def doing(message: Message, verb: str) -> list[Json]:
    """The buttons whose choice is this verb and its arguments, in an order that no hint changes."""
    by_id = sorted(message.buttons.values(), key=lambda button: button["custom_id"])
    return [b for b in by_id if choice_of(b)[:1] == [verb] and choice_of(b)[1:]]


def making(message: Message, *verbs: str) -> list[Json]:
    """The buttons of these verbs, with arguments or without, as they are laid out."""
    return [b for b in message.buttons.values() if {*choice_of(b)[:1]} & {*verbs}]


def turn_of(message: Message) -> int:
    """The latest turn or round that it names."""
    return max(map(int, _TURN.findall(message.text)), default=0)


def any_option(select: Json, luck: Random) -> str:
    return str(luck.choice(select["options"])["value"])


def table_state(table: Message | None) -> str:
    """What a table says and offers, apart from its clock and its layout."""
    if table is None:
        return ""
    controls = [button["custom_id"] for button in table.buttons.values()]
    return " ".join([*_CLOCK.sub("", table.text).split(), *controls])


def position(table: Message | None) -> str:
    """What only a move changes. In play, that leaves out the text, which may replace a picture."""
    if table and (awaited := table.mentions("Waiting for")) and questions_of(table):
        return f"{awaited} {sorted(button['custom_id'] for button in table.buttons.values())}"
    return table_state(table)


def is_answered(made: Interaction) -> bool:
    """A press in a hand, or one that opens it, is answered by a private screen."""
    secret = made.data.get("custom_id", "").split(":")[3:4] == ["s"]
    private = secret or bool(made.source and made.source.private)
    return bool(made.screen if private else made.acknowledged_at)
