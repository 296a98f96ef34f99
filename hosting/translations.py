"""`fine-mouche translations`: what each language lacks, compared with English."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast

from cogs.ui.words import ENGLISH, LANGUAGES, parsed, words_in
from hosting import Problem

_ROOT = Path(__file__).parent.parent
LOCALES = sorted([*_ROOT.glob("cogs/*/locales"), *_ROOT.glob("engine/*/editions/*/locales")])


class Entry(NamedTuple):
    file: Path
    # None for lines that are not Fluent.
    key: str | None
    line: int = 0


def run(language: str | None) -> None:
    if language and language not in LANGUAGES:
        raise Problem(f"there is no cogs/table/locales/{language}; try {', '.join(LANGUAGES)}")
    found = {code: list(faults(code)) for code in ([language] if language else LANGUAGES)}
    for code, lines in found.items():
        print("\n".join(lines) or f"{code}: complete")
    if count := sum(map(len, found.values())):
        raise Problem(f"messages to mend: {count}. English stands in for each")


def faults(language: str) -> Iterator[str]:
    for folder in LOCALES:
        for file, fault in _faults_in(folder, language):
            yield f"{(folder / language / file.name).relative_to(_ROOT).as_posix()}: {fault}"


def entries(folder: Path) -> Iterator[Entry]:
    for file in sorted(folder.glob("*.ftl")):
        for entry in parsed(file).body:
            if isinstance(entry, ast.Junk):
                before = file.read_text(encoding="utf-8-sig").partition(entry.content or "")[0]
                yield Entry(file, None, before.count("\n") + 1)
            elif isinstance(entry, ast.Message):
                if entry.value:
                    yield Entry(file, entry.id.name)
                yield from (Entry(file, f"{entry.id.name}.{it.id.name}") for it in entry.attributes)


def _faults_in(folder: Path, language: str) -> Iterator[tuple[Path, str]]:
    english = {entry.key: entry.file for entry in entries(folder / ENGLISH)}
    # A translation may use an argument that its English leaves out, so all are offered to each.
    source = "".join(file.read_text(encoding="utf-8-sig") for file in set(english.values()))
    arguments = dict.fromkeys(re.findall(r"\$([\w-]+)", source), 2)
    seen = set()
    for file, key, line in entries(folder / language):
        if key is None:
            yield file, f"line {line} is not valid Fluent"
        elif key in seen:
            yield file, f"{key} is there twice"
        # Each language names itself, so English need not know of a new one.
        elif key not in english and key != f"language-{language}":
            yield file, f"{key} is not in English"
        elif not words_in(language, folder).translates(key, **arguments):
            yield file, f"{key} cannot be written: check its placeables"
        seen.add(key)
    yield from ((file, f"{key} is missing") for key, file in english.items() if key not in seen)
