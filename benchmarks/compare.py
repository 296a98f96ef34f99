"""This bot beside another checkout's, such as a release's, making moves by turns. For Linux.

python -m benchmarks.compare CHECKOUT [--moves 60] [--lag 0]
"""

import argparse
import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.report import percentile
from simulation.fake_discord.players import Party, make_parties
from simulation.fake_discord.process import LIMITS_LIFTED, PROJECT, BotProcess, connected
from simulation.fake_discord.server import FakeDiscord, serving

PARTIES = 6
# Not measured: lobbies, and the first pictures, which fill the caches.
WARM_UP_MOVES = 10
# For the DMs that follow a move.
_REST = 0.05
_STALLED_AFTER = 60.0


@dataclass
class Side:
    fake: FakeDiscord
    parties: list[Party]
    bot: BotProcess

    def totals(self) -> dict[str, float]:
        requests = self.fake.requests
        return {
            "CPU time, ms": self.bot.cpu_seconds() * 1000,
            "Requests": len(requests),
            "Counted requests": sum(request.counted for request in requests),
            "Files uploaded": sum(request.uploads for request in requests),
            "Upload, kB": sum(request.size for request in requests) / 1000,
            "Interactions": len(self.fake.world.interactions),
        }

    def figures(self, before: dict[str, float]) -> dict[str, float]:
        spent = {name: total - before[name] for name, total in self.totals().items()}
        interactions = spent.pop("Interactions")
        delays = [m.delay * 1000 for party in self.parties for m in party.moves[WARM_UP_MOVES:]]
        return {
            "Press to edit, median, ms": median(delays),
            "Press to edit, 99th percentile, ms": percentile(delays, 99),
            **{f"{name}, an interaction": total / interactions for name, total in spent.items()},
            "Memory, MB": self.bot.megabytes(),
            "Warnings and errors logged": len(self.bot.warnings()),
        }


async def compare(other: Path, folder: Path, moves: int, lag: float) -> list[dict[str, float]]:
    async with AsyncExitStack() as stack:
        sides = []
        for number, checkout in enumerate((other, PROJECT)):
            fake = await stack.enter_async_context(serving(global_limit=None, lag=lag))
            parties = make_parties(fake, PARTIES)
            bot = connected(fake, folder / f"{number}.db", checkout, **LIMITS_LIFTED)
            sides.append(Side(fake, parties, await stack.enter_async_context(bot)))
        await _play(sides, WARM_UP_MOVES, lag)
        before = [side.totals() for side in sides]
        await _play(sides, moves, lag)
        return [side.figures(totals) for side, totals in zip(sides, before, strict=True)]


async def _play(sides: list[Side], moves: int, lag: float) -> None:
    """By turns, so that whatever else the machine does slows both."""
    for number in [*range(PARTIES)] * moves:
        for side in sides:
            async with asyncio.timeout(_STALLED_AFTER):
                await side.parties[number].move()
            await asyncio.sleep(_REST + lag)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a folder with another version's bot.py")
    parser.add_argument("--moves", type=int, default=60, help="at each table")
    parser.add_argument("--lag", type=float, default=0, help="milliseconds of a round trip")
    arguments = parser.parse_args()
    other = arguments.checkout.resolve()
    if not (other / "bot.py").is_file():
        parser.error(f"{other} has no bot.py")
    with TemporaryDirectory(prefix="compare-") as folder:
        theirs, ours = asyncio.run(
            compare(other, Path(folder), arguments.moves, arguments.lag / 1000)
        )
    print(f"| Figure | {other.name} | This checkout |\n| --- | ---: | ---: |")
    for name in ours:
        print(f"| {name} | {theirs[name]:,.2f} | {ours[name]:,.2f} |")


if __name__ == "__main__":
    main()
