"""What a message's controls do, read from their ids, which are the same in every language."""

from random import Random

from tests.fake_discord.components import Json
from tests.fake_discord.world import Message


def questions_of(message: Message) -> set[str]:
    return {button["custom_id"].split(":")[2] for button in message.buttons.values()} - {""}


def doing(message: Message, verb: str) -> list[Json]:
    """The buttons whose choice is this verb and its arguments, in an order that no hint changes."""
    by_id = sorted(message.buttons.values(), key=lambda button: button["custom_id"])
    choices = ((button["custom_id"].split(":")[4:-1], button) for button in by_id)
    return [button for choice, button in choices if choice[:1] == [verb] and choice[1:]]


def opens_a_form(button: Json) -> bool:
    return bool(button["custom_id"].split(":")[3] == "f")


def any_option(select: Json, luck: Random) -> str:
    return str(luck.choice(select["options"])["value"])
