"""The screens of a game night, and of a server's setup."""

from simcord import ChannelHandle, MemberActor

from benchmarks.screens.controls import offers
from benchmarks.screens.player import LONGEST_GAME, play
from benchmarks.screens.session import Session
from hosting.demo.internals.simulator import Message

MINUTE = 60


async def game_night(session: Session) -> None:
    """Two games and a latecomer. One table is played, one stalls, and the others are stopped."""
    host, *others = session.guests
    for at in ("9", "soon", "in 20 min"):
        asked = await session.slash(host, "games night", game="mouches", games=2, at=at)
    await _press(session, host, asked, "night-at")
    page = session.newest(session.channel.id)
    for guest in others:
        await _press(session, guest, page, "night-join")
    for verb in ("options", "rules", "stop", "begin"):
        await _press(session, host, page, f"night-{verb}")
    await session.wait(10 * MINUTE + 1)
    await _press(session, host, page, "night-begin")
    await _press(session, host, page, "night-table")
    await _press(session, session.add_guest(), page, "night-join")

    first_game = session.channel.threads
    await play(session, first_game[0].id, LONGEST_GAME)
    for thread in first_game[2:]:
        await _stop(session, thread)
    for _ in range(2 if first_game[1:] else 0):
        await session.wait(10 * MINUTE + 1)
    for thread in session.channel.threads[len(first_game) :]:
        await _stop(session, thread)
    await _press(session, host, page, "night-standings")


async def weekly_night(session: Session) -> None:
    """Both games in turn, moved, begun early, and missed."""
    host, *others = session.guests
    asked = await session.slash(host, "games night", game="both", at="friday 9pm", repeat="weekly")
    await _press(session, host, asked, "night-weekly")
    page = session.newest(session.channel.id)
    for guest in others:
        await _press(session, guest, page, "night-join")
    await _press(session, host, page, "night-stop")
    for verbs in (("details",), ("remove",), ("when", "pick", "move")):
        shown = await _press(session, host, page, "night-change")
        for verb in verbs:
            shown = await _press(session, host, shown, f"night-{verb}")
    await _press(session, host, await _press(session, host, page, "night-begin"), "night-begin")
    await session.wait(20 * MINUTE)


async def server_setup(session: Session) -> None:
    await session.slash(session.guests[0], "games setup")
    await session.slash(session.guests[0], "games setup", time_zone="GMT+1")


async def _stop(session: Session, thread: ChannelHandle) -> None:
    moderator = session.guests[0]
    question = session.look(await moderator.slash(thread, "mouches stop"), "page-stop")
    await _press(session, moderator, question, "stop-now")


async def _press(
    session: Session, guest: MemberActor, on: Message | None, verb: str
) -> Message | None:
    assert on
    offer = next(offer for offer in offers(on) if offer.choice.split(":")[0] == verb)
    return await session.press(guest, on, offer, submit=False)
