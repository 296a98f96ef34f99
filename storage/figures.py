"""How much a server plays, counted week by week from its games and its daily cases."""

from typing import NamedTuple

from engine.table.model import Table
from engine.table.timing import DAY
from storage.database import Connection

# Case 1 began at 1704067200, and the earliest boards kept no time of play. A newcomer has come
# back if they played again twelve hours later or more, so one long evening does not count.
_COUNTS = """
    WITH case_plays AS (
        SELECT person_id, solved, iif(played_at, played_at, 1704067200 + (number - 1) * 86400) AS at
        FROM case_players JOIN case_attempts USING (person_id, number)
        WHERE guild_id = :server AND NOT practice
    ), plays AS (
        SELECT person_id, at FROM endings JOIN seats USING (table_id) WHERE guild_id = :server
        UNION ALL SELECT person_id, at FROM endings JOIN former_seats USING (table_id)
        WHERE guild_id = :server AND seat NOT NULL
        UNION ALL SELECT person_id, at FROM case_plays
    ), events (figure, at, person_id) AS (
        SELECT 'players', at, person_id FROM plays
        UNION ALL SELECT iif(finished, 'finished', 'abandoned'), at, NULL
        FROM endings WHERE guild_id = :server
        UNION ALL SELECT 'cases', at, NULL FROM case_plays WHERE solved
        UNION ALL SELECT 'newcomers', min(at), NULL FROM plays
        GROUP BY person_id HAVING max(at) - min(at) >= 12 * 3600
    )
    SELECT figure, max(:now - at, 0) / :week AS weeks_ago,
        iif(figure = 'players', count(DISTINCT person_id), count(*))
    FROM events WHERE weeks_ago < :weeks GROUP BY figure, weeks_ago
"""


class Figures(NamedTuple):
    """Each has a count for each week. The last week is the seven days that end now."""

    players: list[int]
    finished: list[int]
    abandoned: list[int]
    cases: list[int]
    # Those who came back, by the week in which they first played.
    newcomers: list[int]


async def keep_ending(connection: Connection, table: Table, at: float) -> None:
    if table.state is not None and table.place_kind.shared:
        query = "INSERT OR IGNORE INTO endings VALUES (?, ?, ?, ?)"
        await connection.execute(
            query, (table.guild_id, table.id, int(at), table.cause == "played")
        )


async def by_week(connection: Connection, guild_id: int, now: float, weeks: int) -> Figures:
    counts = {figure: [0] * weeks for figure in Figures._fields}
    asked = {"server": guild_id, "now": int(now), "week": int(7 * DAY), "weeks": weeks}
    for figure, weeks_ago, count in await connection.execute_fetchall(_COUNTS, asked):
        counts[figure][-1 - weeks_ago] = count
    return Figures(**counts)
