"""`/games leaderboard`: the best of each game here, past champions, and taking someone off."""

from collections.abc import Mapping, Sequence
from functools import partial

from cogs.games.boards import LINES_AT_A_GLANCE, PLAYERS_AT_A_GLANCE, Boards, name_of, period_name
from cogs.games.frame import ACCENT, personal, server_of
from cogs.table.interactions.posting import Posts
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.paging import Page
from cogs.ui.screen import (
    BadControl,
    Block,
    Button,
    Choice,
    Menu,
    Row,
    Screen,
    number,
    one_of,
    rows,
)
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words
from engine.game import Refusal
from service.standings import NOBODY, StandingsService, is_month
from storage.standings import Leaderboard, Ranked

PLAYERS_A_PAGE = 7
MONTHS_A_PAGE = 3
# Of those who share a title.
_CHAMPIONS_NAMED = 3


class LeaderboardPages:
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
        if leaderboards := await self._boards.in_use(guild_id, month):
            blocks = await self._boards.at_a_glance(
                words, leaderboards, most=_at_a_glance(leaderboards), reader=request.person.id
            )
            everyone = personal("board", leaderboards[0].game, 1, month or "")
            actions[:0] = [_post_button(words, month), Button(words("leaderboard-all"), everyone)]
        if len(leaderboards) < 2:
            blocks.append("-# " + words("season-how" if month else "leaderboard-how"))
        periods = self._periods(words, guild_id, here=month or "")
        await reply.show(Screen([*blocks, *rows(periods), *rows(actions)], ACCENT))

    async def show_game(
        self, request: Request, reply: Reply, game: str, asked: str = "1", period: str = ""
    ) -> None:
        one_of(self._presenters, game)
        words, leaderboard = reply.words, Leaderboard(server_of(request), game, _month(period))
        size = await self._standings.board_size(leaderboard)
        page = Page.nearest(number(asked), size=PLAYERS_A_PAGE, total=size)
        blocks = await self._boards.at_a_glance(
            words, [leaderboard], most=page.size, skip=page.skipped, reader=request.person.id
        )
        blocks += page.turners(words, lambda n: personal("board", game, n, period))
        if request.moderator:
            listed = await self._standings.board(leaderboard, skip=page.skipped, most=page.size)
            blocks += removal_menu(words, listed)
        others = (
            Button(self._boards.title(words, other.game), personal("board", other.game, 1, period))
            for other in await self._boards.in_use(leaderboard.guild_id, leaderboard.month)
            if other != leaderboard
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
            leaderboards = await self._boards.in_use(guild_id, month)
            blocks += [await self._champion(words, leaderboard) for leaderboard in leaderboards]
        choices = [Choice(month, period_name(words, month)) for month in months]
        opener = Menu(words("champions-open"), personal("leaderboard", "month"), choices)
        blocks.append(opener if months else words("champions-none"))
        blocks += page.turners(words, partial(personal, "champions"))
        blocks += rows(self._periods(words, guild_id))
        await reply.show(Screen(blocks, ACCENT))

    async def post(self, request: Request, reply: Reply, period: str, game: str = "") -> None:
        words, leaderboards = (
            reply.words,
            await self._boards.in_use(server_of(request), _month(period)),
        )
        leaderboards = [
            leaderboard for leaderboard in leaderboards if game in ("", leaderboard.game)
        ]
        if not leaderboards:
            raise Refusal("leaderboard-empty")
        most = PLAYERS_A_PAGE if game else _at_a_glance(leaderboards)
        blocks = await self._boards.at_a_glance(words, leaderboards, most=most)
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

    async def _champion(self, words: Words, season: Leaderboard) -> str:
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


def _at_a_glance(leaderboards: list[Leaderboard]) -> int:
    """How many of each leaderboard fit a phone."""
    return min(PLAYERS_AT_A_GLANCE, max(LINES_AT_A_GLANCE // len(leaderboards), 1))


def _post_button(words: Words, period: str | None, game: str = "") -> Button:
    return Button(words("leaderboard-post"), personal("post-board", period or "", game))


def removal_menu(words: Words, listed: Sequence[Ranked]) -> list[Block]:
    choices = [
        Choice(str(stored.person_id), f"{rank}. {plain(stored.name)}")
        for rank, stored in listed
        if stored.person_id != NOBODY
    ]
    return [Menu(words("remove-menu"), personal("unrank"), choices)] if choices else []


class Removal:
    def __init__(self, standings: StandingsService) -> None:
        self._standings = standings

    async def ask(self, request: Request, reply: Reply) -> None:
        words, person = reply.words, next(iter(request.picks.get("picked", ())), "")
        question = words("remove-ask", name=await self._name(request, person))
        buttons = (
            Button(words("remove-cancel"), personal("leaderboard")),
            Button(words("remove-confirm"), personal("unrank-now", person), "danger"),
        )
        await reply.show(Screen([question, Row(buttons)], ACCENT))

    async def remove(self, request: Request, reply: Reply, person: str) -> None:
        words, name = reply.words, await self._name(request, person)
        await self._standings.remove(number(person), server_of(request))
        back = Button(words("go-leaderboard"), personal("leaderboard"))
        await reply.show(Screen([words("remove-done", name=name), Row((back,))], ACCENT))

    async def _name(self, request: Request, person: str) -> str:
        guild_id, person_id = server_of(request), number(person)
        if not request.moderator:
            raise Refusal("not-moderator")
        # SQLite would raise for a number that no Discord id reaches.
        every = await self._standings.of_person(person_id) if abs(person_id) < 2**63 else []
        for stored in every:
            if stored.guild_id == guild_id:
                return escaped(stored.name)
        raise Refusal("not-ranked")
