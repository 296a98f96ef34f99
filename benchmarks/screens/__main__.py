"""python -m benchmarks.screens: prints each screen's height, and fails if one does not fit."""

import argparse
import asyncio
import logging
import re
import shutil
import sys
from fnmatch import fnmatch
from pathlib import Path

from benchmarks.screens import limits, manual, readme, sheets
from benchmarks.screens.camera import Camera, open_camera
from benchmarks.screens.scenarios import SCENARIOS, Scenario
from benchmarks.screens.session import LOCALES, open_session

# Of each kind of screen, only so many are measured without --every: those with the most in them.
MEASURED = 3


async def main(wanted: argparse.Namespace) -> int:
    patterns = wanted.scenarios or ([] if wanted.readme else ["*"])
    runs = [
        (scenario, language, size)
        for scenario in SCENARIOS
        if any(fnmatch(scenario.name, pattern) for pattern in patterns)
        for language in wanted.language or LOCALES
        for size in scenario.sizes
        if size in (wanted.size or [size])
    ]
    if patterns and not runs:
        sys.exit("no scenario has that name and size")
    failures = 0
    async with open_camera() as camera:
        for run in runs:
            failures += await _report(camera, *run, wanted)
        if wanted.readme:
            for language in readme.LANGUAGES:
                await readme.make_pictures(camera, language, wanted.seed, Path("docs"))
            await manual.make_pictures(camera, wanted.seed, Path("docs/play/pictures"))
    print(f"\n{failures} failed. The pictures are in {wanted.out}.")
    return bool(failures)


async def _report(
    camera: Camera, scenario: Scenario, language: str, size: int, wanted: argparse.Namespace
) -> int:
    """Plays one scenario, and prints and saves the worst screen of each kind. Counts failures."""
    folder = wanted.out / f"{scenario.name}-{language}-{size}"
    print(f"\n{folder.name}", flush=True)
    failures = 0
    keep = sys.maxsize if wanted.every else MEASURED
    async with open_session(language, size, wanted.seed, keep) as session:
        try:
            await scenario.run(session)
        except Exception:
            # The screens so far show where it went wrong.
            logging.exception("FAILED: the scenario broke off")
            failures += 1
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for kind, seen in sorted(session.sightings.items()):
        if not re.search(wanted.screen, kind):
            continue
        results = []
        for sighting in seen:
            measure = await camera.measure(sighting.still)
            results.append((limits.faults(kind, size, measure), measure.height, sighting.still))
        faults, height, still = max(results, key=lambda result: (len(result[0]), result[1]))
        verdict = "  FAILED: " + "; ".join(faults) if faults else ""
        print(f"{height:6} px  {kind}{verdict}", flush=True)
        failures += bool(faults)
        if not wanted.no_pictures:
            await camera.photograph(still, folder / f"{kind}.png")
    sheets.contact_sheets(sorted(folder.iterdir()), folder / "sheet")
    return failures


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.screens", description=__doc__)
    names = ", ".join(scenario.name for scenario in SCENARIOS)
    parser.add_argument("scenarios", nargs="*", help=f"names or globs, among: {names}")
    parser.add_argument("-l", "--language", action="append", choices=list(LOCALES))
    parser.add_argument("-n", "--size", action="append", type=int, help="the number of people")
    parser.add_argument("-s", "--screen", default="", help="a pattern that the kind must hold")
    parser.add_argument("--seed", type=int, default=0, help="another deal and other moves")
    parser.add_argument("--every", action="store_true", help="measure every state of each screen")
    parser.add_argument("--no-pictures", action="store_true", help="only measure")
    parser.add_argument(
        "--readme",
        action="store_true",
        help="remake the manual's pictures, and play no scenario unless named",
    )
    parser.add_argument("--out", type=Path, default=Path("build/screens"))
    return parser.parse_args()


if __name__ == "__main__":
    logging.getLogger("discord").setLevel(logging.ERROR)
    sys.exit(asyncio.run(main(_arguments())))
