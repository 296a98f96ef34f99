"""Backups and vacuums, which the bot makes unasked."""

import shutil
import sqlite3
import stat
from contextlib import closing
from types import SimpleNamespace

import pytest

from engine.table.timing import DAY, MINUTE
from service.maintenance import HOUR, QUIET, VACUUM_WITHIN
from storage import erasure
from storage.backups import RESERVE, Backups
from tests.support.games import morra, standing
from tests.support.traces import traces_in

NAME = "Zéphyrine"


@pytest.fixture
def backups(database_path):
    return Backups(database_path)


@pytest.fixture
async def zoe(club):
    """She has finished a game, and the first backup has been made."""
    guest = club.guest(NAME)
    await morra(club, guest, club.guest())
    await club.wait(HOUR + 1)
    return guest


@pytest.fixture
def free_space(monkeypatch):
    disk = SimpleNamespace(free=10**12)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    return disk


async def be_forgotten(guest):
    await guest.press("Forget me", (await guest.slash("games forget")).screen)


async def owes_a_vacuum(club):
    return bool(await erasure.awaiting_vacuum(club.env.bot.services.database.reader))


def files_that_hold(guest, folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return [file for file in files if traces_in(file.read_bytes(), guest.name, guest.id)]


def now(club):
    with club.env.as_the_bot():
        return club.env.bot.services.clock.unix_time()


async def pass_days(club, days):
    for _ in range(days):
        await club.wait(DAY + 1)


async def test_a_backup_is_made_each_day_and_kept_for_a_week(club, zoe, backups):
    [first] = backups.kept()
    assert stat.S_IMODE(first.path.stat().st_mode) == 0o600
    with closing(sqlite3.connect(first.path)) as saved:
        assert saved.execute("SELECT sum(played) FROM standings").fetchone() == (2,)
    (hosts_own := backups.folder / "2020-01-01.db").touch()
    await club.restart()
    assert backups.kept() == [first]
    await pass_days(club, 9)
    assert [round((now(club) - it.made_at) / DAY) for it in backups.kept()] == [6, 5, 4, 3, 2, 1, 0]
    assert hosts_own.exists()


async def test_a_setting_names_the_folder(club, zoe, database_path, tmp_path, monkeypatch):
    monkeypatch.setenv("BACKUP_FOLDER", str(elsewhere := tmp_path / "other/disk"))
    await club.restart()
    assert len(Backups(database_path, elsewhere).kept()) == 1


async def test_a_full_disk_is_an_error_and_the_last_backup_outlives_its_week(
    club, zoe, backups, free_space, errors
):
    kept, free_space.free = backups.kept(), RESERVE
    await club.restart(down_for=10 * DAY)
    assert ["the backup failed" in it and "free space" in it for it in errors.pop()] == [True]
    assert list(backups.folder.iterdir()) == [it.path for it in kept]
    free_space.free = 10**12
    await club.wait(HOUR + 1)
    assert [it.made_at > kept[0].made_at for it in backups.kept()] == [True]


async def test_on_a_tight_disk_the_oldest_backup_gives_way(
    club, zoe, backups, free_space, tmp_path
):
    await pass_days(club, 2)
    oldest, *others = backups.kept()
    size = sum(file.stat().st_size for file in tmp_path.glob("games.db*"))
    free_space.free = RESERVE + 2 * size - oldest.path.stat().st_size // 2
    backups.make(now(club) + 1)
    assert backups.kept()[:-1] == others


@pytest.mark.parametrize("backups_fail", [False, True])
async def test_whoever_is_forgotten_is_in_no_file_after_eight_days(
    club, zoe, backups, tmp_path, free_space, errors, backups_fail
):
    [backup] = backups.kept()
    # As a restore leaves it.
    stamp = backup.path.stem.removeprefix("games.db-")
    shutil.copy(backup.path, f"{backups.database}.before-{stamp}-wal")
    await be_forgotten(zoe)
    assert len(files_that_hold(zoe, tmp_path)) == 2
    free_space.free *= not backups_fail
    await club.restart(down_for=7 * DAY - HOUR)
    assert files_that_hold(zoe, tmp_path)
    await club.wait(HOUR + MINUTE)
    assert not files_that_hold(zoe, tmp_path)
    assert bool(errors.pop()) == backups_fail


async def test_a_vacuum_waits_for_a_quiet_moment_even_across_a_restart(club, zoe):
    await morra(club, zoe, club.guest())
    await be_forgotten(zoe)
    await club.restart()
    await club.wait(QUIET - 1)
    await morra(club, *club.guests(2))
    await club.wait(QUIET - 1)
    assert await owes_a_vacuum(club)
    await club.wait(2)
    assert not await owes_a_vacuum(club)


async def test_a_vacuum_comes_within_a_day_though_no_moment_is_quiet(club, zoe):
    await morra(club, zoe, club.guest())
    await be_forgotten(zoe)
    await club.restart(down_for=VACUUM_WITHIN - MINUTE)
    await morra(club, *club.guests(2))
    assert await owes_a_vacuum(club)
    await club.wait(MINUTE + 1)
    assert not await owes_a_vacuum(club)
    assert VACUUM_WITHIN < DAY


async def test_whoever_came_back_after_being_forgotten_keeps_what_they_played_since(club, zoe):
    await be_forgotten(zoe)
    await morra(club, zoe, club.guest())
    await club.restart()
    assert (await standing(zoe)).played == 1
