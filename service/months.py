"""Which month it is in a server. A month is written "2026-12", so months sort as text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, tzinfo


@dataclass(frozen=True)
class Months:
    unix_time: Callable[[], float]
    # Given a server's id.
    zone_of: Callable[[int], tzinfo]

    def now(self, guild_id: int) -> str:
        return f"{datetime.fromtimestamp(self.unix_time(), self.zone_of(guild_id)):%Y-%m}"


def is_month(text: str) -> bool:
    return re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", text) is not None
