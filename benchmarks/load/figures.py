"""The figures of an evening, and their targets."""

import math
from collections.abc import Callable, Sequence
from statistics import linear_regression
from typing import NamedTuple

from benchmarks.load.evening import Evening
from benchmarks.load.report import SLOWEST_EDIT, Figure, milliseconds
from simulation.fake_discord.answers import FIRST_ANSWER_TIME

SLOWEST_DM = 5.0
# Memory has this many seconds to settle, and then at least this many more to show its trend.
SETTLING, TREND = 20 * 60, 5 * 60


class Measure(NamedTuple):
    name: str
    # NaN where the run had nothing to measure.
    read: Callable[[Evening], float]
    write: Callable[[float], str] = "{:,.0f}".format
    most: float = math.inf

    def met(self, evening: Evening) -> bool:
        return not self.read(evening) > self.most

    def text(self, evening: Evening) -> str:
        value = self.read(evening)
        return "not measured" if math.isnan(value) else self.write(value)

    def figure(self, evenings: Sequence[Evening]) -> Figure:
        """The target is for the last of them."""
        target = f"at most {self.write(self.most)}" if self.most else "none"
        values = [self.text(evening) for evening in evenings]
        return Figure(
            self.name, values, target if self.most < math.inf else "", self.met(evenings[-1])
        )


def _percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.nan


def _each(total: float, count: float) -> float:
    return total / count if count else math.nan


def _requests(game: str) -> Callable[[Evening], float]:
    return lambda evening: _each(evening.requests[game], evening.turns[game])


def _growth(evening: Evening) -> float:
    if evening.seconds < SETTLING + TREND:
        return math.nan
    settled = {at: size for at, size in evening.memory.items() if at >= SETTLING}
    return linear_regression([*settled], [*settled.values()]).slope * 60


_tenths, _percent = "{:.1f}".format, "{:.0%}".format
CPU_TIME = Measure(
    "CPU time an interaction", lambda e: _each(e.cpu_seconds, len(e.answers)), milliseconds
)
# A bot holds its tables if it meets all of these.
SERVICE = (
    Measure(
        "Press to edit, 99th percentile",
        lambda e: _percentile(e.edits, 99),
        milliseconds,
        SLOWEST_EDIT,
    ),
    Measure(
        "Secret to DM, slowest", lambda e: _percentile(e.secrets, 100), milliseconds, SLOWEST_DM
    ),
    Measure("Screens without their picture", lambda e: e.screens_without_picture, most=0),
    Measure("Late answers", lambda e: sum(it > FIRST_ANSWER_TIME for it in e.answers), most=0),
    Measure("Requests refused for their rate", lambda e: e.rate_limited, most=0),
    Measure("Stalled tables", lambda e: e.stalled_tables, most=0),
)
MEASURES = (
    Measure("Seconds measured", lambda e: e.seconds),
    Measure("Moves", lambda e: len(e.edits)),
    Measure(
        "Seconds between a table's interactions",
        lambda e: _each(e.seconds * e.tables, len(e.answers)),
        _tenths,
    ),
    Measure("Interactions in DMs", lambda e: _each(e.presses_in_dms, len(e.answers)), _percent),
    Measure("Secrets", lambda e: len(e.secrets)),
    Measure("Secret to DM, median", lambda e: _percentile(e.secrets, 50), milliseconds),
    Measure("Press to edit, median", lambda e: _percentile(e.edits, 50), milliseconds),
    *SERVICE,
    Measure("Counted requests a Cluedo turn", _requests("cluedo"), _tenths, 5),
    Measure("Counted requests a Mouches round", _requests("mouches"), _tenths, 7),
    Measure("Counted requests a second", lambda e: e.requests.total() / e.seconds, _tenths),
    Measure("Upload a second", lambda e: e.uploaded_bytes / e.seconds / 1e6, "{:.2f} MB".format),
    CPU_TIME,
    Measure("Share of one core", lambda e: e.cpu_seconds / e.seconds, _percent),
    Measure("Memory, highest", lambda e: max(e.memory.values()), "{:.0f} MB".format, 250),
    Measure("Memory, growth a minute after 20 minutes", _growth, "{:.2f} MB".format, 0.5),
    Measure("Warnings and errors logged", lambda e: len(e.warnings), most=0),
)
