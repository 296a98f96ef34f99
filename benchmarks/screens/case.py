"""A week of daily cases, with every hint taken and every page turned."""

from simcord import MemberActor

from benchmarks.screens.controls import offers
from benchmarks.screens.session import Session
from cogs.client import FineMouche
from engine.table.timing import DAY
from hosting.demo.internals.simulator import Message


async def week_of_cases(session: Session) -> None:
    """The last guest finishes none, and so is offered the case of the day before each time."""
    for _ in range(7):
        await session.slash(session.guests[-1], "cluedo case")
        await whole_case(session, session.guests[0])
        await session.wait(DAY)


async def whole_case(session: Session, guest: MemberActor) -> None:
    screen = await session.slash(guest, "cluedo case")
    assert screen
    for verb in ("notes", "mark", "mark", "menu", "notes", "clues"):
        await _press(session, guest, screen, verb)
    while await _press(session, guest, screen, "hint"):
        await _press(session, guest, screen, "notes")
    for verb in ("accuse", "commit", "share", "reasoning"):
        if not await _press(session, guest, screen, verb):
            raise RuntimeError(f"the case offers no way to {verb}")
    while any(offer.coloured for offer in offers(screen)):
        await _press(session, guest, screen, "reasoning")
    for verb in ("result", "remind", "menu", "calendar", "open", "board"):
        await _press(session, guest, screen, verb)
    await session.slash(guest, "games stats")


async def _press(session: Session, guest: MemberActor, screen: Message, verb: str) -> bool:
    offer = next((it for it in offers(screen) if it.verb == f"case-{verb}"), None)
    if offer:
        # No person presses this fast.
        assert isinstance(session.env.bot, FineMouche)
        session.env.bot.router.pardon(guest.id)
        await session.press(guest, screen, offer)
    return offer is not None
