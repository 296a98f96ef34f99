"""Sizes and times of every picture, in seeded games, beside Pillow's default RGB PNG of the same.

python -m benchmarks.pictures [--games N]
"""

import argparse
import resource
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from statistics import mean
from time import thread_time
from typing import Any, NamedTuple, TypeVar

from PIL import Image

from cogs.cluedo.presenter import PRESENTER as CLUEDO
from cogs.mouches.presenter import PRESENTER as MOUCHES
from cogs.table.presenter import AnyPresenter, Scene, Sitter
from cogs.ui.screen import Aside, Block, Picture
from cogs.ui.words import LANGUAGES
from engine.chance import Chance
from engine.game import Mind

T = TypeVar("T")

MOST_BYTES = 100_000
# Of the time that the baseline takes, for Cluedo's board.
MOST_SHARE = 1 / 3
LONG_GAME = 300
BOARD = "Cluedo: board"
SITTERS = tuple(Sitter(name, name) for name in ("Ana", "Bob", "Cy", "Dina", "Éloi", "Fatou"))


class Sample(NamedTuple):
    size: int
    seconds: float
    baseline: float


def timed(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    began = thread_time()
    return work(*arguments), thread_time() - began


def sample(picture: Picture) -> Sample:
    png, seconds = timed(picture.draw)
    _, baseline = timed(Image.open(BytesIO(png)).convert("RGB").save, BytesIO(), "PNG")
    return Sample(len(png), seconds, baseline)


def scenes(presenter: AnyPresenter, number: int, mind: Mind = "normal") -> Iterator[Scene[Any]]:
    """The public's scene after each move of a full table. Languages alternate between games."""
    game, chance = presenter.game, Chance(f"pictures/{number}".encode())
    words, sitters = presenter.words(LANGUAGES[number % 2]), SITTERS[: game.seats[-1]]
    options = {name: values[0] for name, values in game.options.items()}
    state = game.start(options, game.characters or [""] * len(sitters), chance)
    for move in range(sys.maxsize):
        public = game.view(state, None)
        yield Scene(public, words, sitters)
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


def measure(title: str, presenter: AnyPresenter, games: int) -> dict[str, list[Sample]]:
    samples = defaultdict(list)
    for number in range(games):
        seen = set()
        for scene in scenes(presenter, number):
            for picture in pictures_in(presenter.board(scene, scene.view.turn).body):
                # Every Cluedo move has its own board; Mouches shows one picture for many moves.
                if presenter is CLUEDO or picture not in seen:
                    samples[f"{title}: {kind_of(presenter, picture)}"].append(sample(picture))
                seen.add(picture)
        samples[f"{title}: chart"] += map(sample, pictures_in(presenter.review(scene)))
    return samples


def kind_of(presenter: AnyPresenter, picture: Picture) -> str:
    if presenter is CLUEDO:
        return "board"
    return "reveal" if picture.filename.startswith(("count", "whistle")) else "card"


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def report_first_board() -> None:
    scene, before = next(scenes(CLUEDO, 0)), peak_megabytes()
    (board,) = pictures_in(CLUEDO.board(scene, 1).body)
    _, seconds = timed(board.draw)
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
    results = measure("Cluedo", CLUEDO, games) | measure("Mouches", MOUCHES, games)
    print("\n| Picture | Drawn | Mean KB | Largest KB | Mean ms | RGB save, ms | Share |")
    print("| --- |" + " ---: |" * 6)
    shares = {}
    for name, samples in results.items():
        sizes, seconds, baselines = zip(*samples, strict=True)
        shares[name] = sum(seconds) / sum(baselines)
        print(
            f"| {name} | {len(samples)} | {mean(sizes) / 1000:.0f} | {max(sizes) / 1000:.0f} "
            f"| {mean(seconds) * 1000:.1f} | {mean(baselines) * 1000:.1f} | {shares[name]:.2f} |"
        )
    print(f"\nPeak memory of this process: {peak_megabytes():.0f} MB")
    report_long_review(games)

    largest = max(each.size for samples in results.values() for each in samples)
    targets = {
        "Every picture is at most 100 KB": largest <= MOST_BYTES,
        "A board takes at most a third of the RGB save": shares[BOARD] <= MOST_SHARE,
    }
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
