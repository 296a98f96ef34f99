"""The measurements as Markdown tables, each figure beside its target."""

import math
from collections.abc import Iterator, Sequence
from statistics import linear_regression, median
from typing import NamedTuple

from benchmarks.load.archive import Archive
from benchmarks.load.evening import Evening
from benchmarks.load.neighbours import Neighbours
from benchmarks.load.restart import Restart
from tests.fake_discord.answers import FIRST_ANSWER_TIME

SLOWEST_EDIT = 0.250
SLOWEST_LOBBY = 3.0
MOST_MEGABYTES = 200
# What "flat" and "as fast" are taken to mean: megabytes a minute, and a ratio.
FLAT = 0.5
AS_FAST = 1.1


class Figure(NamedTuple):
    name: str
    values: Sequence[str]
    target: str = ""
    met: bool = True


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def of_evenings(evenings: Sequence[Evening]) -> Iterator[Figure]:
    """Targets are for the last, and busiest."""
    busiest = evenings[-1]
    yield Figure("Seconds measured", [f"{e.seconds:.0f}" for e in evenings])
    yield Figure("Interactions a second", [f"{len(e.answers) / e.seconds:.1f}" for e in evenings])
    yield Figure("Moves", [f"{len(e.edits):,}" for e in evenings])
    yield Figure("Press to edit, median", [_ms(median(e.edits)) for e in evenings])
    p99 = [percentile(e.edits, 99) for e in evenings]
    name = "Press to edit, 99th percentile"
    yield Figure(name, [*map(_ms, p99)], f"under {_ms(SLOWEST_EDIT)}", p99[-1] < SLOWEST_EDIT)
    ratios = [f"{value / p99[0]:.2f}" for value in p99]
    yield Figure("The same, as a ratio", ratios, "at most 2", p99[-1] <= 2 * p99[0])
    yield Figure("Press to edit, slowest", [_ms(max(e.edits)) for e in evenings])
    yield Figure("First answer, slowest", [_ms(max(e.answers)) for e in evenings])
    late = [sum(delay > FIRST_ANSWER_TIME for delay in e.answers) for e in evenings]
    yield Figure("Answered later than 3 s", [*map(str, late)], "none", not any(late))

    yield _requests(evenings, "a Cluedo turn", "cluedo", range(3, 6), most=4)
    for players in range(3, 6):
        name = f"a Mouches round of {players}"
        yield _requests(evenings, name, "mouches", [players], most=2 * players + 3)
    yield Figure(
        "Counted requests a second", [f"{e.counted_requests / e.seconds:.1f}" for e in evenings]
    )

    peaks = [f"{max(e.memory):.0f} MB" for e in evenings]
    yield Figure(
        "Memory, highest", peaks, f"under {MOST_MEGABYTES} MB", max(busiest.memory) < MOST_MEGABYTES
    )
    slopes = [_slope(e.memory[len(e.memory) // 2 :]) * 60 for e in evenings]
    name = "Memory, growth a minute in the second half"
    yield Figure(name, [f"{s:+.2f} MB" for s in slopes], f"under {FLAT} MB", slopes[-1] < FLAT)
    yield Figure("Share of one core", [f"{e.cpu_seconds / e.seconds:.0%}" for e in evenings])
    yield Figure("CPU time an interaction", [_ms(e.cpu_seconds / len(e.answers)) for e in evenings])
    yield Figure(
        "Upload a second", [f"{e.uploaded_bytes / e.seconds / 1e6:.2f} MB" for e in evenings]
    )
    warnings = [len(e.warnings) for e in evenings]
    yield Figure("Warnings and errors logged", [*map(str, warnings)], "none", not any(warnings))


def of_archives(bare: Archive, full: Archive) -> Iterator[Figure]:
    yield Figure("Database", [f"{archive.megabytes:,.1f} MB" for archive in (bare, full)])
    for name, before, after in (
        ("Start-up, median", median(bare.starts), median(full.starts)),
        ("Press to edit, median", median(bare.edits), median(full.edits)),
    ):
        yield Figure(
            name, [_ms(before), _ms(after)], f"within {AS_FAST - 1:.0%}", after <= AS_FAST * before
        )


def of_restarts(restarts: Sequence[Restart]) -> Iterator[Figure]:
    yield Figure("New lobby, median", [_ms(median(r.lobbies)) for r in restarts])
    slowest = [max(r.lobbies) for r in restarts]
    target = f"under {SLOWEST_LOBBY:.0f} s"
    yield Figure("New lobby, slowest", [*map(_ms, slowest)], target, max(slowest) < SLOWEST_LOBBY)
    peaks = [r.megabytes for r in restarts]
    target, met = f"under {MOST_MEGABYTES} MB", max(peaks) < MOST_MEGABYTES
    yield Figure("Memory, highest", [f"{peak:.0f} MB" for peak in peaks], target, met)
    firsts = [f"{r.first_post:.1f} s" if r.requests else "none" for r in restarts]
    yield Figure("First message of an old table", firsts)
    yield Figure("Requests for old tables", [f"{r.requests:,}" for r in restarts])
    for name, counts in (
        ("Requests over the limit", [r.rate_limited for r in restarts]),
        ("Warnings and errors logged", [len(r.warnings) for r in restarts]),
    ):
        yield Figure(name, [*map(str, counts)], "none", not any(counts))


def of_neighbours(found: Neighbours) -> Iterator[Figure]:
    both = (found.alone, found.beside_reviews)
    yield Figure("Moves", [str(len(delays)) for delays in both])
    yield Figure("Press to edit, median", [_ms(median(delays)) for delays in both])
    met = max(found.beside_reviews) - max(found.alone) <= SLOWEST_EDIT
    target = f"at most {_ms(SLOWEST_EDIT)} more"
    yield Figure("Press to edit, slowest", [_ms(max(delays)) for delays in both], target, met)


def show(columns: Sequence[str], figures: Sequence[Figure]) -> bool:
    """Returns whether every target was met."""
    rows = [["Figure", *columns, "Target"], ["---"] * (len(columns) + 2)]
    rows += ([f.name, *f.values, f.target + ("" if f.met else ": **missed**")] for f in figures)
    print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n", flush=True)
    return all(figure.met for figure in figures)


def _requests(
    evenings: Sequence[Evening], name: str, game: str, players: Sequence[int], *, most: int
) -> Figure:
    kinds = [(game, count) for count in players]
    means = [
        sum(e.requests[kind] for kind in kinds) / (sum(e.turns[kind] for kind in kinds) or math.nan)
        for e in evenings
    ]
    values = [f"{mean:.1f}" for mean in means]
    return Figure(f"Counted requests {name}", values, f"at most {most}", means[-1] <= most)


def _slope(samples: Sequence[float]) -> float:
    return linear_regression(range(len(samples)), samples).slope


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.02 else 0}f} ms"
