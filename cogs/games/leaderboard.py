"""`/games leaderboard`: the best of each game here, ever or in a month, and past champions."""

from collections.abc import Mapping
from functools import partial

from cogs.games.boards import LINES_AT_A_GLANCE, PLAYERS_AT_A_GLANCE, Boards, name_of, period_name
from cogs.games.frame import ACCENT, personal, server_of
from cogs.games.removal import removal_menu
from cogs.table.interactions.posting import Posts
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.paging import Page
from cogs.ui.screen import BadControl, Block, Button, Choice, Menu, Screen, number, one_of, rows
from cogs.ui.text import escaped
from cogs.ui.words import Words
from engine.game import Refusal
from service.months import is_month
from service.standings import StandingsService
from storage.standings import Ladder

PLAYERS_A_PAGE = 7
MONTHS_A_PAGE = 3
# Of those who share a title.
_CHAMPIONS_NAMED = 3


class Leaderboard:
    """In a control, a period is a month, or "" for all time."""

    def __init__(self, standings: StandingsService, presenters: Mapping[str, AnyPresenter]) -> None:
        self._standings = standings
        self._presenters = presenters
        self._boards = Boards(standings, presenters)
        self._posts = Posts()

    async def show(self, request: Request, reply: Reply, period: str = "") -> None:
        words, guild_id = reply.words, server_of(request)
        month = _month(next(iter(request.picks.get("picked", ())), period))
        blocks: list[Block] = [f"## 🏆 {period_name(words, month)}", words("leaderboard-empty")]
        actions = [Button(words("go-stats"), personal("stats"))]
        if ladders := await self._boards.in_use(guild_id, month):
            blocks = await self._boards.at_a_glance(
                words, ladders, most=_at_a_glance(ladders), reader=request.person.id
            )
            everyone = personal("board", ladders[0].game, 1, month or "")
            actions[:0] = [_post_button(words, month), Button(words("leaderboard-all"), everyone)]
        if len(ladders) < 2:
            blocks.append("-# " + words("season-how" if month else "leaderboard-how"))
        periods = self._periods(words, guild_id, here=month or "")
        await reply.show(Screen([*blocks, *rows(periods), *rows(actions)], ACCENT))

    async def show_game(
        self, request: Request, reply: Reply, game: str, asked: str = "1", period: str = ""
    ) -> None:
        one_of(self._presenters, game)
        words, ladder = reply.words, Ladder(server_of(request), game, _month(period))
        size = await self._standings.board_size(ladder)
        page = Page.nearest(number(asked), size=PLAYERS_A_PAGE, total=size)
        blocks = await self._boards.at_a_glance(
            words, [ladder], most=page.size, skip=page.skipped, reader=request.person.id
        )
        blocks += page.turners(words, lambda n: personal("board", game, n, period))
        if request.moderator:
            listed = await self._standings.board(ladder, skip=page.skipped, most=page.size)
            blocks += removal_menu(words, listed)
        others = (
            Button(self._boards.title(words, other.game), personal("board", other.game, 1, period))
            for other in await self._boards.in_use(ladder.guild_id, ladder.month)
            if other != ladder
        )
        back = Button(words("go-back"), personal("leaderboard", period))
        buttons = [_post_button(words, period, game), back, *others]
        await reply.show(Screen([*blocks, *rows(buttons)], ACCENT))

    async def champions(self, request: Request, reply: Reply, asked: str = "1") -> None:
        words, guild_id = reply.words, server_of(request)
        every = await self._standings.past_months(guild_id)
        page = Page.nearest(number(asked), size=MONTHS_A_PAGE, total=len(every))
        months = page.of(every)
        blocks: list[Block] = [words("champions-title")]
        for month in months:
            blocks.append(f"**{period_name(words, month)}**")
            ladders = await self._boards.in_use(guild_id, month)
            blocks += [await self._champion(words, ladder) for ladder in ladders]
        choices = [Choice(month, period_name(words, month)) for month in months]
        opener = Menu(words("champions-open"), personal("leaderboard", "month"), choices)
        blocks.append(opener if months else words("champions-none"))
        blocks += page.turners(words, partial(personal, "champions"))
        blocks += rows(self._periods(words, guild_id))
        await reply.show(Screen(blocks, ACCENT))

    async def post(self, request: Request, reply: Reply, period: str, game: str = "") -> None:
        words, ladders = reply.words, await self._boards.in_use(server_of(request), _month(period))
        ladders = [ladder for ladder in ladders if game in ("", ladder.game)]
        if not ladders:
            raise Refusal("leaderboard-empty")
        most = PLAYERS_A_PAGE if game else _at_a_glance(ladders)
        blocks = await self._boards.at_a_glance(words, ladders, most=most)
        await self._posts.post(request, reply, Screen(blocks, ACCENT), request.language)

    def _periods(self, words: Words, guild_id: int, here: str | None = None) -> list[Button]:
        """The ways to the other lists, from a period or from the champions."""
        periods = {"ever": "", "month": self._standings.months.now(guild_id)}
        buttons = [
            Button(words(f"leaderboard-{name}"), personal("leaderboard", period))
            for name, period in periods.items()
            if period != here
        ]
        champions = Button(words("champions-button"), personal("champions"))
        return buttons if here is None else [*buttons, champions]

    async def _champion(self, words: Words, season: Ladder) -> str:
        top = await self._standings.board(season, skip=0, most=_CHAMPIONS_NAMED)
        return words(
            "champions-line",
            game=self._boards.title(words, season.game),
            names=words.join(escaped(name_of(words, each)) for each in top if each.rank == 1),
            rating=str(top[0].stored.standing.rating),
        )


def _month(period: str) -> str | None:
    if period and not is_month(period):
        raise BadControl
    return period or None


def _at_a_glance(ladders: list[Ladder]) -> int:
    """How many of each ladder fit a phone."""
    return min(PLAYERS_AT_A_GLANCE, max(LINES_AT_A_GLANCE // len(ladders), 1))


def _post_button(words: Words, period: str | None, game: str = "") -> Button:
    return Button(words("leaderboard-post"), personal("post-board", period or "", game))
