"""Live tables against the real bot, a full archive against an empty one, a restart with many
relaxed tables, and one table beside the heavy requests of others. For Linux.

python -m benchmarks.load [--tables 50 500] [--seconds 300 1200] [--games 100000] [--lag 0]
    [--relaxed 5000] [--lobbies 10] [--no-neighbours]
"""

import argparse
import asyncio
import sys
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import archive, evening, neighbours, report, restart


async def measure(arguments: argparse.Namespace, folder: Path) -> bool:
    met = True
    if arguments.tables:
        evenings = [
            await evening.run(folder, tables, seconds, arguments.lag / 1000)
            for tables, seconds in zip(arguments.tables, cycle(arguments.seconds))
        ]
        columns = [f"{tables} tables" for tables in arguments.tables]
        met &= report.show(columns, [*report.of_evenings(evenings)])
        print(*(line for e in evenings for line in e.warnings[:10]), sep="\n", file=sys.stderr)
    if arguments.games:
        archives = await archive.run(folder, arguments.games)
        columns = ["No finished game", f"{arguments.games:,} finished games"]
        met &= report.show(columns, [*report.of_archives(*archives)])
    if arguments.relaxed:
        restarts = await restart.run(folder, arguments.relaxed, arguments.lobbies)
        met &= report.show([r.name for r in restarts], [*report.of_restarts(restarts)])
        print(*(line for r in restarts for line in r.warnings[:10]), sep="\n", file=sys.stderr)
    if arguments.neighbours:
        figures = [*report.of_neighbours(await neighbours.run(folder))]
        met &= report.show(["Alone", "Beside reviews"], figures)
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tables", type=int, nargs="*", default=[50, 500], help="give none to skip this part")
    add("--seconds", type=float, nargs="+", default=[300, 1200], help="for each of those numbers")
    add("--games", type=int, default=100_000, help="finished and stored; 0 skips this part")
    add("--relaxed", type=int, default=5000, help="open at a restart; 0 skips this part")
    add("--lobbies", type=int, default=10, help="opened after each restart, 3 s apart")
    add("--neighbours", action=argparse.BooleanOptionalAction, default=True, help="the last part")
    add("--lag", type=float, default=0, help="milliseconds that each answer takes to come back")
    add("--folder", help="for the databases: a real disk, where syncing takes its real time")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="load-", dir=arguments.folder) as folder:
        sys.exit(not asyncio.run(measure(arguments, Path(folder).resolve())))


if __name__ == "__main__":
    main()
