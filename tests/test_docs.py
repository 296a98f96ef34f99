"""The manual's links, anchors and paths lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
LINK = re.compile(r'(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?[)"]')
FOLDERS = "benchmarks|cogs|engine|hosting|service|simulation|storage|tests"
PATH = re.compile(rf"`((?:{FOLDERS})/[\w/.]*)`")
PATTERNS = {"storage/migrations/NNN_name.sql"}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_files_and_headings_that_exist(page):
    text = page.read_text(encoding="utf-8")
    for name, anchor in LINK.findall(text):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), target.name
    assert not [path for path in {*PATH.findall(text)} - PATTERNS if not (ROOT / path).exists()]


def test_the_readme_leads_to_every_page():
    linked = {ROOT / name for name, _ in LINK.findall((ROOT / "README.md").read_text("utf-8"))}
    assert set(ROOT.glob("docs/**/*.md")) <= linked


def test_every_page_is_in_the_folder_of_one_reader():
    assert {page.parent.name for page in ROOT.glob("docs/**/*.md")} == {"play", "host", "develop"}
