"""A game in the DM, with its tips, a hint before each move, and every step of the computers."""

import os
from typing import Any

import bot
from benchmarks.screens.controls import offers
from benchmarks.screens.player import LONGEST_GAME, awaited, browse, play
from benchmarks.screens.session import Session

MOVES = 24


async def alone(session: Session, game: str, **options: Any) -> None:
    [guest] = session.guests
    # The session restores its settings when it closes.
    os.environ["PAUSE_SCALE"] = "1"
    await session.env.replace_bot(bot.create_bot())
    await session.env.settle()
    await session.slash(guest, f"{game} start", in_dm=True, **options)
    here, moves = guest.user.dm_channel.id, 0
    for _ in range(4 * LONGEST_GAME):
        message = session.newest(here)
        assert message
        offered = {offer.choice: offer for offer in offers(message)}
        if "rematch" in offered:
            await browse(session, guest, message)
            return
        if "hint" in offered and awaited(session, message):
            await session.press(guest, message, offered["hint"])
            await play(session, here, 1, final=moves > MOVES)
            moves += 1
        elif onwards := offered.get("on") or offered.get("mine"):
            await session.press(guest, message, onwards)
        else:
            await session.wait(1)
    raise RuntimeError(f"the game of {game} did not reach its end")
