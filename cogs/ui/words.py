"""Every language, read from the Fluent files under `locales/<language>/`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

SHARED_LOCALES = Path(__file__).parent.parent / "table" / "locales"
# It has every message, and stands in for those that another language lacks.
ENGLISH = "en"
_FOLDERS = sorted(folder.name for folder in SHARED_LOCALES.iterdir() if folder.is_dir())
LANGUAGES = tuple(dict.fromkeys((ENGLISH, *_FOLDERS)))
_MOST_REMEMBERED = 2048
# A folder of translations, or several, of which the later override the earlier.
Locales = Path | tuple[Path, ...]


class MissingMessage(LookupError):
    """Not even English has this message, or it was not given an argument that it needs."""


class Words:
    """The shared messages of one language, under those of its own folders, which override them."""

    def __init__(self, language: str, locales: Locales) -> None:
        self.language = language
        self._english = None if language == ENGLISH else words_in(ENGLISH, locales)
        # Fluent takes its plural rules from the first of these that it knows.
        self._bundle = FluentBundle([language, ENGLISH], use_isolating=False)
        own = locales if isinstance(locales, tuple) else (locales,)
        for folder in dict.fromkeys((SHARED_LOCALES, *own)):
            for file in sorted((folder / language).glob("*.ftl")):
                self._bundle.add_resource(parsed(file), allow_overrides=True)
        # Fluent is slow, and each screen says again most of what the last one said.
        self._constant = cache(self._format)
        self._remembered = lru_cache(_MOST_REMEMBERED, typed=True)(self._format)

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        """The message `name` or `name.attribute`."""
        return self._remembered(key, **arguments) if arguments else self._constant(key)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None or bool(self._english and self._english.has(key))

    def join(self, items: Iterable[str]) -> str:
        """Such as "Ana, Bob and Cy"."""
        *head, last = list(items) or [""]
        return self("list-and", head=", ".join(head), last=last) if head else last

    def choice(self, option: str, value: str) -> str:
        """The label of an option's value. A language names itself, in its own folder."""
        key = f"{option}-{value}"
        if option == "language" and not self.has(key):
            return words_in(value).translates(key) or value
        return self(key)

    def translates(self, key: str, /, **arguments: str | float) -> str | None:
        """The message in this very language, if it has one that can be written."""
        if (pattern := self._pattern(key)) is None:
            return None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        return None if errors else str(text)

    def _format(self, key: str, /, **arguments: str | float) -> str:
        if (text := self.translates(key, **arguments)) is not None:
            return text
        if self._english is None:
            raise MissingMessage(key)
        return self._english(key, **arguments)

    def _pattern(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value


@cache
def parsed(file: Path) -> ast.Resource:
    """Once for all who share it, and without the positions of its parts, which take memory."""
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8-sig"))


@cache
def words_in(language: str, locales: Locales = SHARED_LOCALES) -> Words:
    return Words(language, locales)


@cache
def language_of(locale: str) -> str:
    """The language that we speak to someone whose Discord is set to this locale."""
    return next((code for code in (locale, locale.partition("-")[0]) if code in LANGUAGES), ENGLISH)
