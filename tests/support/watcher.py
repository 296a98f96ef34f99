"""What someone without a seat does."""


async def seal(guest, table, **answers):
    """Presses My hand on this table, and fills in the guess. Returns the answer."""
    hand = await guest.hand(table)
    opened = await guest.press(next(it for it in hand.labels if it.endswith("…")), hand)
    return await guest.submit(opened, **{name: [str(it)] for name, it in answers.items()})


async def replay_steps(guest, screen):
    """The text of each step from this one on. `screen` follows along."""
    yield screen.text
    while onward := [button["label"] for button in screen.buttons if button["style"] == 1]:
        await guest.press(onward[0], screen)
        yield screen.text
