"""What is played. To add a feature's screens, write a function and list it in SCENARIOS."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord

from benchmarks.screens.around_the_table import seasons, watched
from benchmarks.screens.case import week_of_cases, whole_case
from benchmarks.screens.cast import give_avatars, make_cast
from benchmarks.screens.club import club
from benchmarks.screens.nights import game_night, server_setup, weekly_night
from benchmarks.screens.player import LONGEST_GAME, awaited, browse, open_hand, play, seat_everyone
from benchmarks.screens.session import Session
from benchmarks.screens.solo import alone


@dataclass(frozen=True)
class Scenario:
    name: str
    # How many people it is played with, once for each number.
    sizes: tuple[int, ...]
    run: Callable[[Session], Awaitable[None]]


async def whole_game(session: Session, game: str, moves: int = 20, **options: Any) -> None:
    """The lobby, the deal, so many moves, then the end; and the pages at each of those points."""
    host, here = session.guests[0], session.channel.id
    await seat_everyone(session, game, **options)
    await browse(session, host, session.newest(here))
    await session.slash(host, f"{game} begin")
    await play(session, here, moves, in_dms=session.guests[1:2])
    if table := session.newest(here):
        await browse(session, host, table)
        await open_hand(session, session.add_guest(), table)
    await play(session, here, LONGEST_GAME, final=True)
    table = session.newest(here)
    if not table or awaited(session, table) or not await session.slash(host, f"{game} review"):
        raise RuntimeError(f"the game of {game} did not reach its end")
    await browse(session, host, table)


def refuse_pictures(session: Session) -> None:
    refused = discord.PermissionOverwrite(attach_files=False)
    session.channel = session.guild.create_text_channel(
        "plain", overwrites={session.guild.default_role: refused}
    )


async def without_pictures(session: Session, game: str, **options: Any) -> None:
    refuse_pictures(session)
    await whole_game(session, game, moves=12, **options)


async def with_cast(session: Session, cast: str, **options: Any) -> None:
    give_avatars(session)
    await make_cast(session)
    await whole_game(session, "cluedo", cast=cast, notes="deduce", **options)


async def table_talk(session: Session, **options: Any) -> None:
    """Comme des mouches with everyone talking in every round, which makes its tallest screens."""
    host, here = session.guests[0], session.channel.id
    await seat_everyone(session, "mouches", rounds="6", **options)
    await session.slash(host, "mouches begin")
    while (table := session.newest(here)) and awaited(session, table):
        for guest in session.guests:
            # Between the bets and the count, the rules refuse whatever does not apply.
            await session.slash(guest, "mouches bet", flies=1)
            await session.slash(guest, "mouches claim", flies=session.random.randrange(3))
        await play(session, here, len(session.guests))
    await browse(session, host, await session.slash(host, "mouches review"))


async def cases_without_pictures(session: Session) -> None:
    refuse_pictures(session)
    await week_of_cases(session)


async def personal_pages(session: Session) -> None:
    """The /games commands, once there is a result to show."""
    host = session.guests[0]
    await whole_game(session, "mouches", moves=0)
    await whole_case(session, host)
    session.sightings.clear()
    for command in ("help", "mine", "stats", "leaderboard", "settings", "forget"):
        await browse(session, host, await session.slash(host, f"games {command}"))


grand = partial(whole_game, game="cluedo", edition="grand")
SCENARIOS = (
    Scenario("cluedo", (2, 4, 6), partial(whole_game, game="cluedo", notes="deduce")),
    Scenario("cluedo-quick", (4,), partial(whole_game, game="cluedo", mode="quick")),
    Scenario(
        "cluedo-computers",
        (1,),
        partial(whole_game, game="cluedo", moves=12, mode="quick", computers=3),
    ),
    Scenario(
        "cluedo-flash",
        (2, 4, 9),
        partial(whole_game, game="cluedo", moves=60, mode="flash", notes="deduce"),
    ),
    Scenario("grand", (3, 6, 10), partial(grand, moves=40, notes="deduce")),
    Scenario("grand-quick", (6,), partial(grand, mode="quick")),
    Scenario("grand-flash", (6, 10), partial(grand, moves=60, mode="flash", notes="deduce")),
    Scenario("grand-text", (6,), partial(without_pictures, game="cluedo", edition="grand")),
    Scenario("grand-solo", (1,), partial(alone, game="cluedo", computers=5, edition="grand")),
    Scenario("grand-watch", (10,), partial(watched, game="cluedo", moves=40, edition="grand")),
    Scenario("cast-players", (4,), partial(with_cast, cast="players")),
    Scenario("cast-server", (4,), partial(with_cast, cast="server")),
    Scenario("cast-grand", (6,), partial(with_cast, cast="server", edition="grand", mode="quick")),
    Scenario("cluedo-text", (4,), partial(without_pictures, game="cluedo")),
    Scenario("mouches", (2, 4, 5), partial(whole_game, game="mouches")),
    Scenario("mouches-race", (4,), partial(whole_game, game="mouches", calls="race")),
    Scenario("mouches-swarm", (4,), partial(table_talk, rules="swarm")),
    Scenario("mouches-original", (4,), partial(table_talk, rules="original")),
    Scenario(
        "mouches-computers", (1,), partial(whole_game, game="mouches", computers=3, level="expert")
    ),
    Scenario("mouches-text", (4,), partial(without_pictures, game="mouches")),
    Scenario("solo-cluedo", (1,), partial(alone, game="cluedo", computers=3, notes="deduce")),
    Scenario("solo-quick", (1,), partial(alone, game="cluedo", computers=3, mode="quick")),
    Scenario("solo-flash", (1,), partial(alone, game="cluedo", computers=3, mode="flash")),
    Scenario("solo-mouches", (1,), partial(alone, game="mouches", computers=3)),
    Scenario("case", (2,), week_of_cases),
    Scenario("case-text", (2,), cases_without_pictures),
    Scenario("watch-cluedo", (4,), partial(watched, game="cluedo", moves=30, notes="deduce")),
    Scenario("watch-flash", (4, 9), partial(watched, game="cluedo", moves=27, mode="flash")),
    Scenario("watch-mouches", (4,), partial(watched, game="mouches", moves=50)),
    Scenario("seasons", (9,), seasons),
    Scenario("night", (9, 23, 59), game_night),
    Scenario("night-weekly", (4, 23), weekly_night),
    Scenario("setup", (1,), server_setup),
    Scenario("club", (4,), club),
    Scenario("games", (2,), personal_pages),
)
