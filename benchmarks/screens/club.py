"""The panel, the answer to a mention, a call for players, translations, and a server's figures."""

from benchmarks.screens.controls import offers
from benchmarks.screens.player import play
from benchmarks.screens.session import Session
from cogs.client import FineMouche
from engine.table.timing import DAY
from hosting.demo.internals.simulator import Message


async def club(session: Session) -> None:
    host, foreigner, *others = session.guests
    here, bot = session.channel.id, session.env.bot
    assert isinstance(bot, FineMouche)
    assert bot.user
    session.env.locales[foreigner.id] = "fr" if session.language == "en" else "en-US"
    await session.slash(host, "games panel")
    panel = session.newest(here)
    await session.slash(host, "games night", game="cluedo")
    for verb in ("next-night", "panel"):
        await _press(session, 0, panel, verb)
    await _press(session, 0, await _press(session, 0, panel, "help"), "commands")
    for number in range(1, len(session.guests)):
        await _press(session, number, panel, "notify")
    await host.send(session.channel, bot.user.mention)
    await host.send_dm("Hello")
    await _press(session, 0, panel, "play")
    lobby = session.newest(here)
    await _press(session, 0, lobby, "call")
    await _press(session, 2, session.newest(here), "notify")
    await session.slash(foreigner, "cluedo join")
    await _press(session, 1, lobby, "translate")
    for guest in others:
        await session.slash(guest, "cluedo join")
    await session.slash(host, "cluedo begin")
    for _ in range(6):
        await play(session, here, 2)
        await _press(session, 1, session.newest(here), "translate")

    await session.wait(DAY)
    bot.owner_id = host.id
    for text_mode in ("off", "on"):
        await session.slash(host, "games settings", text_mode=text_mode)
        await session.slash(host, "games server")


async def _press(session: Session, guest: int, on: Message | None, verb: str) -> Message | None:
    assert on
    offer = next(offer for offer in offers(on) if offer.verb == verb)
    return await session.press(session.guests[guest], on, offer)
