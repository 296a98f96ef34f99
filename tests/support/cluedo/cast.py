"""Makes a server's cast as its manager would."""

TABS = {"hall": "Rooms", "lounge": "Rooms", "rope": "Weapons", "dagger": "Weapons"}


async def page_of(manager, card):
    page = (await manager.slash("cluedo cast")).screen
    return (await manager.press(TABS.get(card, "Suspects"), page)).screen


async def rename(manager, **names):
    for card, name in names.items():
        form = await manager.pick(card, on=await page_of(manager, card))
        page = (await manager.submit(form, **{card: name})).screen
    return page


async def give_emoji(manager, card, emoji_id):
    emojis = await manager.pick(card, on=await page_of(manager, card), menu=1)
    return (await manager.pick(emoji_id, on=emojis.screen)).screen
