"""Another version of the bot to run beside this one, with a database that it wrote itself."""

import asyncio
import pickle
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace

from simulation.fake_discord.players import Party
from simulation.fake_discord.process import PROJECT, python_of

_SEED = """
import asyncio, pickle, sys
from {module} import games_in_play
asyncio.run(games_in_play(*pickle.load(sys.stdin.buffer)))
"""


def find(version: str, folder: Path) -> Path | None:
    """`version` is a folder with a bot.py, or a git revision, which is installed under `folder`."""
    if Path(version, "bot.py").is_file():
        return Path(version).resolve()
    archive, checkout = folder / "checkout.tar", folder / "checkout"
    command = ["git", "archive", "--output", str(archive), "--end-of-options", version]
    if not shutil.which("git") or subprocess.run(command, cwd=PROJECT, check=False).returncode:
        return None
    shutil.unpack_archive(archive, checkout)
    subprocess.run(["make", ".venv/.run"], cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    return checkout


async def games_in_play(checkout: Path, database: Path, parties: Sequence[Party]) -> None:
    """That checkout's `seeding.games_in_play`, given only what every version reads of a party."""
    plain = [
        SimpleNamespace(
            game=party.game,
            options=party.options,
            channel=SimpleNamespace(id=party.channel.id, guild_id=party.channel.guild_id),
            people=[
                SimpleNamespace(**vars(person) | {"dms": SimpleNamespace(id=person.dms.id)})
                for person in party.people
            ],
        )
        for party in parties
    ]
    moved = (checkout / "simulation" / "seeding.py").is_file()
    script = _SEED.format(module="simulation.seeding" if moved else "benchmarks.load.seeding")
    process = await asyncio.create_subprocess_exec(
        *(python_of(checkout), "-c", script),
        cwd=checkout,
        env={"PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
    )
    await process.communicate(pickle.dumps((database, plain)))
    if process.returncode:
        raise RuntimeError(f"{checkout} could not write its games")
