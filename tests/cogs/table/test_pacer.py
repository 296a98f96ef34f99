import asyncio

from cogs.table.delivery import pacer
from service.strain import Strain


async def test_news_is_not_starved_by_questions_that_never_end(monkeypatch):
    monkeypatch.setattr(pacer, "PATIENCE", 0.05)
    line = pacer.Pacer(100, Strain())

    async def ask_for_ever():
        while True:
            await line.wait(urgent=True)

    asking = [asyncio.create_task(ask_for_ever()) for _ in range(8)]
    await asyncio.sleep(0)
    news = asyncio.create_task(line.wait(urgent=False))
    await asyncio.wait([news], timeout=5)
    assert news.done()
    for task in asking:
        task.cancel()
