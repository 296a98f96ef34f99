"""Scenarios for those who are not playing: watchers, replays, lists and seasons."""

from typing import Any

from simcord import MemberActor

from benchmarks.screens.controls import offers
from benchmarks.screens.player import LONGEST_GAME, browse, open_hand, play
from benchmarks.screens.session import Session
from hosting.demo.internals.simulator import Message


async def watched(session: Session, game: str, moves: int = 12, **options: Any) -> None:
    """A watcher's hand, before and after their guess; then the last table and the replay."""
    host, *others = session.guests
    here = session.channel.id
    await session.slash(host, f"{game} start", language=session.language, thread=False, **options)
    for guest in others:
        await session.slash(guest, f"{game} join")
    await session.slash(host, f"{game} begin")
    await play(session, here, moves)
    session.sightings.clear()
    watchers = [session.add_guest() for _ in range(4)]
    for watcher in watchers:
        await _follow(session, watcher, await session.slash(watcher, f"{game} hand"), "guess")
    await browse(session, watchers[0], await session.slash(watchers[0], f"{game} hand"))
    kept = {kind: [*seen] for kind, seen in session.sightings.items()}
    await play(session, here, LONGEST_GAME, final=True)
    ending = {kind: seen for kind, seen in session.sightings.items() if "table-rematch" in kind}
    session.sightings.clear()
    session.sightings.update(kept | ending)
    if table := session.newest(here):
        await open_hand(session, watchers[0], table)
        step = await _follow(session, host, table, "replay")
        while step and (onward := [offer for offer in offers(step) if offer.coloured]):
            step = await session.press(host, step, onward[0])
        await _follow(session, host, step, "recap")


async def seasons(session: Session) -> None:
    """Leaderboards and lists, after games among different people in two months."""
    everyone = session.guests[:]
    for month in range(2):
        await session.wait(month * 31 * 24 * 3600)
        for first in (0, 4):
            session.guests[:] = [*everyone[first:][:5], *everyone[:first], *everyone[first:][5:]]
            for game, options in (("mouches", {"rounds": "6"}), ("cluedo", {"mode": "quick"})):
                await _quick_game(session, game, session.guests[:5], **options)
    host = session.guests[0]
    await session.slash(host, "cluedo start", thread=False)
    session.sightings.clear()
    for command in ("tables", "replay", "stats"):
        await session.slash(host, f"games {command}")
    for verb in ("leaderboard", "champions", "board", "post-board"):
        await _follow(session, host, await session.slash(host, "games leaderboard"), verb)


async def _quick_game(
    session: Session, game: str, players: list[MemberActor], **options: Any
) -> None:
    await session.slash(players[0], f"{game} start", thread=False, **options)
    for guest in players[1:]:
        await session.slash(guest, f"{game} join")
    await session.slash(players[0], f"{game} begin")
    await play(session, session.channel.id, LONGEST_GAME, final=True)


async def _follow(
    session: Session, guest: MemberActor, screen: Message | None, verb: str
) -> Message | None:
    found = [offer for offer in offers(screen) if offer.verb == verb] if screen else []
    if not screen or not found:
        raise RuntimeError(f"nothing offers {verb}")
    return await session.press(guest, screen, found[0])
