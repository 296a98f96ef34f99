"""What one table's heavy requests cost another: its moves alone, then beside a burst of reviews.

python -m benchmarks.load.neighbours
"""

import asyncio
import sys
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.report import SLOWEST_EDIT, Figure, milliseconds, show
from simulation import seeding
from simulation.fake_discord.players import Party, make_parties
from simulation.fake_discord.process import LIMITS_LIFTED, connected
from simulation.fake_discord.server import serving

PRESSES = 20
FINISHED_TABLES = 6
_WARM_UP_MOVES = 10
_PATIENCE = 300.0


@dataclass
class Neighbours:
    # Seconds from each move to the table's edit.
    alone: list[float] = field(default_factory=list)
    beside_reviews: list[float] = field(default_factory=list)


async def run(folder: Path) -> Neighbours:
    database, found = folder / "neighbours.db", Neighbours()
    async with serving(global_limit=None) as fake, asyncio.timeout(_PATIENCE):
        player, *finished = make_parties(fake, 1 + FINISHED_TABLES)
        await seeding.finished_games(database, finished, len(finished))
        await seeding.games_in_play(database, [player])
        async with connected(fake, database, **LIMITS_LIFTED):
            await player.seated()
            await player.play(_WARM_UP_MOVES)
            for party in finished:
                people = islice(cycle(party.people), PRESSES)
                asked = [
                    await fake.command(p, party.channel, f"{party.game} review") for p in people
                ]
                moves = 0
                while not moves or not all(a.screen and a.screen.buttons for a in asked):
                    found.beside_reviews.append(await _delay(player))
                    moves += 1
                found.alone += [await _delay(player) for _ in range(moves)]
    return found


async def _delay(party: Party) -> float:
    await party.move()
    return party.moves[-1].delay


def main() -> None:
    with TemporaryDirectory(prefix="neighbours-") as folder:
        found = asyncio.run(run(Path(folder)))
    both = found.alone, found.beside_reviews
    figures = [
        Figure("Moves", [str(len(delays)) for delays in both]),
        Figure("Press to edit, median", [milliseconds(median(delays)) for delays in both]),
        Figure(
            "Press to edit, slowest",
            [milliseconds(max(delays)) for delays in both],
            f"at most {milliseconds(SLOWEST_EDIT)} more",
            max(found.beside_reviews) - max(found.alone) <= SLOWEST_EDIT,
        ),
    ]
    sys.exit(not show(["Alone", "Beside reviews"], figures))


if __name__ == "__main__":
    main()
