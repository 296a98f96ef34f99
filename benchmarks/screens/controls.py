"""What a message offers, read from its components as a client would."""

import re
from dataclasses import dataclass

from hosting.demo.internals.simulator import Message
from simulation.fake_discord.components import walk

# `<version>:<table>:<question>:<kind>:<choice>:<check>`
_ID = re.compile(r"\d+:\w*:(?P<question>\d*):(?P<kind>\w+):(?P<choice>.*):\w+")
_GREY = 2


@dataclass(frozen=True)
class Offer:
    """A button or a select."""

    custom_id: str
    label: str
    kind: str
    choice: str
    # Whether it answers the open question, rather than being always there.
    timely: bool
    coloured: bool
    # A select's values.
    options: tuple[str, ...]

    @property
    def verb(self) -> str:
        """The first word of its choice, which the controls of one family share."""
        word = re.search("[a-z][a-z-]*", self.choice)
        return word[0] if word else "hand" if self.kind == "h" else self.kind

    @property
    def is_move(self) -> bool:
        return self.kind in ("m", "s")


def offers(message: Message) -> list[Offer]:
    return [
        Offer(
            custom_id=control["custom_id"],
            label=control.get("label") or control.get("placeholder") or "",
            kind=parts["kind"],
            choice=parts["choice"],
            timely=bool(parts["question"]),
            coloured=control.get("style", _GREY) != _GREY,
            options=tuple(option["value"] for option in control.get("options", ())),
        )
        for control in walk(message.components)
        if not control.get("disabled") and (parts := _ID.fullmatch(control.get("custom_id", "")))
    ]


def text_of(message: Message) -> str:
    parts = [message.content, *(part.get("content") for part in walk(message.components))]
    return "\n".join(filter(None, parts))
