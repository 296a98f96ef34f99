def people(table):
    return [seat.person and seat.person.name for seat in table.seats]


async def vote_to_stop(guest):
    return await guest.press("Stop the game", (await guest.slash("morra stop")).screen)
