"""`/games server`: how much a server plays and, for the bot's owner, how the bot is doing."""

from collections.abc import Iterator
from functools import partial

from discord import Object
from discord.ext.commands import AutoShardedBot

from cogs.drawing.chart import Series, line_chart
from cogs.games.frame import ACCENT, managed_server, server_name
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.ui.screen import Block, Divider, Picture, Screen
from cogs.ui.text import timestamp
from cogs.ui.words import Words
from service.figures import WEEKS, FiguresService, Health
from storage.figures import Figures


class ServerFigures:
    def __init__(self, bot: AutoShardedBot, figures: FiguresService, version: str) -> None:
        self._bot = bot
        self._figures = figures
        self._version = version

    async def show(self, request: Request, reply: Reply) -> None:
        """The owner sees the bot's part anywhere, even by DM."""
        words, blocks = reply.words, list[Block]()
        is_owner = await self._bot.is_owner(Object(request.person.id))  # type: ignore[arg-type]
        if request.manages_server or not is_owner:
            figures = await self._figures.of_server(managed_server(request, "figures-not-manager"))
            blocks += [f"### 📈 {server_name(request, request.guild)}", *_weeks(words, figures)]
        if is_owner:
            blocks += [Divider()] if blocks else []
            health = await self._figures.health()
            blocks += [f"-# {line}" for line in _health(words, self._version, health)]
        await reply.show(Screen(blocks, ACCENT))


def _weeks(words: Words, figures: Figures) -> Iterator[Block]:
    series, every_week, latest = [], [words("figures-chart.order", weeks=WEEKS)], []
    line = partial(words, "figures-line")
    for figure, counts in figures._asdict().items():
        name, letter = words(f"figure-{figure}.short"), words(f"figure-{figure}.letter")
        series.append(Series(name, letter, letter, counts))
        every_week.append(line(name=name, value=", ".join(map(str, counts))))
        latest.append(line(name=words(f"figure-{figure}"), value=f"**{counts[-1]}**"))
    title, across = words("figures-chart", weeks=WEEKS), words("figures-chart.across")
    draw = partial(line_chart, series, title=title, across=across, first=1)
    if any(map(any, figures)):
        yield Picture("figures.png", "\n".join(every_week), draw, "\n".join(every_week))
    yield from (words("figures-latest"), *latest)


def _health(words: Words, version: str, health: Health) -> Iterator[str]:
    yield words("health", version=version)
    yield words("health.started", when=timestamp(health.started_at))
    yield words("health.tables", count=health.open_tables)
    yield words("health.errors", count=health.errors)
    made_at = health.backed_up_at
    yield words("health.backup", when=timestamp(made_at)) if made_at else words("health.no-backup")
