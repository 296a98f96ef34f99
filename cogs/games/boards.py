"""Leaderboards as blocks: a podium picture, over names and ratings in text."""

from collections.abc import Mapping, Sequence
from functools import partial

from cogs.drawing import podium
from cogs.drawing.fonts import drawable
from cogs.drawing.podium import Podium, Step
from cogs.games.frame import ACCENT, LOCALES
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Block, Picture, Screen
from cogs.ui.text import escaped, plain
from cogs.ui.words import Words, words_in
from service.standings import NOBODY, StandingsService
from storage.standings import Leaderboard, Ranked

PLAYERS_AT_A_GLANCE = 5
# For all games together.
LINES_AT_A_GLANCE = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Boards:
    def __init__(self, standings: StandingsService, presenters: Mapping[str, AnyPresenter]) -> None:
        self._standings = standings
        self._presenters = presenters

    async def podium_of(self, guild_id: int, month: str, language: str) -> Screen | None:
        """A month's podiums, for a channel. None if nobody was rated in it."""
        if not (leaderboards := await self.in_use(guild_id, month)):
            return None
        words = words_in(language, LOCALES)
        blocks = await self.at_a_glance(words, leaderboards, most=podium.STEPS)
        return Screen([words("season-over", month=month_name(words, month)), *blocks], ACCENT)

    async def in_use(self, guild_id: int, month: str | None) -> list[Leaderboard]:
        """The leaderboard of each game at which someone is rated."""
        every = (Leaderboard(guild_id, game, month) for game in self._presenters)
        return [
            leaderboard for leaderboard in every if await self._standings.board_size(leaderboard)
        ]

    async def at_a_glance(
        self,
        words: Words,
        leaderboards: Sequence[Leaderboard],
        *,
        most: int = PLAYERS_AT_A_GLANCE,
        skip: int = 0,
        reader: int | None = None,
    ) -> list[Block]:
        """One picture, then a stretch of each leaderboard. They are all of the same period."""
        blocks: list[Block] = [await self._picture(words, leaderboards)]
        for leaderboard in leaderboards:
            stretch = await self._standings.board(leaderboard, skip=skip, most=most)
            own = await self._standings.rank(reader, leaderboard) if reader else None
            if own and own not in stretch:
                # At a glance there is no room for one more line.
                stretch[most - 1 if len(leaderboards) > 1 else most :] = [own]
            emoji = self._presenters[leaderboard.game].emoji
            blocks.append(f"**{emoji} {self.title(words, leaderboard.game)}**")
            blocks += (
                _line(words, ranked, reader, terse=len(leaderboards) > 1) for ranked in stretch
            )
        return blocks

    def title(self, words: Words, game: str) -> str:
        return self._presenters[game].words(words.language)("title")

    async def _picture(self, words: Words, leaderboards: Sequence[Leaderboard]) -> Picture:
        podiums, said = [], []
        for leaderboard in leaderboards:
            top = await self._standings.board(leaderboard, skip=0, most=podium.STEPS)
            heading = self.title(words, leaderboard.game)
            podiums.append(Podium(heading, tuple(_step(words, ranked) for ranked in top)))
            names = words.join(plain(name_of(words, ranked)) for ranked in top)
            said.append(words("leaderboard-picture", game=heading, names=names))
        title = period_name(words, leaderboards[0].month)
        draw = partial(podium.draw, title, tuple(podiums))
        return Picture("podium.png", " ".join([f"{title}.", *said]), draw, f"## 🏆 {title}")


def month_name(words: Words, month: str) -> str:
    year, number = month.split("-")
    return words("month", month=words(f"month.m{number}"), year=year)


def period_name(words: Words, month: str | None) -> str:
    if month is None:
        return words("leaderboard-ever")
    name = month_name(words, month)
    return name[0].upper() + name[1:]


def name_of(words: Words, ranked: Ranked) -> str:
    return words("forgotten") if ranked.stored.person_id == NOBODY else ranked.stored.name


def _step(words: Words, ranked: Ranked) -> Step:
    name = drawable(plain(name_of(words, ranked)), words("leaderboard-unnamed", rank=ranked.rank))
    return Step(ranked.rank, name, str(ranked.stored.standing.rating))


def _line(words: Words, ranked: Ranked, reader: int | None, *, terse: bool) -> str:
    stored = ranked.stored
    return words(
        "leaderboard-line.you" if stored.person_id == reader else "leaderboard-line",
        place=_MEDALS.get(ranked.rank, f"{ranked.rank}\\."),
        name=escaped(name_of(words, ranked)),
        rating=str(stored.standing.rating),
        rated=0 if terse else stored.standing.rated,
    )
