"""What must fit on a phone."""

from benchmarks.screens.camera import NARROW_PHONE, Measure

TALLEST = 660
USUAL_TABLE = 4
# A fuller table may be a little taller, so long as its controls stay within the last TALLEST.
TALLEST_WHEN_FULL = 760


def faults(kind: str, people: int, measure: Measure) -> list[str]:
    limit = TALLEST if people <= USUAL_TABLE else TALLEST_WHEN_FULL
    found = []
    # A form scrolls inside a frame of its own.
    if measure.height > limit and not kind.startswith("form"):
        found.append(f"taller than {limit}")
    elif measure.controls > TALLEST:
        found.append(f"controls above the last {TALLEST}")
    if measure.cut:
        found.append(
            f"cut off at {NARROW_PHONE}: "
            + ", ".join(f"“{c.splitlines()[0][:40]}”" for c in measure.cut)
        )
    return found
