"""`/games stats`: how one person has fared at each game, in this server or, by DM, in all."""

from collections.abc import Iterator, Sequence

import discord

from cogs.games.frame import framed, server_name, title_of, typed, words_of
from cogs.table.desk.visit import Visit
from cogs.ui.screen import Block
from cogs.ui.text import escaped
from cogs.ui.words import Words
from engine.game import Refusal
from engine.table.standings import Standing
from storage import records
from storage.records import Record

# By DM, the servers where they have played most.
RATINGS_A_GAME = 3


async def show(visit: Visit, *, player: discord.abc.User | None = None) -> None:
    words, guild_id = words_of(visit.language), visit.interaction.guild_id
    player = player or visit.interaction.user
    if guild_id is None and player.id != visit.person.id:
        raise Refusal("server-only")
    every = await records.records_of(visit.house.database.reader, player.id)
    blocks: list[Block] = [
        words("stats-title", name=escaped(player.display_name)),
        "-# " + (server_name(visit, guild_id) if guild_id else words("stats-everywhere")),
    ]
    for game_id in visit.house.presenters:
        found = [r for r in every if r.game == game_id and guild_id in (None, r.guild_id)]
        blocks.append(f"### {title_of(visit, game_id)}")
        if not found:
            blocks.append(words("stats-none", start=typed(visit, game_id, "start")))
            continue
        rated = sorted((r for r in found if r.standing.rated), key=lambda r: -r.standing.rated)
        ratings = [await _rating(visit, record, words) for record in rated[:RATINGS_A_GAME]]
        blocks += _summary([record.standing for record in found], ratings, words)
    await visit.show(framed(visit, "stats", blocks))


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


async def _rating(visit: Visit, record: Record, words: Words) -> str:
    reader, standing = visit.house.database.reader, record.standing
    line = words(
        "stats-rating",
        rating=str(standing.rating),
        change=f"{standing.change:+}".replace("-", "−"),
        rank=(await records.ranked(reader, record)).rank,
        size=await records.board_size(reader, record.guild_id, record.game),
    )
    return f"{line} · {server_name(visit, record.guild_id)}" if visit.in_dm else line
