import re
from pathlib import Path

ROOT = Path(__file__).parents[3]
# An import from inside SimCord, or a private name of its world.
PRIVATE = re.compile(r"(?:from|import) simcord\.|from simcord import .*\b_|\b(?:env|backend)\._\w")


def test_simcords_private_names_stay_in_the_demo_and_the_simulation():
    folders = ("benchmarks", "cogs", "hosting", "simulation", "tests")
    sources = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    users = {path.parent for path in sources if PRIVATE.search(path.read_text("utf-8"))}
    assert users - {Path(__file__).parent} == {ROOT / "hosting/demo/internals", ROOT / "simulation"}
