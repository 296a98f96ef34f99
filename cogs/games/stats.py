"""`/games stats`: how one person has fared at each game, in this server or, by DM, in all."""

from collections.abc import AsyncIterator, Iterator, Mapping, Sequence

import discord

from cogs.games.boards import month_name
from cogs.games.frame import framed, server_name, title_of, typed, words_of
from cogs.table.feature import Feature
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Block
from cogs.ui.text import escaped, signed
from cogs.ui.words import Words
from engine.game import Refusal
from engine.table.standings import Standing
from service.standings import StandingsService
from storage.standings import Leaderboard, StoredStanding

# By DM, the servers where they have played most.
RATINGS_A_GAME = 3
# After so many, a phone still has room for a feature's picture.
FEW_LINES = 7


class Stats:
    def __init__(
        self,
        client: discord.Client,
        standings: StandingsService,
        presenters: Mapping[str, AnyPresenter],
        features: Mapping[str, Sequence[Feature]],
    ) -> None:
        self._features = [feature for each in features.values() for feature in each]
        self._client = client
        self._standings = standings
        self._presenters = presenters

    async def show(
        self, request: Request, reply: Reply, *, player: discord.abc.User | None = None
    ) -> None:
        words, guild_id, me = reply.words, request.place.guild_id, request.person
        player_id, name = (player.id, player.display_name) if player else (me.id, me.name)
        if guild_id is None and player_id != me.id:
            raise Refusal("server-only")
        every = await self._standings.of_person(player_id)
        here = words("stats-here", server=server_name(request, request.guild))
        where = here if guild_id else words("stats-everywhere")
        blocks: list[Block] = [words("stats-title", name=escaped(name)), f"-# {where}"]
        # That someone else plays elsewhere is not this server's to know.
        if guild_id and player_id == me.id and any(s.guild_id != guild_id for s in every):
            blocks.append("-# " + words("stats-elsewhere", stats=typed(request, "stats")))
        for game_id, presenter in self._presenters.items():
            found = [s for s in every if s.game == game_id and guild_id in (None, s.guild_id)]
            blocks.append(f"### {title_of(request, presenter)}")
            if not found:
                none = "stats-none-here" if guild_id else "stats-none"
                blocks.append(words(none, start=typed(request, "start", presenter)))
                continue
            rated = sorted((s for s in found if s.standing.rated), key=lambda s: -s.standing.rated)
            ratings = [await self._rating(request, stored) for stored in rated[:RATINGS_A_GAME]]
            ratings += [line async for line in self._seasons(request, player_id, game_id)]
            blocks += _summary([stored.standing for stored in found], ratings, words)
        for feature in self._features:
            blocks += await feature.stats(request, player_id, roomy=len(blocks) <= FEW_LINES)
        await reply.show(framed(request, "stats", blocks))

    async def _seasons(self, request: Request, player_id: int, game: str) -> AsyncIterator[str]:
        words, guild_id = words_of(request), request.place.guild_id
        if guild_id is not None:
            season = Leaderboard(guild_id, game, self._standings.months.now(guild_id))
            if ranked := await self._standings.rank(player_id, season):
                rating, size = (
                    ranked.stored.standing.rating,
                    await self._standings.board_size(season),
                )
                yield words("stats-season", rating=str(rating), rank=ranked.rank, size=size)
        if titles := await self._standings.titles(player_id, guild_id, game):
            yield words("stats-titles", count=len(titles), month=month_name(words, titles[0]))

    async def _rating(self, request: Request, stored: StoredStanding) -> str:
        leaderboard = Leaderboard(stored.guild_id, stored.game)
        ranked = await self._standings.rank(stored.person_id, leaderboard)
        line = words_of(request)(
            "stats-rating",
            rating=str(stored.standing.rating),
            change=signed(stored.standing.change),
            rank=ranked.rank if ranked else 0,
            size=await self._standings.board_size(leaderboard),
        )
        server = server_name(request, self._client.get_guild(stored.guild_id))
        return line if request.in_server else f"{line} · {server}"


def _summary(standings: Sequence[Standing], ratings: list[str], words: Words) -> Iterator[str]:
    played, won = sum(s.played for s in standings), sum(s.won for s in standings)
    yield words("stats-wins", won=won, played=played, percent=round(100 * won / played))
    yield from ratings
    streak, best = max(s.streak for s in standings), max(s.best_streak for s in standings)
    if streak > 1:
        yield words("stats-streak", streak=streak, best=best)
    elif best > 1:
        yield words("stats-best-streak", best=best)
    if unrated := played - sum(s.rated for s in standings):
        yield "-# " + words("stats-unrated", count=unrated)
