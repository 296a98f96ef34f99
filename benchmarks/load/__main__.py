"""Live tables against the real bot, alone and beside the release; a full archive against an empty
one; a restart with many relaxed tables; and one table beside others' heavy requests. For Linux.

python -m benchmarks.load [--tables 50 500 1000] [--seconds 300 600] [--warm-up 30] [--lag 0]
    [--crowd 200] [--limits] [--beside 7f64944] [--pair 100] [--steps 250 500 750 1000 1500]
    [--games 100000] [--relaxed 5000] [--lobbies 10] [--no-neighbours]
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import archive, checkouts, evening, neighbours, report, restart, versus
from benchmarks.load.evening import Plan

# Seconds, unless the first of `--seconds` is less.
_BESIDE = 120.0
_PAIR = 100


async def live_tables(arguments: argparse.Namespace, folder: Path) -> bool:
    evenings, seconds = [], arguments.seconds
    for number, tables in enumerate(arguments.tables):
        plan = Plan(
            tables,
            seconds[min(number, len(seconds) - 1)],
            arguments.warm_up,
            arguments.lag / 1000,
            limited=arguments.limits or tables >= versus.TABLES_WANTED,
            crowd=arguments.crowd if tables >= versus.TABLES_WANTED else 0,
        )
        evenings += await evening.run(folder, plan)
    columns = [f"{tables} tables" for tables in arguments.tables]
    met = report.show(columns, [*report.of_evenings(evenings)])
    print(*(line for e in evenings for line in e.warnings[:10]), sep="\n", file=sys.stderr)
    return met


async def beside(other: Path, arguments: argparse.Namespace, folder: Path) -> bool:
    plan = Plan(arguments.pair, min(arguments.seconds[0], _BESIDE), arguments.warm_up)
    met, columns = True, [Path(arguments.beside).name, "This checkout"]
    if arguments.pair:
        met &= report.show([*columns, "Ratio"], await versus.costs(folder, other, plan))
    if arguments.steps:
        met &= report.show(columns, await versus.capacities(folder, other, arguments.steps, plan))
    return met


async def measure(arguments: argparse.Namespace, folder: Path, other: Path | None) -> bool:
    met = True
    if arguments.tables:
        met &= await live_tables(arguments, folder)
    if other:
        met &= await beside(other, arguments, folder)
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
    add("--tables", type=int, nargs="*", help="give none to skip this part")
    add("--seconds", type=float, nargs="+", default=[300, 600], help="for each of those numbers")
    add("--warm-up", type=float, default=30, help="seconds played before measuring")
    add("--limits", action="store_true", help="Discord's, which always hold from 1,000 tables")
    add("--crowd", type=int, default=200, help="who open the daily case, from 1,000 tables")
    add("--beside", default=checkouts.RELEASE, help="a git revision or a folder; '' skips this")
    add("--pair", type=int, help="tables for each of the two at once; 0 skips this")
    add("--steps", type=int, nargs="*", help="numbers of tables for each to climb through")
    add("--games", type=int, default=100_000, help="finished and stored; 0 skips this part")
    add("--relaxed", type=int, default=5000, help="open at a restart; 0 skips this part")
    add("--lobbies", type=int, default=10, help="opened after each restart, 3 s apart")
    add("--neighbours", action=argparse.BooleanOptionalAction, default=True, help="the last part")
    add("--lag", type=float, default=0, help="milliseconds of a round trip")
    add("--folder", help="for the databases: a real disk, where syncing takes its real time")
    arguments = parser.parse_args()
    if arguments.tables is None:
        # The whole of it. Whoever names their own numbers of tables gets no others.
        arguments.tables = [50, 500, 1000]
        if arguments.steps is None:
            arguments.steps = [250, 500, 750, 1000, 1500]
    if arguments.pair is None:
        arguments.pair = min(max(arguments.tables, default=0), _PAIR)
    with TemporaryDirectory(prefix="load-", dir=arguments.folder) as name:
        folder = Path(name).resolve()
        other = checkouts.find(arguments.beside, folder) if arguments.beside else None
        if arguments.beside and not other:
            print(f"No git revision or checkout {arguments.beside}: running alone", file=sys.stderr)
        sys.exit(not asyncio.run(measure(arguments, folder, other)))


if __name__ == "__main__":
    main()
