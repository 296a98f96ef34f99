import logging
import re
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from hosting import Problem, database_file, runner
from hosting.settings import read_settings
from storage import schema
from storage.backups import Backups
from tests.support.traces import traces


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def make_newer(path):
    execute(path, f"PRAGMA application_id = {schema.APPLICATION_ID}")
    execute(path, "PRAGMA user_version = 999")


UNFIT = {
    "is newer than this version's": make_newer,
    "is not a Fine Mouche database": lambda path: execute(path, "CREATE TABLE recipes (name)"),
    "is damaged": lambda path: path.write_text("These are not games. " * 100),
}


@pytest.mark.parametrize("cause", UNFIT)
async def test_an_unfit_database_is_refused_untouched_by_all(cause, database_path, fine_mouche):
    UNFIT[cause](database_path)
    before = contents(database_path.parent)
    with pytest.raises(Problem, match=f"^DATABASE_PATH .*{cause}"):
        await database_file.prepare(database_path)
    for command in (["check"], ["backup", "saved.db"]):
        problem = (await fine_mouche(*command)).problem
        assert "DATABASE_PATH" in problem
        assert cause in problem
    assert contents(database_path.parent) == before


@pytest.mark.usefixtures("unprivileged")
@pytest.mark.parametrize("mode", [0o400, 0o000])
async def test_a_locked_away_database_is_refused_at_once(mode, database_path, fine_mouche):
    await database_file.prepare(database_path)
    database_path.chmod(mode)
    with pytest.raises(Problem, match=r"^DATABASE_PATH .* cannot be written"):
        await database_file.prepare(database_path)
    assert "this user may not" in (await fine_mouche("check")).problem


async def test_a_database_that_all_could_read_is_made_private(database_path):
    database_path.touch()
    database_path.chmod(0o644)
    await database_file.prepare(database_path)
    assert stat.S_IMODE(database_path.stat().st_mode) == 0o600


async def test_check_reads_every_game_and_changes_nothing(played, fine_mouche, tmp_path):
    before = contents(tmp_path)
    outcome = await fine_mouche("check")
    assert outcome.problem is None
    assert "tables: 1 stored, 1 playing" in outcome.printed
    assert "made.up.token" not in outcome.printed
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "damage",
    ["UPDATE tables SET state = '{}'", "INSERT INTO moves SELECT id, 99, 0, '?', '' FROM tables"],
)
async def test_check_names_a_game_that_cannot_be_read(damage, played, fine_mouche, database_path):
    execute(database_path, damage)
    assert (await fine_mouche("check")).problem.endswith(f"cannot be read: {played.id}")


async def test_damage_deep_in_the_file_fails_check_and_backup(played, fine_mouche, database_path):
    [(page,)] = execute(database_path, "SELECT rootpage FROM sqlite_schema WHERE name = 'servers'")
    [(size,)] = execute(database_path, "PRAGMA page_size")
    with database_path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert "is damaged" in (await fine_mouche("check")).problem
    assert "is damaged" in (await fine_mouche("backup", "saved.db")).problem
    assert list(contents(database_path.parent)) == [database_path.name]


async def test_check_rehearses_an_upgrade_on_a_copy(fine_mouche, database_path):
    with closing(sqlite3.connect(database_path)) as connection:
        connection.executescript(schema.migrations()[0])
    execute(database_path, f"PRAGMA application_id = {schema.APPLICATION_ID}")
    execute(database_path, "PRAGMA user_version = 1")
    before = contents(database_path.parent)
    outcome = await fine_mouche("check")
    assert outcome.problem is None
    assert f"a copy went to format {len(schema.migrations())}" in outcome.printed
    assert contents(database_path.parent) == before


@pytest.mark.parametrize("statement", ["SELECT 1", "PRAGMA journal_mode = WAL"])
async def test_an_empty_database_is_neither_well_nor_a_backup(
    statement, fine_mouche, database_path, monkeypatch
):
    execute(database_path, statement)
    before = contents(database_path.parent)
    for command in (["check"], ["backup", "saved.db"]):
        assert f"({database_path}) is empty" in (await fine_mouche(*command)).problem
    assert contents(database_path.parent) == before
    monkeypatch.setenv("DATABASE_PATH", "other.db")
    assert "empty" in (await fine_mouche("restore", database_path)).problem


