"""`/games leaderboard`: the best of each game in this server, and each game's whole list."""

from cogs.games.frame import framed, personal, server_name, server_of, title_of, words_of
from cogs.games.paging import Page
from cogs.table.desk.serving import untrusted
from cogs.table.desk.visit import Visit
from cogs.ui.screen import Block, Button, Row
from cogs.ui.text import escaped
from cogs.ui.words import Words
from storage import records
from storage.records import Ranked

PLAYERS_AT_A_GLANCE = 5
PLAYERS_A_PAGE = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def show(visit: Visit) -> None:
    words, guild_id = words_of(visit.language), server_of(visit)
    blocks: list[Block] = [words("leaderboard-title"), "-# " + server_name(visit, guild_id)]
    for game_id, presenter in visit.house.presenters.items():
        blocks.append(f"### {title_of(visit, game_id)}")
        blocks += await _lines(visit, game_id, skip=0, most=PLAYERS_AT_A_GLANCE)
        size = await records.board_size(visit.house.database.reader, guild_id, game_id)
        if size > PLAYERS_AT_A_GLANCE:
            title = presenter.words(visit.language)("title")
            label = words("leaderboard-all", game=title, size=size)
            blocks.append(Row((Button(label, personal("board", game_id)),)))
    await visit.show(framed(visit, "leaderboard", [*blocks, "\n-# " + words("leaderboard-how")]))


async def show_game(visit: Visit, game_id: str, asked: str = "") -> None:
    words, guild_id = words_of(visit.language), server_of(visit)
    with untrusted():
        title = title_of(visit, game_id)
    size = await records.board_size(visit.house.database.reader, guild_id, game_id)
    page = Page.nearest(asked, size=PLAYERS_A_PAGE, total=size)
    blocks = [
        f"## {title}",
        "-# " + server_name(visit, guild_id),
        *await _lines(visit, game_id, skip=page.skipped, most=page.size),
        *page.turners(words, "board", game_id),
    ]
    await visit.show(framed(visit, "board", blocks))


async def _lines(visit: Visit, game_id: str, *, skip: int, most: int) -> list[str]:
    """A stretch of the board, then the reader's own line if it is not among them."""
    reader, words, me = visit.house.database.reader, words_of(visit.language), visit.person.id
    stretch = await records.board(reader, server_of(visit), game_id, skip=skip, most=most)
    lines = [_line(ranked, me, words) for ranked in stretch]
    own = await records.record_of(reader, me, server_of(visit), game_id)
    if own and own.standing.rated and all(ranked.record.person_id != me for ranked in stretch):
        lines += ["⋯", _line(await records.ranked(reader, own), me, words)]
    return lines or [words("leaderboard-empty")]


def _line(ranked: Ranked, reader_id: int, words: Words) -> str:
    record = ranked.record
    line = words(
        "leaderboard-line",
        place=_MEDALS.get(ranked.rank, f"{ranked.rank}\\."),
        name=escaped(record.name),
        rating=str(record.standing.rating),
        rated=record.standing.rated,
    )
    return f"{line} {words('leaderboard-you')}" if record.person_id == reader_id else line
