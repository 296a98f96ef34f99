"""Measurements as a Markdown table, each figure beside its target."""

from collections.abc import Sequence
from typing import NamedTuple

# Seconds from a press to the table's edit.
SLOWEST_EDIT = 0.250


class Figure(NamedTuple):
    name: str
    values: Sequence[str]
    target: str = ""
    met: bool = True


def show(columns: Sequence[str], figures: Sequence[Figure]) -> bool:
    """Returns whether every target was met."""
    rows = [["Figure", *columns, "Target"], ["---"] * (len(columns) + 2)]
    rows += ([f.name, *f.values, f.target + ("" if f.met else ": **missed**")] for f in figures)
    print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n", flush=True)
    return all(figure.met for figure in figures)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"
