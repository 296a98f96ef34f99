"""An edition is a folder: a copy of the project gains one, and no Python changes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cogs.cluedo import looks
from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.edition import BadEdition, Edition

ROOT = Path(__file__).parents[2]
TINY = ROOT / "tests" / "support" / "cluedo" / "tiny"


def test_a_third_edition_passes_the_shared_tests_of_random_play_and_secrecy(tmp_path):
    for name in ("cogs", "engine", "hosting", "service", "simulation", "storage", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("bot.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(TINY, tmp_path / "engine" / "cluedo" / "editions" / "tiny")

    shared = ["tests/engine/test_random_play.py", "tests/end_to_end/test_secrecy.py"]
    chosen = "tiny and facts and standard"
    command = [sys.executable, "-m", "pytest", "-q", "-rA", "--tb=short", *shared, "-k", chosen]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert all(f"PASSED {file}" in run.stdout for file in shared)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("ssssss>..", "sssssss..", "study has no door"),
        ("~..............~", "~...#..........~", "no corridor leads from"),
        ("~..............~", "~......?.......~", "unknown '?' at H6"),
        ('start = "hall"', 'start = "attic"', "attic, which is not one of the rooms"),
        ('"dagger", "oar"', '"dagger", "rope"', "rope is in the deck twice"),
        ('"oar"]', '"Old oar"]', "small letters"),
        ("seats = [2, 4]", "seats = [2, 5]", "between 2 and 4"),
        ("seats = [2, 4]", "", "missing required field `seats`"),
        ("[colours]", "[colors]", "unknown field `colors`"),
    ],
)
def test_a_wrong_deck_or_plan_is_refused_with_the_cause(tmp_path, right, wrong, cause):
    (tmp_path / "edition.toml").write_text(
        (TINY / "edition.toml").read_text("utf-8").replace(right, wrong), "utf-8"
    )
    with pytest.raises(BadEdition) as refused:
        Edition(tmp_path)
    assert cause in str(refused.value)


def test_a_card_with_no_name_or_no_picture_is_refused_with_the_cause(tmp_path):
    folder = shutil.copytree(TINY, tmp_path / "tiny")
    for file in ("art/oar.svg", "floors/hall.svg"):
        (folder / file).unlink()
    with pytest.raises(BadEdition) as refused:
        # The bot's own words know nothing of this edition's cards.
        looks.check(Edition(folder), PRESENTER.words("en"))
    for cause in ("the message card-keeper,", "art/oar.svg", "floors/hall.svg"):
        assert cause in str(refused.value)
    assert "card-rope" not in str(refused.value)
