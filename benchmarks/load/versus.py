"""This bot beside another version: what each costs, and how many tables each holds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.load import evening
from benchmarks.load.evening import Evening, Plan
from benchmarks.load.report import (
    SLOWEST_EDIT,
    Figure,
    gave_way,
    late_answers,
    milliseconds,
    percentile,
)
from simulation.fake_discord.process import PROJECT

LAG = 0.2
TABLES_WANTED = 1000


async def costs(folder: Path, other: Path, plan: Plan) -> list[Figure]:
    """Both at the same time, with a network's lag, so the load should be a light one."""
    plan = replace(plan, lag=LAG)
    both = await evening.run(folder, replace(plan, checkout=other), plan)

    def ratio(
        name: str, read: Callable[[Evening], float], write: Callable[[float], str], most: float = 0
    ) -> Figure:
        theirs, ours = map(read, both)
        values = [write(theirs), write(ours), f"{ours / theirs:.2f}"]
        return Figure(
            name, values, f"at most {most}" if most else "", ours <= most * theirs or not most
        )

    return [
        ratio("Interactions", lambda e: len(e.answers), "{:,}".format),
        ratio(
            "CPU time an interaction", lambda e: e.cpu_seconds / len(e.answers), milliseconds, 0.6
        ),
        ratio(
            "Bytes uploaded a turn",
            lambda e: e.uploaded_bytes / e.turns_begun / 1000,
            "{:.0f} kB".format,
            0.5,
        ),
        ratio(
            f"Press to changed screen with {milliseconds(LAG)} of lag, median",
            lambda e: median(e.changes),
            milliseconds,
            0.6,
        ),
        ratio(
            "Counted requests an interaction",
            lambda e: e.counted_requests / len(e.answers),
            "{:.2f}".format,
        ),
        Figure("What gave way", [*map(gave_way, both), ""]),
    ]


async def climb(folder: Path, checkout: Path, steps: Sequence[int], plan: Plan) -> list[Evening]:
    """More and more tables, until the bot does not hold them."""
    evenings: list[Evening] = []
    for tables in sorted(steps):
        evenings += await evening.run(folder, replace(plan, tables=tables, checkout=checkout))
        if not _holds(evenings[-1]):
            break
    return evenings


async def capacities(folder: Path, other: Path, steps: Sequence[int], plan: Plan) -> list[Figure]:
    """One after the other, since each needs a core."""
    both = [await climb(folder, checkout, steps, plan) for checkout in (other, PROJECT)]
    theirs, ours = (max((e.tables for e in side if _holds(e)), default=0) for side in both)
    wanted = max(2 * theirs, TABLES_WANTED)
    held = Figure("Live tables held", [f"{theirs:,}", f"{ours:,}"], f"{wanted:,}", ours >= wanted)
    return [*_steps(both), held]


def _steps(both: Sequence[Sequence[Evening]]) -> Iterator[Figure]:
    for tables in sorted({e.tables for side in both for e in side}):
        cells = [next((_cell(e) for e in side if e.tables == tables), "") for side in both]
        yield Figure(f"99th percentile at {tables:,} tables", cells)


def _cell(e: Evening) -> str:
    notes = [f"{late} late"] if (late := late_answers(e.answers)) else []
    notes += [f"without {gave_way(e)}"] if e.bent else []
    return ", ".join([milliseconds(percentile(e.edits, 99)), *notes])


def _holds(e: Evening) -> bool:
    return percentile(e.edits, 99) < SLOWEST_EDIT and not late_answers(e.answers)
