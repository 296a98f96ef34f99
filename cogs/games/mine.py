"""`/games mine`: a person's open tables, those that wait for them first."""

import math

from cogs.games import seats
from cogs.games.frame import framed, personal, words_of
from cogs.games.paging import Page
from cogs.table import places
from cogs.table.desk.visit import Visit
from cogs.table.screens.stage import Stage
from cogs.ui.screen import Block, Button, Row
from cogs.ui.words import Words
from engine.table.model import Table
from storage.people import Sitting

TABLES_A_PAGE = 7
# How a table stands for one person, the most pressing first.
_STATES = ("yours", "paused", "away", "host", "playing", "lobby")


async def show(visit: Visit, asked: str = "") -> None:
    words, person_id = words_of(visit.language), visit.person.id
    tables = await seats.open_tables(visit.house, person_id)
    # A lobby may have been left since it was listed.
    mine = [table for table in tables.values() if table and table.find(person_id) is not None]
    mine.sort(key=lambda table: _urgency(table, table.seat_of(person_id)))
    entries: list[Table | Sitting] = [*mine, *(s for s, table in tables.items() if not table)]
    if not entries:
        await visit.show(framed(visit, "mine", [words("mine-title"), words("mine-none")]))
        return

    page = Page.nearest(asked, size=TABLES_A_PAGE, total=len(entries))
    waiting = sum(_state(table, table.seat_of(person_id)) == "yours" for table in mine)
    blocks: list[Block] = [
        words("mine-title"),
        words("mine-waiting", count=waiting),
        *(_entry(visit, entry, words) for entry in entries[page.skipped :][: page.size]),
        *page.turners(words, "mine"),
        Row((Button(words("mine-refresh"), personal("mine", page.number), emoji="🔄"),)),
    ]
    await visit.show(framed(visit, "mine", blocks))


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


def _entry(visit: Visit, table: Table | Sitting, words: Words) -> str:
    if isinstance(table, Sitting):
        return f"### ⚠️ <#{table.channel_id}>\n{words('mine-unreadable')}"
    stage = Stage.set(visit.house, table, visit.language)
    link = f"[{stage.words('title')}]({places.link(table)})"
    status = _status(stage, table.seat_of(visit.person.id), words)
    return f"### {stage.presenter.emoji} {link}\n-# {stage.place}\n{status}"


def _status(stage: Stage, number: int, words: Words) -> str:
    table = stage.table
    state, wait = _state(table, number), table.wait_of(number)
    line = words(
        f"mine-{state}",
        taken=len(table.seats),
        most=table.game.seats[-1],
        closes=stage.timestamp(table.closes_at or 0),
        count=len(table.waits),
        name=stage.sitters[table.waits[0].seat].name if table.waits else "",
    )
    if state == "yours" and wait and wait.due is not None:
        return f"{line} · {words('deadline', when=stage.timestamp(wait.due))}"
    return line
