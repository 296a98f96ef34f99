"""Makes the daily cases of so many days from a throwaway secret, and reports on each weekday."""

import argparse
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from time import process_time

import msgspec

from engine.cluedo.case.chain import depth
from engine.cluedo.case.making import make_case
from engine.cluedo.case.model import Case, weekday

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
TARGET_SECONDS = 2
_ROW = "{:<10} {:>5} {:>5} {:>5} {:>14} {:>14} {:>14} {:>7} {:>7}"


def line(case: Case) -> bytes:
    extra = {"id": case.number, "weekday": weekday(case.number), "solution": case.solution}
    position = msgspec.structs.asdict(case.position)
    position["facts"] = position.pop("evidence")
    return msgspec.json.encode(extra | position) + b"\n"


def report(made: Sequence[tuple[Case, float]]) -> None:
    titles = ("Cases", "Cards", "Clues", "Unseen answers", "Steps", "Depth", "Mean s", "Worst s")
    print(_ROW.format("", *titles))
    for day, name in enumerate(WEEKDAYS[: len(made)]):
        cases, seconds = zip(*(it for it in made if weekday(it[0].number) == day), strict=True)
        unseen = [sum(c.refuter is not None and not c.shown for c in it.clues) for it in cases]
        figures = (
            _spread([sum(map(len, case.kinds)) for case in cases]),
            _spread([len(case.clues) + len(case.evidence) for case in cases]),
            _spread(unseen),
            _spread([len(case.chain) for case in cases]),
            _spread([depth(case.chain) for case in cases]),
        )
        print(
            _ROW.format(name, len(cases), *figures, f"{mean(seconds):.2f}", f"{max(seconds):.2f}")
        )
    worst = max(seconds for _, seconds in made)
    verdict = "met" if worst <= TARGET_SECONDS else "MISSED"
    print(f"Slowest case: {worst:.2f} s of CPU (target: at most {TARGET_SECONDS} s, {verdict})")


def _spread(values: Sequence[int]) -> str:
    low, high = min(values), max(values)
    return str(low) if low == high else f"{mean(values):.1f} ({low}-{high})"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=70, metavar="N", help="from a Monday on")
    parser.add_argument("--out", type=Path, metavar="FILE", help="one JSON line for each case")
    asked = parser.parse_args(arguments)
    if asked.days < 1:
        parser.error("--days must be at least 1")

    secret, made = secrets.token_bytes(32), []
    for number in range(1, asked.days + 1):
        began = process_time()
        made.append((make_case(secret, number), process_time() - began))
    report(made)
    if asked.out:
        try:
            asked.out.write_bytes(b"".join(line(case) for case, _ in made))
        except OSError as error:
            parser.error(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(main())
