import re
from pathlib import Path

import pytest

from cogs.ui.words import LANGUAGES, SHARED_LOCALES
from hosting.translations import LOCALES, entries, faults

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(ROOT.glob("cogs/*/locales"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_and_each_can_be_written(language):
    assert list(faults(language)) == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_message_and_refusal_that_the_code_names_exists(folder):
    name = folder.parent.name
    layers = ("cogs", "service", "engine")
    sources = [source for layer in layers for source in (ROOT / layer / name).rglob("*.py")]
    if name == "table":
        sources += (ROOT / "service").glob("*.py")
    code = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    named = {*re.findall(r'words\(\s*"([\w.-]+)"', code)}
    named |= {f"refused-{reason}" for reason in re.findall(r'Refusal\(\s*"([\w-]+)"', code)}
    known = {entry.key for it in (folder, SHARED_LOCALES) for entry in entries(it / "en")}
    assert named
    # Every game has these two, and the shared code asks it for them.
    assert named - known <= {"title", "pitch"}


@pytest.mark.parametrize("folder", LOCALES, ids=lambda folder: folder.parent.name)
def test_french_punctuation_cannot_wrap_onto_a_line_of_its_own(folder):
    for file in (folder / "fr").glob("*.ftl"):
        lines = [line for line in file.read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
        assert not [line for line in lines if re.search(r"\S [:;!?»]|« |\w'\w", line)]
