"""Names stay text, and pictures have words."""

import re

from cogs.ui.text import escaped
from engine.cluedo.actions import End, Move, Show
from tests.support.cluedo.player import ask, begun, make

AWKWARD_NAMES = ("@everyone", "**__x```", "[a](https://b.c)", "{ $n }", "🎈" * 32, "שלום\u202eabc")


async def test_awkward_names_stay_text(club):
    guests = [club.guest(name) for name in AWKWARD_NAMES]
    guests = await begun(club, guests=guests)
    ana, ben, *_ = guests
    (card,) = await ask(ana, ben)
    await make(ben, Show(card))
    await make(ana, End())
    hands = [await guest.hand() for guest in guests]
    for name in AWKWARD_NAMES[:4]:
        assert f"{escaped(name)} is " in club.table.text
    for message in (*club.messages(), *hands):
        assert not re.search(r"@everyone|\[a\]\(|\*\*__|\u202e", message.text)
        assert message.pinged in ([], [ana.id], [ben.id])
    assert not any("```" in hand.text for hand in hands)
    assert club.table.pictures[0][2].startswith(b"\x89PNG")


async def test_the_manor_has_alt_text(club):
    ana, _ = await begun(club, 2)
    await make(ana, Move("library"))
    assert "Library" in club.table.pictures[0][1]
