import asyncio

from storage import deliveries


async def until(holds):
    while not holds():  # noqa: ASYNC110
        await asyncio.sleep(0.005)


async def all_delivered(client):
    while await deliveries.all_owed(client.services.database.reader):  # noqa: ASYNC110
        await asyncio.sleep(0.005)
