"""The command as a process of its own, against the fake Discord."""

import asyncio
import os
import re
import signal
import stat
import sys
from dataclasses import replace
from pathlib import Path

import aiohttp
import pytest

import bot
from engine.cluedo.standard import SUSPECTS, WEAPONS
from hosting import VERSION, database_file, heartbeat, runner
from hosting.settings import read_settings
from simulation.fake_discord import controls, launch, players, process, server
from simulation.fake_discord.faults import Fault
from storage import metadata
from storage.backups import Backups
from storage.database import open_database

PATIENCE = 60


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (it happens in another process)
            await asyncio.sleep(0.02)


async def stop(running, number=signal.SIGTERM):
    running.send_signal(number)
    return await asyncio.wait_for(running.wait(), PATIENCE)


async def refusal(fake, database_path, **settings):
    """The one line of a bot that does not start."""
    log = database_path.with_suffix(".log")
    log.unlink(missing_ok=True)
    async with process.launched(fake, database_path, **settings) as launched:
        assert await asyncio.wait_for(launched.process.wait(), PATIENCE) == 1
    start, line = log.read_text().splitlines()
    assert start.endswith(f"Fine Mouche {VERSION} is starting")
    return line


def start_command(*arguments, without=(), **settings):
    """The installed command, as if these modules were missing."""
    assert "DISCORD_TOKEN" not in settings, "it would reach for the real Discord"
    missing = dict.fromkeys(without)
    script = f"import sys; sys.modules |= {missing}; from fine_mouche import main; main()"
    return asyncio.create_subprocess_exec(
        *(sys.executable, "-c", script, *arguments),
        env={"PYTHONPATH": str(Path(bot.__file__).parent), **settings},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


async def test_an_evening_of_service(fake, database_path, fine_mouche, tmp_path, monkeypatch):
    """One process for several promises, since each start takes seconds."""
    [party] = players.make_parties(fake, 1)
    fake.faults.planned.append(Fault("PATCH", "/webhooks/*", 429))
    assert "unhealthy" in (await fine_mouche("health")).problem
    async with process.connected(fake, database_path, LOG_LEVEL="DEBUG") as running:
        await asyncio.wait_for(party.play(8), PATIENCE)
        await until(Path(f"{database_path}.heartbeat").exists)
        assert (await fine_mouche("health")).printed == "healthy\n"
        for file in tmp_path.glob("games.db*"):
            assert stat.S_IMODE(file.stat().st_mode) == 0o600, file.name

        # A second bot, even by another name for the same file.
        (alias := tmp_path / "alias.db").symlink_to(database_path)
        assert "is in use: Fine Mouche is already running" in await refusal(fake, alias)
        assert fake.gateway.logins == 1
        assert (await fine_mouche("health")).problem is None

        with launch.pointed_at(fake.port), monkeypatch.context() as patch:
            patch.setenv("DISCORD_TOKEN", server.TOKEN)
            assert (await fine_mouche("doctor")).problem is None
        assert fake.gateway.logins == 1

        # A press that is still being answered when the signal comes.
        fake.faults.planned.append(Fault("PATCH", "/webhooks/*", 429, times=3))
        last = await party.decide()
        await until(lambda: last.interaction.acknowledged_at)
        assert await stop(running.process) == 0
        assert controls.table_state(party.table) != last.before

    assert "unhealthy" in (await fine_mouche("health")).problem
    assert not Path(f"{database_path}-wal").exists()  # noqa: ASYNC240
    async with open_database(database_path) as database:
        assert await metadata.read(database.reader, "clock")
        query = "SELECT id, json_extract(sheet, '$.seed') FROM tables"
        [(table_id, seed)] = await database.reader.execute_fetchall(query)
    log = running.log.read_text()
    assert f"table {table_id}: cluedo" in log
    assert "invite the bot" in log
    assert log.endswith("stopped\n")
    assert "ERROR" not in log
    assert "DEBUG discord" not in log
    assert "DEBUG aiosqlite" not in log
    # The fake Discord's interaction tokens are their ids.
    secrets = [server.TOKEN, seed, *fake.world.interactions, *WEAPONS, *SUSPECTS]
    assert not [secret for secret in secrets if re.search(rf"\b{re.escape(str(secret))}", log)]


async def test_after_a_kill_games_carry_on_from_the_backup_that_the_bot_made(
    fake, database_path, fine_mouche
):
    parties, backups = players.make_parties(fake, 2), Backups(database_path)

    async def play(moves):
        await asyncio.wait_for(asyncio.gather(*(it.play(moves) for it in parties)), PATIENCE)

    async def stored_moves():
        async with database_file.reading(database_path) as connection:
            query = "SELECT table_id, count(*) FROM moves GROUP BY table_id"
            return dict(await connection.execute_fetchall(query))

    async with process.connected(fake, database_path, **process.LIMITS_LIFTED):
        await play(8)
    # A bot that starts with games and no backup makes one at once.
    async with process.connected(fake, database_path, **process.LIMITS_LIFTED) as running:
        await until(backups.kept)
        saved = await stored_moves()
        await play(2)
        assert await stop(running.process, signal.SIGKILL) == -signal.SIGKILL
    assert await stored_moves() != saved
    database_path.write_bytes(b"A failing disk. " * 1000)

    newest = (await fine_mouche("restore")).printed.splitlines()[-2].split()[-1]
    assert (await fine_mouche("restore", newest)).problem is None

    assert await stored_moves() == saved
    async with process.connected(fake, database_path, **process.LIMITS_LIFTED) as running:
        for party in parties:
            before, party.moves = party.table, []
            # Discord forgets them in the minutes that a restore takes.
            party.channel.by_nonce.clear()
            await fake.command(party.people[0], party.channel, f"{party.game} table")
            await until(lambda party=party, before=before: party.table not in (None, before))
        await play(4)
        assert await stop(running.process) == 0
    later = await stored_moves()
    assert len(saved) == len(later) == 2
    assert all(later[table_id] > moves for table_id, moves in saved.items())
    assert not running.warnings()


async def test_sigterm_is_obeyed_while_discord_is_away(fake, database_path):
    async with process.connected(fake, database_path) as running:
        await fake.gateway.drop()
        # Time to begin reconnecting, which shows no sign.
        await asyncio.sleep(0.3)
        assert await stop(running.process) == 0
        fake.gateway.restore()


async def test_a_crash_loop_waits_before_it_logs_in_again(fake, database_path):
    database_path.touch()
    fake.gateway.session_start_limit |= {"remaining": 110, "reset_after": 3_600_000}
    async with process.launched(fake, database_path) as running:
        await until(lambda: "Connecting in 360 s" in running.log.read_text())
        assert await stop(running.process, signal.SIGINT) == 0
    assert fake.gateway.logins == 0
    assert "is an empty file" in running.log.read_text()


async def test_a_rejected_token_gets_one_line(fake, database_path):
    line = await refusal(fake, database_path, DISCORD_TOKEN="an.old.one")
    assert line.startswith("fine-mouche: DISCORD_TOKEN was rejected")
    assert "an.old.one" not in line


async def test_a_broken_network_gets_one_line(fake, database_path):
    fake.faults.planned.append(Fault("GET", "*", "drop", times=100))
    assert "Discord cannot be reached" in await refusal(fake, database_path)


async def test_a_path_that_cannot_be_written_gets_one_line(fake, database_path, tmp_path):
    (tmp_path / "file").touch()
    line = await refusal(fake, database_path, DATABASE_PATH="file/games.db")
    assert line.startswith("fine-mouche: DATABASE_PATH")
    assert "cannot be written" in line
    assert not fake.requests


async def test_the_heartbeat_follows_the_connection_and_saves_the_clock(
    fake, database_path, monkeypatch
):
    monkeypatch.setattr(heartbeat, "INTERVAL", 0.02)
    monkeypatch.setenv("DATABASE_PATH", str(database_path))
    settings = replace(read_settings(), token=server.TOKEN)
    file = Path(f"{database_path}.heartbeat")
    with launch.pointed_at(fake.port):
        serving = asyncio.create_task(runner.serve(bot.create_bot(), settings))
        try:
            await until(file.exists)
            await fake.gateway.drop()
            await until(lambda: not file.exists())
            async with database_file.reading(database_path) as connection:
                assert await metadata.read(connection, "clock")
            fake.gateway.restore()
            await until(file.exists)
        finally:
            serving.cancel()
            await asyncio.wait([serving])
    assert not file.exists()  # noqa: ASYNC240


async def test_a_bot_that_fell_silent_is_unhealthy(database_path, fine_mouche):
    heartbeat.Heartbeat(database_path).beat()
    [file] = database_path.parent.iterdir()
    long_ago = file.stat().st_mtime - heartbeat.STALE_AFTER - 1
    os.utime(file, (long_ago, long_ago))
    assert "fell silent" in (await fine_mouche("health")).problem


@pytest.mark.parametrize(
    ("arguments", "status", "answer"),
    [
        (["--help"], 0, "DISCORD_TOKEN"),
        (["--version"], 0, f"fine-mouche {VERSION}"),
        (["health"], 1, "unhealthy"),
        (["doctor"], 1, "DISCORD_TOKEN is not set"),
        ([], 1, "DISCORD_TOKEN is not set"),
    ],
)
async def test_light_commands_do_not_load_discord(arguments, status, answer):
    running = await start_command(*arguments, without=["discord"])
    output, _ = await running.communicate()
    assert running.returncode == status
    assert answer in output.decode()


async def test_without_a_token_the_demo_serves_its_page_and_keeps_nothing(database_path, tmp_path):
    running = await start_command(
        "--demo-if-no-token", DATABASE_PATH=str(database_path), TMPDIR=str(tmp_path)
    )
    try:
        async with asyncio.timeout(PATIENCE):
            announcement = await running.stdout.readuntil(b"The demo is at ")
            address = (await running.stdout.readline()).decode().strip()
        assert b"invite" not in announcement
        assert address.startswith("http://127.0.0.1:")
        async with aiohttp.request("GET", address) as page:
            assert page.status == 200
    finally:
        assert await stop(running) == 0
    assert not list(tmp_path.iterdir())
