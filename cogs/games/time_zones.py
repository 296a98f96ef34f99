"""Choosing a time zone, which is a city: the common ones from a menu, and any other by typing."""

import asyncio
import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import discord

from cogs.ui.screen import Choice

MOST_OFFERED = 25

# With a server's own, they fill a menu.
_COMMON = """
    Europe/Paris Europe/Brussels Europe/Zurich Europe/London Europe/Berlin Europe/Athens UTC
    America/Toronto America/New_York America/Chicago America/Denver America/Los_Angeles
    America/Martinique America/Sao_Paulo Africa/Casablanca Africa/Dakar Africa/Algiers
    Africa/Johannesburg Indian/Reunion Asia/Kolkata Asia/Singapore Asia/Tokyo Australia/Sydney
    Pacific/Auckland
""".split()  # noqa: SIM905
_OFFSET = re.compile(r"(?:etc/)?(?:gmt|utc)?_?([-+−])_?(\d\d?)(?:[:h]?(\d\d))?")


def choices(current: str, names: Iterable[str] = ()) -> list[Choice]:
    """Each with the time that it is there."""
    now, offered = discord.utils.utcnow(), names or dict.fromkeys([*_COMMON, current])
    labels = {it: f"{it} · {now.astimezone(ZoneInfo(it)):%H:%M}" for it in offered}
    return [Choice(it, told.replace("_", " "), chosen=it == current) for it, told in labels.items()]


async def matching(typed: str) -> list[str]:
    """The one city that has this name; else those that fit this offset, abbreviation or part."""
    # Discord sends a suggestion's label if its field was touched again.
    wanted = _folded(typed.partition("·")[0])
    return (await asyncio.to_thread(_matching, wanted, discord.utils.utcnow()))[:MOST_OFFERED]


def is_named(typed: str, name: str) -> bool:
    return f"/{_folded(name)}".endswith("/" + _folded(typed.partition("·")[0]))


def _matching(wanted: str, now: datetime) -> list[str]:
    if not wanted:
        return _COMMON
    cities = _cities()
    if named := [name for name in cities if is_named(wanted, name)]:
        return named[:1]
    if offset := _OFFSET.fullmatch(wanted):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        ahead *= 1 if offset[1] == "+" else -1
        return [name for name, zone in cities.items() if now.astimezone(zone).utcoffset() == ahead]
    seasons = [datetime(now.year, month, 15) for month in (1, 7)]
    abbreviated = [n for n, it in cities.items() if wanted.upper() in map(it.tzname, seasons)]
    return abbreviated or [name for name in cities if wanted in name.lower()]


@cache
def _cities() -> dict[str, ZoneInfo]:
    """Listing them opens hundreds of files. The rest, such as EST, know nothing of summer."""
    cities = sorted(it for it in available_timezones() if "/" in it and not it.startswith("Etc/"))
    return {name: ZoneInfo(name) for name in (*_COMMON, *cities)}


def _folded(name: str) -> str:
    return "_".join(name.lower().split())