@pytest.mark.usefixtures("unprivileged")
@pytest.mark.parametrize("mode", [0o500, 0o000])
@pytest.mark.parametrize("name", ["games.db", "new.db", "deeper/new.db"])
async def test_a_locked_folder_is_named(mode, name, fine_mouche, tmp_path, monkeypatch):
    (folder := tmp_path / "locked").mkdir()
    await database_file.prepare(folder / "games.db")
    monkeypatch.setenv("DATABASE_PATH", str(folder / name))
    folder.chmod(mode)
    try:
        with pytest.raises(Problem) as raised:
            runner.run((), read_settings())
        problems = [(await fine_mouche("check")).problem, str(raised.value)]
    finally:
        folder.chmod(0o700)
    for problem in problems:
        assert re.search(rf"(change|in) {re.escape(str(folder))}(:|$)", problem)


async def test_check_before_the_first_start_creates_nothing(fine_mouche, tmp_path, monkeypatch):
    assert (await fine_mouche("check")).problem is None
    assert contents(tmp_path) == {}
    monkeypatch.delenv("DISCORD_TOKEN")
    assert "DISCORD_TOKEN is not set" in (await fine_mouche("check")).problem


async def test_a_backup_made_in_mid_game_restores_that_moment(
    open_club, fine_mouche, database_path, tmp_path, monkeypatch
):
    backup, crashed = tmp_path / "saved #1?.db", tmp_path / "crashed"
    async with open_club() as club:
        guests = club.guests(2)
        await club.begin("mouches", guests)
        saved = await club.stored()
        assert (await fine_mouche("backup", backup)).problem is None
        await guests[0].slash("mouches leave")
        # As a crash leaves it: with the latest changes in the journal.
        crashed.mkdir()
        for file in tmp_path.glob(f"{database_path.name}*"):
            shutil.copy(file, crashed)
    monkeypatch.setenv("DATABASE_PATH", str(crashed / database_path.name))
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("saved*")] == [0o600]

    outcome = await fine_mouche("restore", backup)

    assert outcome.problem is None
    former = outcome.printed.splitlines()[0].partition("kept as ")[2]
    assert execute(former, "SELECT sum(away) FROM seats") == [(1,)]
    async with open_club(path=crashed / database_path.name) as club:
        assert await club.env.bot.services.store.read(saved.id) == saved


async def test_a_backup_overwrites_nothing(played, fine_mouche, database_path, tmp_path):
    before = contents(tmp_path)
    assert "exists already" in (await fine_mouche("backup", database_path)).problem
    assert "SQLite needs" in (await fine_mouche("backup", f"{database_path}-wal")).problem
    assert "cannot be written" in (await fine_mouche("backup", "nowhere/saved.db")).problem
    assert contents(tmp_path) == before


async def test_there_is_no_backup_of_a_missing_database(fine_mouche, tmp_path):
    assert "does not exist" in (await fine_mouche("backup", "saved.db")).problem
    assert contents(tmp_path) == {}


