"""Someone who plays alone in their DMs, by the buttons."""

from cogs.ui import custom_id
from cogs.ui.screen import Kind
from engine.chance import Chance
from storage import people
from tests.support.games import in_dm

LONGEST_GAME = 400


def controls(screen):
    """Each button's label, with its control and the question that it answers."""
    read = ((button["label"], *custom_id.read(button["custom_id"])) for button in screen.buttons)
    return [(label, control, address.question) for label, address, control in read]


async def start(guest, game, **options):
    """Returns the game's message."""
    await in_dm(guest, f"{game} start", **options)
    return guest.dms[-1]


async def stored(guest):
    """Their latest table."""
    services = guest.club.env.bot.services
    sittings = await people.sittings(services.database.reader, guest.id, only_open=False)
    return await services.store.read(sittings[-1].table_id)


async def step(guest, screen, *, accuse=False):
    """One press that takes the game on, or towards an accusation."""
    for number, menu in enumerate(screen.menus if accuse else ()):
        empty = not any(option.get("default") for option in menu["options"])
        if empty and "accus" in menu["custom_id"]:
            return await guest.pick(menu["options"][0]["value"], on=screen, menu=number)
    offered = controls(screen)
    final = [it for it in offered if "accus" in it[1].choice]
    timely = [it for it in offered if it[2] is not None and it not in final]
    usual = [it for it in timely if it[1].kind is not Kind.PAGE] or timely
    if accuse and final:
        label = max(final, key=lambda it: it[1].kind is not Kind.PAGE)[0]
    else:
        # Drawn from the screen alone, a choice of Back would come round for ever.
        label = Chance(b"").fork(len(guest.club.answers)).choice(usual or final)[0]
    return await guest.press(label, screen)


async def play_out(guest, screen, *, accusing_after=9):
    """Returns the text of each screen on the way."""
    seen = []
    while "Rematch" not in screen.labels:
        assert len(seen) < LONGEST_GAME, screen
        seen.append(screen.text)
        await step(guest, screen, accuse=len(seen) > accusing_after)
    return seen
