"""Counts the deals of each position in a file, and times that beside Minisat's certainties."""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from itertools import product
from math import inf
from pathlib import Path
from time import process_time

import msgspec

from engine.cluedo.deduction.bounded import estimate
from engine.cluedo.deduction.position import Position
from engine.cluedo.deduction.puzzle import Contradiction
from engine.cluedo.deduction.solver import Deduction, deduce

# Each position is solved afresh this many times, and its best time is kept.
ROUNDS = 3
TARGET = 0.5


class Entry(Position, frozen=True, kw_only=True):
    id: int | str
    answer: Deduction | None = None

    def __post_init__(self) -> None:
        deck = {card for kind in self.kinds for card in kind}
        cards = {*self.mine, *self.envelope}.union(*self.wrong_accusations)
        seats = {self.me}
        for clue in self.suggestions:
            cards.update(clue.cards, [clue.shown] if clue.shown else [])
            seats.update(clue.passed, [clue.refuter])
        if unknown := cards - deck:
            raise ValueError(f"there is no card {min(unknown)!r}")
        if strangers := seats - {None, *range(len(self.hands))}:
            raise ValueError(f"there is no seat {strangers.pop()}")
        if min(self.hands, default=0) < 0 or sum(self.hands) + len(self.kinds) != len(deck):
            raise ValueError(f"hands of {list(self.hands)} do not share out the deck")


def read(file: Path) -> list[Entry]:
    entries = []
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        try:
            if line.strip():
                entries.append(msgspec.json.decode(line, type=Entry))
        except msgspec.DecodeError as error:
            raise ValueError(f"{file}, line {number}: {error}") from None
    if not entries:
        raise ValueError(f"{file} holds no position")
    return entries


def count(position: Position) -> Deduction:
    try:
        return deduce(position)
    except Contradiction:
        nowhere = (0,) * (len(position.hands) + 1)
        return Deduction(0, {card: nowhere for kind in position.kinds for card in kind})


def race(solvers: Mapping[str, Callable[[Entry], object]], entries: Sequence[Entry]) -> list[float]:
    """Prints and returns each solver's CPU time. They take turns, so that noise hits them alike."""
    times = {name: [inf] * len(entries) for name in solvers}
    for _, (at, entry), name in product(range(ROUNDS), enumerate(entries), solvers):
        began = process_time()
        solvers[name](entry)
        times[name][at] = min(times[name][at], 1000 * (process_time() - began))
    for name, each in times.items():
        slowest = entries[each.index(max(each))].id
        print(f"{name}: {sum(each):.1f} ms in all; slowest {max(each):.1f} ms (position {slowest})")
    return [sum(each) for each in times.values()]


def against_minisat(found: Sequence[tuple[Entry, Deduction]]) -> bool:
    from benchmarks.sat import certainties

    solvers = {"Exact counts": count, "Minisat, certainties only": certainties}
    ours, theirs = race(solvers, [entry for entry, _ in found])
    verdict = "met" if ours <= TARGET * theirs else "MISSED"
    print(f"Ratio: {ours / theirs:.2f} (target: at most {TARGET}, {verdict})")
    checks = [(entry, certainties(entry) == _certain(it)) for entry, it in found]
    return report("Minisat's certainties", checks)


def _certain(deduction: Deduction) -> set[tuple[str, int, bool]]:
    return {
        (card, place, deals > 0)
        for card, counts in deduction.counts.items()
        for place, deals in enumerate(counts)
        if deduction.deals and deals in (0, deduction.deals)
    }


def within_the_bound(found: Sequence[tuple[Entry, Deduction]]) -> bool:
    """Times the bounded solver, and checks that it states no certainty that the exact one lacks."""
    possible = [(entry, exact, estimate(entry)) for entry, exact in found if exact.deals]
    if not possible:
        return True
    race({"Within the bound": estimate}, [entry for entry, _, _ in possible])
    sampled = [(entry, exact, it) for entry, exact, it in possible if not it.exact]
    for entry, exact, it in sampled:
        cells = product(exact.counts, range(len(entry.hands) + 1))
        error = max(abs(it.odds(*cell) - exact.odds(*cell)) for cell in cells)
        missed = len(_certain(exact) - _certain(it))
        print(f"Position {entry.id}: odds off by {error:.1%} at most, {missed} certainties missed")
    checks = [(entry, _certain(it) <= _certain(exact)) for entry, exact, it in sampled]
    return report("the exact certainties when sampled", checks)


def report(reference: str, checks: Sequence[tuple[Entry, bool]]) -> bool:
    wrong = [entry.id for entry, same in checks if not same]
    if checks:
        print(f"{len(checks) - len(wrong)} of {len(checks)} positions match {reference}.")
    if wrong:
        print("These do not:", *wrong)
    return not wrong


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="positions, one JSON object a line")
    parser.add_argument("--answers", type=Path, metavar="OUT", help="where to write the counts")
    asked = parser.parse_args(arguments)
    try:
        entries = read(asked.file)
        if asked.answers and asked.answers.exists() and asked.answers.samefile(asked.file):
            raise ValueError("the answers would overwrite the positions")
        found = [(entry, count(entry)) for entry in entries]
        if asked.answers:
            lines = [{"id": entry.id, **msgspec.structs.asdict(it)} for entry, it in found]
            asked.answers.write_bytes(msgspec.json.Encoder().encode_lines(lines))
    except (OSError, ValueError) as error:
        parser.error(str(error))

    right = report("their answers", [(it, it.answer == got) for it, got in found if it.answer])
    if find_spec("pysat"):
        right &= against_minisat(found)
    else:
        race({"Exact counts": count}, entries)
        print("No comparison with Minisat: python-sat is not installed.")
    right &= within_the_bound(found)
    return 0 if right else 1


if __name__ == "__main__":
    sys.exit(main())
