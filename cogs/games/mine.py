"""`/games mine`: a person's open tables, those that wait for them first."""

import math
from functools import partial

from cogs.games.frame import framed, personal
from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.ui.paging import Page
from cogs.ui.screen import Block, Button, Row, number
from cogs.ui.words import Words
from engine.table.model import Table
from service.people import PeopleService
from storage.people import Sitting

TABLES_A_PAGE = 7
# How a table stands for one person, the most pressing first.
_STATES = ("yours", "paused", "away", "host", "playing", "lobby")


class MyTables:
    def __init__(self, people: PeopleService, contexts: ContextBuilder) -> None:
        self._people = people
        self._contexts = contexts

    async def show(self, request: Request, reply: Reply, asked: str = "1") -> None:
        words, person_id = reply.words, request.person.id
        tables = await self._people.open_tables(person_id)
        # A lobby may have been left since it was listed.
        mine = [table for table in tables.values() if table and table.find(person_id) is not None]
        mine.sort(key=lambda table: _urgency(table, table.seat_of(person_id)))
        entries: list[Table | Sitting] = [*mine, *(s for s, table in tables.items() if not table)]
        if not entries:
            await reply.show(framed(request, "mine", [words("mine-title"), words("mine-none")]))
            return

        page = Page.nearest(number(asked), size=TABLES_A_PAGE, total=len(entries))
        waiting = sum(_state(table, table.seat_of(person_id)) == "yours" for table in mine)
        blocks: list[Block] = [
            words("mine-title"),
            words("mine-waiting", count=waiting),
            *(self._entry(request, e, words) for e in page.of(entries)),
            *page.turners(words, partial(personal, "mine")),
            Row((Button(words("mine-refresh"), personal("mine", page.number), emoji="🔄"),)),
        ]
        await reply.show(framed(request, "mine", blocks))

    def _entry(self, request: Request, table: Table | Sitting, words: Words) -> str:
        if isinstance(table, Sitting):
            return f"### ⚠️ <#{table.channel_id}>\n{words('mine-unreadable')}"
        context = self._contexts.build(table, request.language)
        link = f"[{context.words('title')}]({channels.link(table)})"
        status = _status(context, table.seat_of(request.person.id), words)
        return f"### {context.presenter.emoji} {link}\n-# {context.place}\n{status}"


def _state(table: Table, number: int) -> str:
    seat = table.seats[number]
    if table.status == "lobby":
        return "host" if seat.host else "lobby"
    if table.status == "paused":
        return "paused"
    if seat.away:
        return "away"
    return "yours" if table.wait_of(number) else "playing"


def _urgency(table: Table, number: int) -> tuple[int, float]:
    wait = table.wait_of(number)
    due = wait.due if wait and not wait.by_computer else None
    return _STATES.index(_state(table, number)), math.inf if due is None else due


def _status(context: ScreenContext, number: int, words: Words) -> str:
    table = context.table
    state, wait = _state(table, number), table.wait_of(number)
    line = words(
        f"mine-{state}",
        taken=len(table.seats),
        most=table.seat_range[-1],
        closes=context.timestamp(table.closes_at or 0),
        count=len(table.waits),
        name=context.sitters[table.waits[0].seat].name if table.waits else "",
    )
    if state == "yours" and wait and wait.due is not None:
        return f"{line} · {words('deadline', when=context.timestamp(wait.due))}"
    return line
