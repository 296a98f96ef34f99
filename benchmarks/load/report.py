"""The measurements as Markdown tables, each figure beside its target."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import linear_regression, median
from typing import NamedTuple

from benchmarks.load.archive import Archive
from benchmarks.load.evening import Evening
from benchmarks.load.neighbours import Neighbours
from benchmarks.load.restart import Restart
from simulation.fake_discord.answers import FIRST_ANSWER_TIME

SLOWEST_EDIT = 0.250
SLOWEST_LOBBY = 3.0
MOST_REQUESTS = 45
MOST_MEGABYTES, MOST_MEGABYTES_PAST_500 = 200, 300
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


def late_answers(delays: Sequence[float]) -> int:
    return sum(delay > FIRST_ANSWER_TIME for delay in delays)


def gave_way(evening: Evening) -> str:
    things = (thing for line in evening.bent for thing in line.split(" and "))
    return ", ".join(dict.fromkeys(things)) or "nothing"


def of_evenings(evenings: Sequence[Evening]) -> Iterator[Figure]:
    """Targets are for the last, and busiest."""

    def row(
        name: str,
        read: Callable[[Evening], float],
        write: Callable[[float], str] = "{:,}".format,
        target: str = "",
        most: float = math.inf,
    ) -> Figure:
        values = [read(e) for e in evenings]
        return Figure(name, [*map(write, values)], target, not values[-1] > most)

    tenths, ms = "{:.1f}".format, milliseconds
    yield row("Seconds measured", lambda e: round(e.seconds))
    yield row("Interactions a second", lambda e: len(e.answers) / e.seconds, tenths)
    yield row("Moves", lambda e: len(e.edits))
    yield row("Press to edit, median", lambda e: median(e.edits), ms)
    name, target = "Press to edit, 99th percentile", f"under {ms(SLOWEST_EDIT)}"
    yield row(name, lambda e: percentile(e.edits, 99), ms, target, SLOWEST_EDIT)
    first = percentile(evenings[0].edits, 99)
    name = "The same, as a ratio"
    yield row(name, lambda e: percentile(e.edits, 99) / first, "{:.2f}".format, "at most 2", 2)
    yield row("Press to edit, slowest", lambda e: max(e.edits), ms)
    yield row("First answer, slowest", lambda e: max(e.answers), ms)
    yield row("Answered later than 3 s", lambda e: late_answers(e.answers), str, "none", 0)
    if any(e.cases for e in evenings):
        yield row("People who opened the daily case", lambda e: len(e.cases))
        yield row("Their first screen, slowest", lambda e: max(e.cases, default=0), ms)
        yield row("Of them, answered late", lambda e: e.late_cases, str, "none", 0)

    name = "Counted requests a Cluedo turn"
    yield row(name, partial(_requests, "cluedo", range(3, 6)), tenths, "at most 4", 4)
    for players in range(3, 6):
        name, most = f"Counted requests a Mouches round of {players}", 2 * players + 3
        yield row(name, partial(_requests, "mouches", [players]), tenths, f"at most {most}", most)
    name, target = "Counted requests a second", f"at most {MOST_REQUESTS}"
    yield row(name, lambda e: e.counted_requests / e.seconds, tenths, target, MOST_REQUESTS)
    yield row("Requests refused for their rate", lambda e: e.rate_limited, str, "none", 0)

    most = MOST_MEGABYTES if evenings[-1].tables <= 500 else MOST_MEGABYTES_PAST_500
    name, target = "Memory, highest", f"under {most} MB"
    yield row(name, lambda e: max(e.memory), "{:.0f} MB".format, target, most)
    name = "Memory, growth a minute in the second half"
    yield row(name, _growth, "{:+.2f} MB".format, f"under {FLAT} MB", FLAT)
    yield row("Share of one core", lambda e: e.cpu_seconds / e.seconds, "{:.0%}".format)
    yield row("CPU time an interaction", lambda e: e.cpu_seconds / len(e.answers), ms)
    yield row("Upload a second", lambda e: e.uploaded_bytes / e.seconds / 1e6, "{:.2f} MB".format)
    yield Figure("What gave way", [*map(gave_way, evenings)])
    yield row("Warnings and errors logged", lambda e: len(e.warnings), str, "none", 0)


def of_archives(bare: Archive, full: Archive) -> Iterator[Figure]:
    yield Figure("Database", [f"{archive.megabytes:,.1f} MB" for archive in (bare, full)])
    for name, before, after in (
        ("Start-up, median", median(bare.starts), median(full.starts)),
        ("Press to edit, median", median(bare.edits), median(full.edits)),
    ):
        yield Figure(
            name,
            [milliseconds(before), milliseconds(after)],
            f"within {AS_FAST - 1:.0%}",
            after <= AS_FAST * before,
        )


def of_restarts(restarts: Sequence[Restart]) -> Iterator[Figure]:
    yield Figure("New lobby, median", [milliseconds(median(r.lobbies)) for r in restarts])
    slowest = [max(r.lobbies) for r in restarts]
    target = f"under {SLOWEST_LOBBY:.0f} s"
    yield Figure(
        "New lobby, slowest", [*map(milliseconds, slowest)], target, max(slowest) < SLOWEST_LOBBY
    )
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
    yield Figure("Press to edit, median", [milliseconds(median(delays)) for delays in both])
    met = max(found.beside_reviews) - max(found.alone) <= SLOWEST_EDIT
    target = f"at most {milliseconds(SLOWEST_EDIT)} more"
    yield Figure(
        "Press to edit, slowest", [milliseconds(max(delays)) for delays in both], target, met
    )


def show(columns: Sequence[str], figures: Sequence[Figure]) -> bool:
    """Returns whether every target was met."""
    rows = [["Figure", *columns, "Target"], ["---"] * (len(columns) + 2)]
    rows += ([f.name, *f.values, f.target + ("" if f.met else ": **missed**")] for f in figures)
    print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n", flush=True)
    return all(figure.met for figure in figures)


def _requests(game: str, players: Sequence[int], evening: Evening) -> float:
    requests = sum(evening.requests[game, count] for count in players)
    return requests / (sum(evening.turns[game, count] for count in players) or math.nan)


def _growth(evening: Evening) -> float:
    samples = evening.memory[len(evening.memory) // 2 :]
    return linear_regression(range(len(samples)), samples).slope * 60


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.02 else 0}f} ms"
