import asyncio
import threading

from service import threads
from service.threads import WorkerThread, working_for
from service.workers import Workers


async def test_the_backlog_runs_a_few_at_a_time_newest_first():
    started, running, most = [], set(), 0

    async def work(key):
        nonlocal most
        started.append(key)
        running.add(key)
        most = max(most, len(running))
        await asyncio.sleep(0)
        running.remove(key)

    workers = Workers(work, at_once=2)
    for key in "abcdec":
        workers.wake(key, backlog=True)
    for key in "abced":
        await workers.finished(key)
    assert ("".join(started), most) == ("abced", 2)


async def test_people_take_turns_on_a_thread():
    thread, done = WorkerThread("test"), []

    async def ask(person):
        working_for.set(person)
        await thread(done.append, person)

    await asyncio.gather(*map(ask, ["eager"] * 20 + ["patient"]))
    assert done.index("patient") == 1


async def test_a_table_does_not_wait_for_another_tables_count():
    counted = threading.Event()

    async def work(table, what, *args):
        working_for.set(table)
        return await threads.play(what, *args)

    # The first ends in time only if the second runs meanwhile.
    in_time, _ = await asyncio.gather(work("slow", counted.wait, 5), work("quick", counted.set))
    assert in_time
