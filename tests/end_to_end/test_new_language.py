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
    "mouches": "title = Sehcuom\n",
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


def test_a_third_language_is_spoken_falls_back_on_english_and_fails_the_suite_until_whole(tmp_path):
    for name in ("cogs", "engine", "hosting", "service", "simulation", "storage", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("bot.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for part, messages in FOLDERS.items():
        folder = tmp_path / "cogs" / part / "locales" / "nl"
        folder.mkdir()
        (folder / "all.ftl").write_text(messages)
    (tmp_path / "tests" / "test_it.py").write_text(TEST)

    chosen = ["tests/test_it.py", "tests/cogs/test_translations.py", "-k", "test_it or nl-table"]
    command = [sys.executable, "-m", "pytest", "-q", "-rA", "--tb=short", *chosen]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "PASSED tests/test_it.py" in report, report
    assert "FAILED tests/cogs/test_translations.py::test_every_language_has_every" in report
