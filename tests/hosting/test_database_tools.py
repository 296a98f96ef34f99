import re
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from hosting import Problem, database_file, runner
from hosting.settings import read_settings
from storage import schema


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
