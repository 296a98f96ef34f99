"""Sizes and times of every picture, in seeded games, beside Pillow's default RGB PNG.

python -m benchmarks.pictures [--games N]
"""

import argparse
import resource
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from statistics import mean, median
from time import thread_time
from typing import Any, NamedTuple, TypeVar

from PIL import Image

from cogs.cluedo.pictures.board import board_picture
from cogs.cluedo.pictures.sheet import notebook_picture
from cogs.cluedo.pictures.spreads import envelope_picture, hand_picture, shown_picture, trio_picture
from cogs.cluedo.presenter import PRESENTER as CLUEDO
from cogs.drawing.palette import png
from cogs.mouches.holdings import round_picture
from cogs.mouches.presenter import PRESENTER as MOUCHES
from cogs.mouches.reveals import count_picture
from cogs.table.presenter import AnyPresenter, Scene, Sitter
from cogs.ui.screen import Aside, Block, Picture
from cogs.ui.words import LANGUAGES
from engine.chance import Chance
from engine.cluedo.notebook import Notebook
from engine.game import Mind

T = TypeVar("T")

MOST_BYTES = 100_000
# Of the time that the baseline takes, for Cluedo's board.
MOST_SHARE = 1 / 3
LONG_GAME = 300
BOARD = "Cluedo: board"
COLUMNS = (
    *("Picture", "Drawn", "Mean KB", "Largest KB", "Median ms", "Mean ms"),
    *("Of which saving, ms", "RGB save, ms"),
)
SITTERS = tuple(Sitter(name, name) for name in ("Ana", "Bob", "Cy", "Dina", "Éloi", "Fatou"))


class Sample(NamedTuple):
    size: int
    seconds: float
    # To save the same pixels: as we do, and as Pillow's default RGB PNG.
    save: float
    rgb_save: float


def timed(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    began = thread_time()
    return work(*arguments), thread_time() - began


def sample(drawn: bytes, seconds: float) -> Sample:
    image = Image.open(BytesIO(drawn)).copy()
    _, save = timed(png, image)
    _, rgb_save = timed(image.convert("RGB").save, BytesIO(), "PNG")
    return Sample(len(drawn), seconds, save, rgb_save)


def scenes(
    presenter: AnyPresenter, number: int, mind: Mind = "normal", reader: int | None = None
) -> Iterator[Scene[Any]]:
    """A reader's scene after each move of a full table. Languages alternate between games."""
    game, chance = presenter.game, Chance(f"pictures/{number}".encode())
    words, sitters = presenter.words(LANGUAGES[number % 2]), SITTERS[: game.seats[-1]]
    options = {name: values[0] for name, values in game.options.items()}
    if presenter is CLUEDO:
        options["notes"] = "deduce"
    state = game.start(options, game.characters or [""] * len(sitters), chance)
    for move in range(sys.maxsize):
        public = game.view(state, None)
        yield Scene(game.view(state, reader), words, sitters)
        if public.outcome:
            return
        if public.turn >= LONG_GAME:
            state = game.abandon(state)
        else:
            seat = public.awaited[0]
            action = game.think(game.view(state, seat), mind, chance.fork("mind", move))
            state = game.apply(state, seat, action, chance)


def pictures_in(blocks: Iterable[Block]) -> Iterator[Picture]:
    for block in blocks:
        shown = block.beside if isinstance(block, Aside) else block
        if isinstance(shown, Picture):
            yield shown


def cluedo_pictures(number: int) -> Iterator[tuple[str, Picture]]:
    for scene in scenes(CLUEDO, number, reader=0):
        view, words = scene.view, scene.words
        yield "board", board_picture(scene)
        yield "hand", hand_picture(words, view.hand)
        yield "notebook", notebook_picture(scene, Notebook(view))
        if said := view.current.suggestion:
            yield "suggestion", trio_picture(words, said.cards)
            if said.shown:
                yield "card shown", shown_picture(words, said.shown, SITTERS[said.refuter].plain)
    yield "envelope", envelope_picture(words, view.envelope)
    yield from (("chart", picture) for picture in pictures_in(CLUEDO.review(scene)))


def mouches_pictures(number: int) -> Iterator[tuple[str, Picture]]:
    for scene, hand in zip(scenes(MOUCHES, number), scenes(MOUCHES, number, reader=0), strict=True):
        if not scene.view.outcome:
            yield "table", round_picture(scene)
            yield "hand", round_picture(hand)
        yield from (("reveal", count_picture(scene, past)) for past in scene.view.rounds[-1:])
    yield from (("chart", picture) for picture in pictures_in(MOUCHES.review(scene)))


def measure(
    title: str, pictures: Callable[[int], Iterable[tuple[str, Picture]]], games: int
) -> dict[str, list[Sample]]:
    """A picture counts the first time that it is drawn, so that no cache of PNGs flatters it."""
    samples, seen = defaultdict(list), set()
    for number in range(games):
        for kind, picture in pictures(number):
            drawn, seconds = timed(picture.draw)
            if hash(drawn) not in seen:
                seen.add(hash(drawn))
                samples[f"{title}: {kind}"].append(sample(drawn, seconds))
    return samples


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def report_first_board() -> None:
    scene, before = next(scenes(CLUEDO, 0)), peak_megabytes()
    _, seconds = timed(board_picture(scene).draw)
    grown = peak_megabytes() - before
    print(f"First board, which paints the manor: {seconds:.2f} s, peak memory +{grown:.0f} MB")


def report_long_review(games: int) -> None:
    # Stand-ins never accuse, so their game lasts until it is stopped.
    ends = [list(scenes(CLUEDO, number, "stand_in"))[-1] for number in range(games)]
    slowest = max(timed(CLUEDO.review, scene)[1] for scene in ends)
    print(
        f"Slowest review of {LONG_GAME} turns and six players, without its chart: {slowest:.2f} s"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="of each game (default: 4)")
    games = max(1, parser.parse_args().games)

    report_first_board()
    results = measure("Cluedo", cluedo_pictures, games)
    results |= measure("Mouches", mouches_pictures, games)
    print(f"\n| {' | '.join(COLUMNS)} |\n| --- |" + " ---: |" * (len(COLUMNS) - 1))
    for name, samples in results.items():
        sizes, seconds, *saves = zip(*samples, strict=True)
        weights = (f"{size / 1000:.0f}" for size in (mean(sizes), max(sizes)))
        times = (f"{t * 1000:.1f}" for t in (median(seconds), mean(seconds), *map(mean, saves)))
        print(f"| {name} | {len(samples)} | {' | '.join((*weights, *times))} |")
    print(f"\nPeak memory of this process: {peak_megabytes():.0f} MB")
    report_long_review(games)

    largest = max(each.size for samples in results.values() for each in samples)
    share = sum(s.seconds for s in results[BOARD]) / sum(s.rgb_save for s in results[BOARD])
    targets = {
        "Every picture is at most 100 KB": largest <= MOST_BYTES,
        "A board takes at most a third of the RGB save": share <= MOST_SHARE,
    }
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
