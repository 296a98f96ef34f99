"""Screens as plain data. They hold no state, so every button and form outlives a restart."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeVar, TypeVarTuple

from engine.game import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

ROW_WIDTH = 5


class BadControl(Refusal):
    """A control that no screen of ours could have offered."""

    def __init__(self) -> None:
        super().__init__("bad-control")


class Kind(StrEnum):
    """What a control does. The values are part of the `custom_id` format."""

    MOVE = "m"
    # A move made from the table, after which the mover is shown their hand.
    SECRET_MOVE = "s"
    # A private screen. Opened from a private screen, it takes that screen's place.
    PAGE = "p"
    FORM = "f"
    HAND = "h"
    # What every table offers, such as joining. Not for games.
    TABLE = "t"
    # What concerns a person rather than a table, such as their settings. Not for games.
    PERSONAL = "u"
    # What anyone may press on a public message that is not a table. Not for games.
    PUBLIC = "a"


@dataclass(frozen=True)
class Control:
    kind: Kind
    # `verb:argument:argument`, in at most 60 ASCII characters. It holds nothing that the screen's
    # viewer may not know.
    choice: str = ""
    # A control is refused once the game asks a later question, unless it is lasting.
    lasting: bool = False

    @classmethod
    def of(cls, kind: Kind, verb: str, *arguments: object, lasting: bool = False) -> "Control":
        return cls(kind, ":".join(map(str, (verb, *arguments))), lasting)


def number(argument: str) -> int:
    """A control's argument that should be a whole number."""
    if not re.fullmatch(r"-?[0-9]{1,19}", argument):
        raise BadControl
    return int(argument)


def one_of(offered: Mapping[str, T], argument: str) -> T:
    """What a control's argument stands for."""
    if argument not in offered:
        raise BadControl
    return offered[argument]


HAND = Control(Kind.HAND, lasting=True)


@dataclass(frozen=True)
class Button:
    label: str
    # A string is a link.
    control: Control | str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Row:
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    note: str | None = None
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    """A select on a message. What is picked arrives under the name `picked`."""

    placeholder: str
    control: Control
    choices: Sequence[Choice]
    most: int = 1


@dataclass(frozen=True)
class ServerMenu:
    """Discord's own select of a server's roles or channels, which may be emptied. The ids of what
    is picked arrive under the name `picked`.
    """

    placeholder: str
    control: Control
    # Channels are those that take a plain message; places add forums and voice channels.
    of: Literal["roles", "channels", "places"]
    chosen: Sequence[int] = ()
    most: int = 1


@dataclass(frozen=True)
class Drawing:
    """A picture's `draw` whose arguments are all that it shows, so that it need be drawn once."""

    function: Callable[..., bytes]
    arguments: tuple[object, ...]

    @classmethod
    def of(cls, function: Callable[[*Ts], bytes], *arguments: *Ts) -> "Drawing":
        return cls(function, arguments)

    def __call__(self) -> bytes:
        return self.function(*self.arguments)


@dataclass(frozen=True)
class Picture:
    filename: str
    alt: str
    # Returns PNG bytes. Called in a worker thread, and only if the picture is sent.
    draw: Callable[[], bytes] = field(compare=False, repr=False)
    # The markdown that takes its place in text mode, or where pictures are refused.
    text: str = ""


@dataclass(frozen=True)
class Aside:
    """Text with a thumbnail or a button beside it."""

    text: str
    beside: Picture | Button


@dataclass(frozen=True)
class Divider:
    pass


# A string is Discord markdown. Neighbouring strings become lines of one component.
Block = str | Row | Menu | ServerMenu | Picture | Aside | Divider


@dataclass(frozen=True)
class Screen:
    blocks: Sequence[Block]
    # The colour of the frame around it. Without one there is no frame.
    accent: int | None = None
    # The people, and the role, that its text mentions on purpose.
    mentions: Sequence[int] = ()
    role: int | None = None
    # An ordinary message, the only kind whose words a phone shows in a notification. It has text,
    # then pictures, then at most five rows, and the bot never edits it unasked.
    plain: bool = False


@dataclass(frozen=True)
class Field:
    """A select in a form. What is picked arrives under its name."""

    name: str
    label: str
    choices: Sequence[Choice]
    hint: str | None = None
    most: int = 1
    required: bool = True


@dataclass(frozen=True)
class TextField:
    """A line to type in a form, which may be left empty."""

    name: str
    label: str
    value: str
    longest: int


@dataclass(frozen=True)
class Form:
    title: str
    # What submitting it does: a move or a page.
    control: Control
    # At most five. A string is a paragraph.
    fields: Sequence[Field | TextField | str]


def rows(buttons: Iterable[Button], width: int = ROW_WIDTH) -> list[Row]:
    every = tuple(buttons)
    return [Row(every[start : start + width]) for start in range(0, len(every), width)]
