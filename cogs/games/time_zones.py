"""Choosing a time zone: the common ones from a menu, and any other by typing it."""

import asyncio
from functools import cache
from zoneinfo import available_timezones

from cogs.ui.screen import Choice
from engine.game import Refusal

MOST_OFFERED = 25

# With a server's own, they fill a menu.
_COMMON = """
    Europe/Paris Europe/Brussels Europe/Zurich Europe/London Europe/Berlin Europe/Athens UTC
    America/Toronto America/New_York America/Chicago America/Denver America/Los_Angeles
    America/Martinique America/Sao_Paulo Africa/Casablanca Africa/Dakar Africa/Algiers
    Africa/Johannesburg Indian/Reunion Asia/Kolkata Asia/Singapore Asia/Tokyo Australia/Sydney
    Pacific/Auckland
""".split()  # noqa: SIM905


def choices(current: str) -> list[Choice]:
    names = _COMMON if current in _COMMON else [current, *_COMMON]
    return [Choice(name, name.replace("_", " "), chosen=name == current) for name in names]


async def matching(typed: str) -> list[str]:
    if not (wanted := _folded(typed)):
        return _COMMON
    every = await asyncio.to_thread(_every)
    return [name for key, name in every.items() if wanted in key][:MOST_OFFERED]


async def named(typed: str) -> str:
    """A zone by its name or its city's, in any case."""
    every, wanted = await asyncio.to_thread(_every), _folded(typed)
    cities = (name for key, name in every.items() if key.endswith(f"/{wanted}"))
    if name := every.get(wanted) or next(cities, None):
        return name
    raise Refusal("setup-zone")


@cache
def _every() -> dict[str, str]:
    """Listing them opens hundreds of files."""
    return {_folded(name): name for name in sorted(available_timezones() - {"localtime"})}


def _folded(name: str) -> str:
    return "_".join(name.lower().split())
