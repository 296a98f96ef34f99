import stat
from pathlib import Path

import pytest

import bot
from hosting import Problem
from hosting.settings import DEFAULTS, read_settings, require_token

TOKEN = "made.up.to-ken_1"
ENV = Path(".env")
EXAMPLE = Path(bot.__file__).with_name(".env.example")


def problem_with(text):
    ENV.write_text(text, encoding="utf-8")
    with pytest.raises(Problem) as raised:
        require_token(read_settings())
    assert TOKEN not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_env_is_read_however_an_editor_saved_it(encoding, newline, tmp_path):
    text = f"DISCORD_TOKEN={TOKEN}\n# Réglages\n\nDATABASE_PATH=données/jeux.db"
    ENV.write_text(text, encoding=encoding, newline=newline)
    settings = read_settings()
    assert (settings.token, settings.database_path) == (TOKEN, tmp_path / "données/jeux.db")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_env_in_another_encoding_is_refused_by_name(encoding):
    ENV.write_text("DATABASE_PATH=données/jeux.db", encoding=encoding)
    with pytest.raises(Problem, match="save it as UTF-8"):
        read_settings()


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "  DISCORD_TOKEN = {}  ",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="Bot {} "',
        "DISCORD_TOKEN=<{}>",
        "DISCORD_TOKEN=[Bot {}]",
        "DISCORD_TOKEN={};",
        "DISCORD_TOKEN=`{}`,",
        "DISCORD_TOKEN=DISCORD_TOKEN={}",
        'DISCORD_TOKEN=export discord_token = "{}"',
        '$env:DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN={} # the club's",
        "DISCORD_TOKEN=\u00a0{}\u200b",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "DATABASE_URL=elsewhere\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_read_however_it_was_pasted(line):
    ENV.write_text(line.format(TOKEN), encoding="utf-8")
    assert read_settings().token == TOKEN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ("\n\nDISCORD_TOKEN: {}", "line 3: write it as DISCORD_TOKEN=value"),
        ('DISCORD_TOKEN="{}', "quotes in pairs"),
        ("DISCORD_TOKEN=\n{}", "line 2: write it as NAME=value on one line"),
        ("TZ=Europe/Paris", "did you mean TIME_ZONE?"),
        ("TIME_ZONE=Etc/GMT+1", "such as Europe/Paris"),
        ("TIME_ZONE=EST", "such as Europe/Paris"),
        ("DISCORD_BOT_TOKEN={}", "did you mean DISCORD_TOKEN?"),
        ("DISCORD_TOKEN=old\nDISCORD_TOKEN={}", "line 2: DISCORD_TOKEN already has another"),
        ("DISCORD_TOKEN={} and more", "DISCORD_TOKEN holds a space"),
        ("DISCORD_TOKEN=TOKEN={}", "DISCORD_TOKEN holds a character that no token has"),
        ("DISCORD_TOKEN={0}{0}", "pasted twice"),
        ("DISCORD_TOKEN=" + "1" * 19, "is the application's id"),
        ("DISCORD_TOKEN=" + "a1" * 32, "is the application's public key"),
        ("DISCORD_TOKEN=" + "aB-_" * 8, "is the application's client secret"),
        ("DATABASE_PATH=data/", "is a folder; name a file, such as data/fine-mouche.db"),
        ("DATABASE_PATH=data/.", "is a folder"),
        ("DATABASE_PATH=data\\", "is a folder"),
        ("D\0I\0S\0", "save it as UTF-8"),
        ('DATABASE_PATH="C:\\new\\games.db"', "DATABASE_PATH holds an unreadable character"),
        ("DATABASE_PATH=:memory:", "DATABASE_PATH must be the path of a file"),
        ("DATABASE_PATH=${{NO_SUCH_FOLDER}}/x.db", "a variable that is not set"),
        ("PAUSE_SCALE={}", "PAUSE_SCALE must be a number"),
        ("PAUSE_SCALE=-1", "PAUSE_SCALE must be a number"),
        ("PAUSE_SCALE=nan", "PAUSE_SCALE must be a number"),
        ("PAUSE_SCALE=1001", "PAUSE_SCALE must be a number"),
        ("PAUSE_SCALE=1,000", "PAUSE_SCALE must be a number"),
        ("REQUESTS_PER_SECOND=0", "REQUESTS_PER_SECOND must be a whole number"),
        ("REQUESTS_PER_SECOND=4.5", "REQUESTS_PER_SECOND must be a whole number"),
        ("LOG_LEVEL=loud", "LOG_LEVEL must be one of"),
        ("TIME_ZONE={}", "TIME_ZONE must be the name of a time zone"),
        ("TIME_ZONE=Europe", "TIME_ZONE must be the name of a time zone"),
        ("TIME_ZONE=UTC+2", "such as Europe/Paris"),
    ],
)
def test_a_bad_env_names_its_cause_and_never_quotes_the_token(text, cause):
    assert cause in problem_with(text.format(TOKEN))


def test_every_setting_may_repeat_its_name_or_end_in_a_semicolon():
    usual = read_settings()
    ENV.write_text("".join(f"{name}={name}={value};\n" for name, value in DEFAULTS.items()))
    assert read_settings() == usual


@pytest.mark.parametrize("written", ["data/", "games.db;", "DATABASE_PATH=games.db"])
def test_a_database_under_a_mistyped_name_is_never_passed_over_for_an_empty_one(written):
    Path(written).touch()
    assert written in problem_with(f"DATABASE_PATH={written}")


def test_an_env_that_notepad_saved_as_txt_is_pointed_out():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    assert "rename .env.txt to .env" in problem_with("")


def test_the_environment_goes_before_the_file(monkeypatch):
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\nPAUSE_SCALE=0,5\nREQUESTS_PER_SECOND=10")
    monkeypatch.setenv("REQUESTS_PER_SECOND", '"20"')
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = read_settings()
    assert (settings.token, settings.pause_scale, settings.requests_a_second) == ("", 0.5, 20)


@pytest.mark.parametrize("written", ["America/New_York", '"america/new york"'])
def test_a_time_zone_is_read_whatever_its_capitals(written):
    ENV.write_text(f"TIME_ZONE={written}")
    assert read_settings().time_zone.key == "America/New_York"


def test_the_example_shows_every_setting_with_its_default():
    lines = [line.lstrip("#") for line in EXAMPLE.read_text().splitlines() if "=" in line]
    assert dict(line.split("=") for line in lines) == DEFAULTS
    usual = read_settings()
    ENV.write_bytes(EXAMPLE.read_bytes())
    assert read_settings() == usual


def test_settings_do_not_show_the_token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert TOKEN not in repr(read_settings())


def test_create_bot_needs_no_token_takes_no_lock_and_makes_a_private_file(tmp_path):
    bot.create_bot()
    bot.create_bot()
    [file] = (tmp_path / "data").iterdir()
    assert file.name == "fine-mouche.db"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
