"""Playing the daily case through Discord's interface."""

import re

from cogs.cluedo.case.controls import ENVELOPE, control
from cogs.ui import custom_id
from storage import cases

KINDS = ("suspect", "weapon", "room")


def number_of(screen):
    return int(re.search(r"(?:Case|Affaire) (\d+)", screen.text)[1])


async def stored(club, number):
    return await cases.case(club.env.bot.services.database.reader, number)


async def attempts(guest):
    return await cases.attempts(guest.club.env.bot.services.database.reader, guest.id)


async def open_case(guest, *, in_dm=False, **options):
    if in_dm:
        user = guest.member.user
        return (await guest._answer(await user.slash("cluedo case", **options), user)).screen
    return (await guest.slash("cluedo case", **options)).screen


async def press(guest, screen, verb):
    """In either language."""
    [id] = [b["custom_id"] for b in screen.buttons if f":case-{verb}:" in b["custom_id"]]
    return await guest.press_id(id, screen)


async def mark(guest, screen, card, holder, sign):
    chosen = control("mark", number_of(screen), "daily", f"{sign}0")
    await guest.press_id(
        custom_id.write(custom_id.Address(), chosen),
        screen,
        [f"{card}:{sign}:{holder or ENVELOPE}"],
    )


async def up_to_confirmation(guest, screen, *, right=True):
    case = await stored(guest.club, number_of(screen))
    cards = list(case.solution)
    if not right:
        cards[0] = next(card for card in case.kinds[0] if card != cards[0])
    form = await press(guest, screen, "accuse")
    picks = {kind: [card] for kind, card in zip(KINDS, cards, strict=True)}
    return (await guest.submit(form, **picks)).screen


async def accuse(guest, screen, *, right=True):
    confirmation = await up_to_confirmation(guest, screen, right=right)
    return (await press(guest, confirmation, "commit")).screen


async def solve(guest, *, hints=0, right=True, share=False, **where):
    screen = await open_case(guest, **where)
    for _ in range(hints):
        await press(guest, screen, "hint")
    result = await accuse(guest, screen, right=right)
    if share:
        await press(guest, result, "share")
    return result


async def begin_with_a_mark_and_a_hint(guest):
    screen = await open_case(guest)
    await press(guest, screen, "hint")
    await press(guest, screen, "notes")
    await guest.pick(screen.menus[-1]["options"][-1]["value"], on=screen, menu=-1)
    return screen
