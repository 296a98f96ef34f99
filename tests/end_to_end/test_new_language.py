"""A language is a folder: a copy of the project gains one, and no Python changes."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Made up, and far from whole. It sits under a locale that Discord has.
FOLDERS = {
    "table": """
language-nl = Zorglub
button-join = Nioj
command-begin = nigeb
    .description = Emag eht nigeb
""",
    "mouches": "title = Sehcuom\ntitle = Sehcuom\npitch = { $nothing }\npicth = ?\noops\n",
}
TEST = """
async def test_it(club):
    [synced] = [r.json for r in club.env.http_requests if r.method == "PUT"]
    commands = {(g["name"], c["name"]): c for g in synced for c in g["options"]}
    assert commands["morra", "begin"]["name_localizations"]["nl"] == "nigeb"
    assert commands["cluedo", "begin"]["description_localizations"]["nl"] == "Emag eht nigeb"
    for command in ("morra start", "mouches start", "games settings", "games language"):
        [option] = [o for o in commands[*command.split()]["options"] if o["name"] == "language"]
        assert {c["value"]: c["name"] for c in option["choices"]}["nl"] == "Zorglub"

    ana, ben = club.guests(2)
    await ana.slash("mouches start", language="nl")
    assert "Sehcuom" in club.table.text
    await ben.press("Nioj")
    await ana.press("Begin")
    assert club.table.mentions("Waiting for")
    club.backstage.locales[ben.id] = "nl"
    assert "Sehcuom" in (await ben.press("Menu")).text
    assert "Zorglub" in (await ana.slash("games settings")).screen.labels
"""


def test_a_new_language_is_spoken_falls_back_on_english_and_is_told_what_it_lacks(tmp_path):
    for name in ("cogs", "engine", "hosting", "service", "simulation", "storage", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("bot.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for part, messages in FOLDERS.items():
        folder = tmp_path / "cogs" / part / "locales" / "nl"
        folder.mkdir()
        (folder / "all.ftl").write_text(messages)
    (tmp_path / "tests" / "test_it.py").write_text(TEST)

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    report = python("-m", "pytest", "-q", "-rA", "--tb=short", "tests/test_it.py").stdout
    assert "PASSED tests/test_it.py" in report, report

    listed = python("bot.py", "translations")
    assert listed.returncode == 1
    assert {
        "cogs/table/locales/nl/table.ftl: button-begin is missing",
        "engine/cluedo/editions/standard/locales/nl/cards.ftl: card-rope.the is missing",
        "cogs/mouches/locales/nl/all.ftl: title is there twice",
        "cogs/mouches/locales/nl/all.ftl: pitch cannot be written: check its placeables",
        "cogs/mouches/locales/nl/all.ftl: picth is not in English",
        "cogs/mouches/locales/nl/all.ftl: line 5 is not valid Fluent",
        "fr: complete",
    } <= set(listed.stdout.splitlines())
    assert "button-join " not in listed.stdout
    assert python("bot.py", "translations", "fr").returncode == 0
