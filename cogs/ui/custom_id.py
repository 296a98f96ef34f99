"""The `custom_id` of a control: `1:<table>:<question>:<kind>:<choice>:<check>`.

A form's ends on `~<opening>`.
"""

import re
import zlib
from dataclasses import dataclass

from cogs.ui.screen import Control, Kind

VERSION = 1
_LONGEST = 100

_FORMAT = re.compile(
    rf"({VERSION}:([0-9a-f]*):([0-9]{{0,9}}):([{''.join(Kind)}]):([ -~]*)):([0-9a-f]{{4}})"
    r"(?:~[0-9a-f]*)?"
)


@dataclass(frozen=True)
class Address:
    """The table that a screen's controls act on, and the question that they answer."""

    table_id: str = ""
    question: int | None = None


def write(address: Address, control: Control) -> str:
    question = "" if control.lasting or address.question is None else address.question
    body = f"{VERSION}:{address.table_id}:{question}:{control.kind}:{control.choice}"
    return f"{body}:{_check(body)}"


def for_one_opening(custom_id: str, opening: int) -> str:
    """A phone may show again, with its old contents, any form whose id it has seen."""
    # The digits that change fastest come first, in case there is no room for them all.
    return f"{custom_id}~{f'{opening:x}'[::-1]}"[:_LONGEST]


def read(custom_id: str) -> tuple[Address, Control] | None:
    match = _FORMAT.fullmatch(custom_id)
    if not match or match[6] != _check(match[1]):
        return None
    question = int(match[3]) if match[3] else None
    return Address(match[2], question), Control(Kind(match[4]), match[5], question is None)


def _check(body: str) -> str:
    """Keeps a damaged id from reading as another move. It is no signature: the rules judge."""
    return f"{zlib.crc32(body.encode()) & 0xFFFF:04x}"
