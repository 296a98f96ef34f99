"""`/games tables` and `/games replay`: the server's open and finished games that one can see."""

from functools import partial

from cogs.games.frame import ACCENT, personal, server_of
from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.table.visibility import Visibility
from cogs.ui.paging import Page
from cogs.ui.screen import Aside, Block, Button, Row, Screen, number
from cogs.ui.words import Words
from engine.table import vacancies
from engine.table.model import Table
from service.watching import WatchingService

TABLES_A_PAGE = 5
GAMES_A_PAGE = 3
# For one page. Each may take a request to Discord, if it was in a thread.
GAMES_LOOKED_AT = 40
_NAMED = 3


class ServerTables:
    def __init__(
        self, watching: WatchingService, contexts: ContextBuilder, visibility: Visibility
    ) -> None:
        self._watching = watching
        self._contexts = contexts
        self._visibility = visibility

    async def open(self, request: Request, reply: Reply, asked: str = "1") -> None:
        words, tables = reply.words, []
        for listed in await self._watching.open_tables(server_of(request)):
            seen = await self._visibility.can_see(request, listed.channel_id)
            if seen and (table := await self._watching.readable(listed)) and table.status != "over":
                tables.append(table)
        tables.sort(key=lambda it: (not free_seats(it), it.status != "lobby", -it.channel_id))
        page = Page.nearest(number(asked), size=TABLES_A_PAGE, total=len(tables))
        entries = [
            _open_entry(self._contexts.build(table, request.language), free_seats(table), words)
            for table in page.of(tables)
        ]
        refresh = Button(words("mine-refresh"), personal("tables", page.number))
        finished = Button(words("replays-button"), personal("replays"))
        blocks: list[Block] = [
            words("tables-title"),
            *(entries or [words("tables-none")]),
            *page.turners(words, partial(personal, "tables")),
            Row((refresh, finished, Button(words("go-help"), personal("help")))),
        ]
        await reply.show(Screen(blocks, ACCENT))

    async def finished(self, request: Request, reply: Reply, after: str = "") -> None:
        """`after` is the table at which the page before left off."""
        words, entries, last = reply.words, list[Block](), after
        waiting = await self._watching.finished_games(
            server_of(request), after=after, most=GAMES_LOOKED_AT + 1
        )
        for listed in waiting[:GAMES_LOOKED_AT]:
            seen = await self._visibility.can_see(request, listed.channel_id)
            if seen and (table := await self._watching.readable(listed)):
                if len(entries) == GAMES_A_PAGE:
                    break
                entries.append(
                    _finished_entry(self._contexts.build(table, request.language), words)
                )
            last = listed.table_id
        buttons = [Button(words("replays-latest"), personal("replays"))] if after else []
        if more := bool(waiting) and last != waiting[-1].table_id:
            buttons.append(Button(words("replays-older"), personal("replays", last)))
        buttons.append(Button(words("tables-button"), personal("tables")))
        empty = words("replays-further" if more or after else "replays-none")
        blocks = [words("replays-title"), *(entries or [empty]), Row(tuple(buttons))]
        await reply.show(Screen(blocks, ACCENT))


def free_seats(table: Table) -> int:
    """In a lobby, a computer gives its seat up to a person."""
    if table.status != "lobby":
        return len(vacancies.vacant(table))
    return table.seat_range[-1] - sum(seat.person is not None for seat in table.seats)


def _open_entry(context: ScreenContext, free: int, words: Words) -> str:
    table = context.table
    link = f"[{context.words('title')}]({channels.link(table)})"
    state = words(f"tables-{table.status}", free=free, pace=table.pace)
    head = f"{context.presenter.emoji} **{link}** <#{table.channel_id}>"
    return f"{head}\n{state}\n-# {_players(context, words)}"


def _finished_entry(context: ScreenContext, words: Words) -> Aside:
    winners = [context.sitters[seat].listed for seat in context.scene.view.outcome.winners]
    result = words("replays-result", names=words.join(winners[:_NAMED]), count=len(winners))
    head = f"**{context.title}** <#{context.table.channel_id}>"
    text = f"{head}\n{result}\n-# {_players(context, words)}"
    return Aside(text, Button(words("button-replay"), personal("replay-of", context.table.id)))


def _players(context: ScreenContext, words: Words) -> str:
    names = [sitter.listed for sitter in context.sitters]
    if len(names) > _NAMED + 1:
        names[_NAMED:] = [words("tables-others", count=len(names) - _NAMED)]
    return words.join(names)
