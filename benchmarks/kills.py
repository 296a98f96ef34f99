"""Kills the bot with SIGKILL in mid-play, and checks its database after each kill.

python -m benchmarks.kills [--kills 200] [--tables 12] [--seed 0]
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from simulation.kills.rounds import kill_repeatedly

MOST_MOVES_A_LIFE = 30


async def run(database: Path, kills: int, tables: int, seed: int) -> bool:
    async with serving(global_limit=None) as fake:
        rounds = kill_repeatedly(
            make_parties(fake, tables),
            database,
            kills=kills,
            most_moves=MOST_MOVES_A_LIFE,
            seed=seed,
        )
        every = [findings async for findings in rounds]
    problems = dict.fromkeys(problem for findings in every for problem in findings.problems)
    figures = {
        "Kills": kills,
        "Games played to their end": every[-1].games_finished,
        "Moves shown": every[-1].moves_shown,
        "Moves stored": every[-1].moves_stored,
        "Presses caught before their commit": sum(f.caught_before_commit for f in every),
        "Presses caught between commit and showing": sum(f.caught_after_commit for f in every),
        "Problems": len(problems),
    }
    print(*(f"{name}: {count:,}" for name, count in figures.items()), *problems, sep="\n")
    return not problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0, help="of the moments to kill at")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="kills-") as folder:
        database = Path(folder, "games.db")
        sys.exit(not asyncio.run(run(database, arguments.kills, arguments.tables, arguments.seed)))


if __name__ == "__main__":
    main()
