"""Plays and browses by pressing what is offered. It knows no label, and no game's rules."""

import re
from collections import Counter, deque
from collections.abc import Sequence
from typing import Any

from simcord import MemberActor

from benchmarks.screens.controls import Offer, offers, text_of
from benchmarks.screens.session import Session
from cogs.ui.words import words_in
from hosting.demo.internals.simulator import Message

# Choices that put a player out of the game, which are kept for the end.
FINAL = re.compile("accus|confirm")
# Those of every table's own controls that only show something.
HARMLESS = re.compile("menu|more|rules|review|history|replay|options")
LONGEST_GAME = 300
LONGEST_MOVE = 8
PAGES_OF_A_KIND = 5
# Those whose pages all differ, unlike one for each card.
READ_WHOLE = ("rules", "review", "help")


async def seat_everyone(session: Session, game: str, **options: Any) -> None:
    """Opens a lobby in the session's channel. The first guest is its host."""
    host, *others = session.guests
    await session.slash(host, f"{game} start", language=session.language, thread=False, **options)
    for guest in others:
        await session.slash(guest, f"{game} join")


async def play(
    session: Session,
    channel_id: int,
    moves: int,
    *,
    final: bool = False,
    in_dms: Sequence[MemberActor] = (),
) -> None:
    """Makes so many moves, or fewer if the game ends. With `final`, people accuse when they can."""
    for _ in range(moves):
        table = session.newest(channel_id)
        guests = awaited(session, table) if table else []
        if not table or not guests:
            return
        guest = session.random.choice(guests)
        dm = session.newest(guest.user.dm_channel.id) if guest in in_dms else None
        if dm:
            screens = [await open_hand(session, guest, dm) if dm.content else dm]
        else:
            screens = [table, await open_hand(session, guest, table)]
        starts = [screen for screen in screens if screen and _next(session, screen, final)]
        if starts:
            await _move(session, guest, session.random.choice(starts), final)
        else:
            await session.wait(30)


async def open_hand(session: Session, guest: MemberActor, table: Message) -> Message | None:
    buttons = [offer for offer in offers(table) if offer.kind == "h" and not offer.timely]
    return await session.press(guest, table, buttons[-1]) if buttons else None


async def browse(session: Session, guest: MemberActor, start: Message | None) -> None:
    """Opens the private pages that can be reached from a screen, and makes no move."""
    queue = deque((start, offer) for offer in offers(start)) if start else deque()
    opened: set[tuple[str, str]] = set()
    kinds: Counter[str] = Counter()
    while queue:
        message, offer = queue.popleft()
        shows = offer.kind in "phf" or (offer.kind in "tu" and HARMLESS.search(offer.choice))
        if not shows or (offer.kind, offer.choice) in opened:
            continue
        deleted = message not in session.messages(message.channel_id)
        if deleted or (kinds[offer.verb] == PAGES_OF_A_KIND and offer.verb not in READ_WHOLE):
            continue
        opened.add((offer.kind, offer.choice))
        kinds[offer.verb] += 1
        if page := await session.press(guest, message, offer, submit=False):
            queue.extend((page, further) for further in offers(page))


def awaited(session: Session, table: Message) -> list[MemberActor]:
    if not session.env.backend.get_channel(table.channel_id).guild_id:
        owners = [g for g in session.guests if g.user.dm_channel.id == table.channel_id]
        return owners if any(offer.timely for offer in offers(table)) else []
    waiting = words_in(session.language)("waiting", who="").strip()
    lines = "".join(line for line in text_of(table).splitlines() if waiting in line)
    return [guest for guest in session.guests if guest.mention in lines]


async def _move(session: Session, guest: MemberActor, start: Message, final: bool) -> None:
    """Follows pages and forms as far as a move."""
    screen: Message | None = start
    for _ in range(LONGEST_MOVE):
        if not screen or not (offer := _next(session, screen, final)):
            return
        screen = await session.press(guest, screen, offer)
        if offer.is_move:
            return


def _next(session: Session, screen: Message, final: bool) -> Offer | None:
    every = offers(screen)
    last = [offer for offer in every if FINAL.search(offer.choice)]
    if final and last:
        return session.random.choice([offer for offer in last if offer.is_move] or last)
    usual = [o for o in every if o not in last and o.kind not in "tu" and (o.timely or o.coloured)]
    weights = [4 if offer.coloured or offer.is_move else 1 for offer in usual]
    return session.random.choices(usual, weights)[0] if usual else None
