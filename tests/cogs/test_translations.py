import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast, visitor

from cogs.ui.words import LANGUAGES, SHARED_LOCALES, words_in

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(ROOT.glob("cogs/*/locales"))
EDITIONS = sorted(ROOT.glob("engine/*/editions/*/locales"))


class Variables(visitor.Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def patterns(folder, language):
    found = {}
    for file in (folder / language).glob("*.ftl"):
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{file}: {entry.content}"
            if isinstance(entry, ast.Message):
                own = {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
                own |= {entry.id.name: entry.value} if entry.value else {}
                assert not own.keys() & found.keys(), "defined twice"
                found |= own
    return found


@pytest.mark.parametrize("folder", FOLDERS + EDITIONS, ids=lambda folder: folder.parent.name)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_every_message_and_each_can_be_written(folder, language):
    english, other = patterns(folder, "en"), patterns(folder, language)
    # Each language names itself, so English need not know of a new one.
    assert english.keys() == other.keys() - ({f"language-{language}"} - english.keys())
    used = set().union(*(Variables(pattern).names for pattern in english.values()))
    for key in english:
        assert words_in("en", folder)(key, **dict.fromkeys(used, 2))
        assert words_in(language, folder).translates(key, **dict.fromkeys(used, 2)), key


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
    known = patterns(folder, "en").keys() | patterns(SHARED_LOCALES, "en").keys()
    assert named
    # Every game has these two, and the shared code asks it for them.
    assert named - known <= {"title", "pitch"}


@pytest.mark.parametrize("folder", FOLDERS + EDITIONS, ids=lambda folder: folder.parent.name)
def test_french_punctuation_cannot_wrap_onto_a_line_of_its_own(folder):
    for file in (folder / "fr").glob("*.ftl"):
        lines = [line for line in file.read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
        assert not [line for line in lines if re.search(r"\S [:;!?»]|« |\w'\w", line)]
