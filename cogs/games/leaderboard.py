"""`/games leaderboard`: the best of each game in this server, and each game's whole list."""

from collections.abc import Mapping

from cogs.games.frame import framed, personal, server_name, server_of, title_of, words_of
from cogs.games.paging import Page
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Block, Button, Row, one_of
from cogs.ui.text import escaped
from cogs.ui.words import Words
from service.standings import StandingsService
from storage.standings import Ranked

PLAYERS_AT_A_GLANCE = 5
PLAYERS_A_PAGE = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Leaderboard:
    def __init__(self, standings: StandingsService, presenters: Mapping[str, AnyPresenter]) -> None:
        self._standings = standings
        self._presenters = presenters

    async def show(self, request: Request, reply: Reply) -> None:
        words, guild_id = reply.words, server_of(request)
        blocks: list[Block] = [words("leaderboard-title"), _subtitle(request)]
        for game_id, presenter in self._presenters.items():
            blocks.append(f"### {title_of(request, presenter)}")
            blocks += await self._lines(request, game_id, skip=0, most=PLAYERS_AT_A_GLANCE)
            size = await self._standings.board_size(guild_id, game_id)
            if size > PLAYERS_AT_A_GLANCE:
                title = presenter.words(request.language)("title")
                label = words("leaderboard-all", game=title, size=size)
                blocks.append(Row((Button(label, personal("board", game_id)),)))
        blocks.append("\n-# " + words("leaderboard-how"))
        await reply.show(framed(request, "leaderboard", blocks))

    async def show_game(
        self, request: Request, reply: Reply, game_id: str, asked: str = ""
    ) -> None:
        title = title_of(request, one_of(self._presenters, game_id))
        size = await self._standings.board_size(server_of(request), game_id)
        page = Page.nearest(asked, size=PLAYERS_A_PAGE, total=size)
        blocks = [
            f"## {title}",
            _subtitle(request),
            *await self._lines(request, game_id, skip=page.skipped, most=page.size),
            *page.turners(reply.words, "board", game_id),
        ]
        await reply.show(framed(request, "board", blocks))

    async def _lines(self, request: Request, game_id: str, *, skip: int, most: int) -> list[str]:
        """A stretch of the board, then the reader's own line if it is not among them."""
        words, me, guild_id = words_of(request), request.person.id, server_of(request)
        stretch = await self._standings.board(guild_id, game_id, skip=skip, most=most)
        lines = [_line(ranked, me, words) for ranked in stretch]
        own = await self._standings.rank(me, guild_id, game_id)
        if own and own not in stretch:
            lines += ["⋯", _line(own, me, words)]
        return lines or [words("leaderboard-empty")]


def _subtitle(request: Request) -> str:
    return "-# " + server_name(request, request.guild)


def _line(ranked: Ranked, reader_id: int, words: Words) -> str:
    stored = ranked.stored
    line = words(
        "leaderboard-line",
        place=_MEDALS.get(ranked.rank, f"{ranked.rank}\\."),
        name=escaped(stored.name),
        rating=str(stored.standing.rating),
        rated=stored.standing.rated,
    )
    return f"{line} {words('leaderboard-you')}" if stored.person_id == reader_id else line
