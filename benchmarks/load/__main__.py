"""Live tables against the real bot, under Discord's limits. For Linux. Exits with 1 on a miss.

python -m benchmarks.load --tables 500 --seconds 300
python -m benchmarks.load --tables 50 --beside 2c25c95           both at once, with ratios
python -m benchmarks.load --steps 50 100 200 --beside 2c25c95    how many tables each holds
"""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import checkouts, evening
from benchmarks.load.evening import PLAYERS, Evening, Plan
from benchmarks.load.figures import CPU_TIME, MEASURES, SERVICE
from benchmarks.load.report import Figure, show
from simulation.fake_discord.process import PROJECT

# Targets, alone and beside another version.
TABLES_HELD, TIMES_AS_MANY = 500, 3
CPU_RATIO = 0.7


async def side_by_side(folder: Path, plan: Plan, versions: dict[str, Path]) -> bool:
    evenings = await evening.run(folder, plan, *versions.values())
    print(*evenings[-1].warnings[:10], sep="\n", file=sys.stderr)
    met = show([*versions], [measure.figure(evenings) for measure in MEASURES])
    if len(evenings) > 1:
        met &= show(["Ratio"], _ratios(*evenings))
    return met


def _ratios(theirs: Evening, ours: Evening) -> list[Figure]:
    cpu = CPU_TIME.read(ours) / CPU_TIME.read(theirs)
    return [
        Figure(CPU_TIME.name, [f"{cpu:.2f}"], f"at most {CPU_RATIO}", cpu <= CPU_RATIO),
        Figure("Counted requests", [f"{ours.requests.total() / theirs.requests.total():.2f}"]),
        Figure("Bytes uploaded", [f"{ours.uploaded_bytes / theirs.uploaded_bytes:.2f}"]),
    ]


async def climb(folder: Path, plan: Plan, versions: dict[str, Path], steps: Sequence[int]) -> bool:
    """One version after the other, since each needs a core, until it does not hold a step."""
    held = dict.fromkeys(versions, 0)
    for name, checkout in versions.items():
        for tables in sorted(steps):
            [found] = await evening.run(folder, replace(plan, tables=tables), checkout)
            show([f"{name}, {tables:,} tables"], [m.figure([found]) for m in MEASURES])
            if not all(measure.met(found) for measure in SERVICE):
                break
            held[name] = tables
    *theirs, ours = held.values()
    wanted = max([TABLES_HELD, *(TIMES_AS_MANY * tables for tables in theirs)])
    values = [f"{tables:,}" for tables in held.values()]
    return show([*held], [Figure("Live tables held", values, f"{wanted:,}", ours >= wanted)])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--tables", type=int, default=150, help="half of them play each game")
    add("--steps", type=int, nargs="+", help="numbers of tables to climb through instead")
    add("--seconds", type=float, default=300, help="measured")
    add("--warm-up", type=float, default=60, help="seconds played before that")
    add("--think", type=float, default=11, help="seconds before each decision")
    add("--in-dms", type=int, default=1, choices=range(PLAYERS + 1), help="players at each table")
    add("--lag", type=float, default=0, help="milliseconds of a round trip")
    add("--beside", help="another version: a git revision or a folder")
    add("--folder", help="for the databases: a real disk, where syncing takes its real time")
    asked = parser.parse_args()
    if min(asked.tables, asked.seconds, *asked.steps or ()) <= 0:
        parser.error("tables and seconds must be more than 0")
    plan = Plan(
        asked.tables, asked.seconds, asked.warm_up, asked.think, asked.in_dms, asked.lag / 1000
    )
    with TemporaryDirectory(prefix="load-", dir=asked.folder) as name:
        folder, versions = Path(name).resolve(), {"This checkout": PROJECT}
        if asked.beside:
            if not (other := checkouts.find(asked.beside, folder)):
                parser.error(f"{asked.beside} is neither a git revision nor a checkout")
            versions = {asked.beside: other} | versions
            if not (other / "engine" / "cluedo" / "editions" / "grand").is_dir():
                print(f"{asked.beside} has no grand edition, so neither version plays it.\n")
                plan = replace(plan, grand=False)
        if asked.steps:
            met = asyncio.run(climb(folder, plan, versions, asked.steps))
        else:
            met = asyncio.run(side_by_side(folder, plan, versions))
    sys.exit(not met)


if __name__ == "__main__":
    main()