async def test_restore_refuses_a_bad_backup_and_a_running_bot(
    played, fine_mouche, database_path, tmp_path
):
    before = database_path.read_bytes()
    await fine_mouche("backup", "saved.db")
    (tmp_path / "empty.db").touch()
    (tmp_path / "cut.db").write_bytes(before[: len(before) // 2])
    assert "is not a backup" in (await fine_mouche("restore", "empty.db")).problem
    assert "cut.db is damaged" in (await fine_mouche("restore", "cut.db")).problem
    with database_file.claimed(database_path):
        assert "already running" in (await fine_mouche("restore", "saved.db")).problem
    assert database_path.read_bytes() == before


def in_the_first_format(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"{schema.migrations()[0]}; INSERT INTO servers VALUES (1, 'fr');"
            f" PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 1"
        )


async def test_an_upgrade_comes_after_a_backup_and_is_logged(database_path, caplog):
    in_the_first_format(database_path)
    with caplog.at_level(logging.INFO, "storage"):
        await database_file.prepare(database_path)
        await database_file.prepare(database_path)
    [backup] = Backups(database_path).kept()
    assert execute(backup.path, "SELECT * FROM servers, pragma_user_version") == [(1, "fr", 1)]
    assert caplog.text.count("upgraded the database from format 1: 002_records.sql, ") == 1


async def test_there_is_no_upgrade_without_its_backup(database_path, tmp_path):
    in_the_first_format(database_path)
    (tmp_path / "backups").touch()
    before = contents(tmp_path)
    with pytest.raises(Problem, match=r"^BACKUP_FOLDER .* before an upgrade"):
        await database_file.prepare(database_path)
    assert contents(tmp_path) == before


def test_an_upgrade_that_fails_at_each_start_keeps_one_backup(database_path):
    in_the_first_format(database_path)
    backups = Backups(database_path)
    backups.make(0)
    for attempt in (10, 20, 30):
        backups.make(attempt, before_upgrade_of=1)
    assert [backup.made_at for backup in backups.kept()] == [0, 30]


async def test_restore_lists_the_backups_and_check_dates_the_last(
    played, fine_mouche, database_path
):
    assert "there is no backup in" in (await fine_mouche("restore")).problem
    assert "last backup: none yet" in (await fine_mouche("check")).printed
    backups = Backups(database_path)
    for day in (1, 0):
        backups.make(day * 86400)
    first, second, _ = (await fine_mouche("restore")).printed.splitlines()
    assert first.startswith("1970-01-01 00:00 UTC")
    assert second.endswith(str(backups.kept()[1].path))
    assert "last backup: 1970-01-02 00:00 UTC, of 2 kept" in (await fine_mouche("check")).printed


async def test_check_fails_if_no_backup_could_be_written(
    played, fine_mouche, monkeypatch, database_path
):
    monkeypatch.setenv("BACKUP_FOLDER", str(database_path / "backups"))
    assert "BACKUP_FOLDER" in (await fine_mouche("check")).problem


@pytest.mark.parametrize("left", ["nothing", "no byte", "no table"])
async def test_a_lost_database_beside_backups_is_refused_and_the_newest_is_named(
    left, played, fine_mouche, database_path
):
    backups = Backups(database_path)
    for moment in (0, 1):
        backups.make(moment)
    database_path.unlink()
    if left != "nothing":
        execute(database_path, "SELECT 1" if left == "no byte" else "PRAGMA journal_mode = WAL")
    advice = f"fine-mouche restore {backups.kept()[1].path}"
    with pytest.raises(Problem, match=re.escape(advice)):
        await database_file.prepare(database_path)
    assert advice in (await fine_mouche("check")).problem
    assert (await fine_mouche("restore", backups.kept()[1].path)).problem is None
    assert "1 playing" in (await fine_mouche("check")).printed


async def test_a_backup_copied_over_a_database_that_left_its_log_is_refused(
    played, fine_mouche, database_path, tmp_path
):
    await fine_mouche("backup", "saved.db")
    log = tmp_path / "games.db-wal"
    with closing(sqlite3.connect(database_path)) as crashing:
        crashing.executescript("UPDATE tables SET status = 'over'")
        left = log.read_bytes()
    log.write_bytes(left)
    shutil.copy(tmp_path / "saved.db", database_path)
    before = contents(tmp_path)
    with pytest.raises(Problem, match=r"-wal belongs to the database that it was copied over"):
        await database_file.prepare(database_path)
    for command in (["check"], ["backup", "another.db"]):
        assert "copied over" in (await fine_mouche(*command)).problem
    assert contents(tmp_path) == before
    assert (await fine_mouche("restore", "saved.db")).problem is None
    assert execute(database_path, "SELECT status FROM tables") == [("playing",)]


@pytest.mark.parametrize("lost", ["the database", "the folder of backups", "nothing"])
async def test_a_restore_brings_back_nobody_who_was_forgotten(
    lost, open_club, fine_mouche, tmp_path, monkeypatch
):
    running, stopped = tmp_path / "running", tmp_path / "stopped"
    async with open_club(path=running / "games.db") as club:
        zoe, ben, chloe = club.guest("Zéphyrine"), *club.guests(2)
        await club.begin("morra", [zoe, ben, chloe])
        await fine_mouche("backup", "saved.db")
        await zoe.press("Forget me", (await zoe.slash("games forget")).screen)
        # SimCord keeps a stopped bot's files open.
        shutil.copytree(running, stopped)
        monkeypatch.setenv("DATABASE_PATH", str(path := stopped / "games.db"))
        if lost == "the database":
            path.write_text("These are not games. " * 100)
        elif lost == "the folder of backups":
            shutil.rmtree(stopped / "backups")

        assert "is erased again" in (await fine_mouche("restore", "saved.db")).printed
        await club.restart(database_path=path)

        table = await club.stored()
        assert [table.find(it.id) for it in (zoe, ben, chloe)] == [None, 1, 2]
        assert table.status == "playing"
        assert "I keep no data about you" in (await zoe.slash("games export")).text
        assert zoe.name not in club.table.text


async def test_the_host_can_forget_someone_who_wrote_to_them(open_club, fine_mouche, database_path):
    async with open_club() as club:
        zoe, ben = club.guest("Zéphyrine"), club.guest()
        await club.begin("morra", [zoe, ben])
        assert (await fine_mouche("forget", "Zoe")).problem == 2
        assert (await fine_mouche("forget", zoe.id)).problem is None
        await club.restart()
        assert (await club.stored()).find(ben.id) == 1
        assert not traces(database_path, zoe.name, zoe.id)
