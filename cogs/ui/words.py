"""Both languages, read from the Fluent files under `locales/<language>/`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from engine.table.model import Language

LANGUAGES: tuple[Language, ...] = ("en", "fr")
SHARED_LOCALES = Path(__file__).parent.parent / "table" / "locales"
_MOST_REMEMBERED = 4096


class Words:
    """The shared messages of one language, under those of one folder, which override them."""

    def __init__(self, language: Language, locales: Path) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for folder in dict.fromkeys((SHARED_LOCALES, locales)):
            for file in sorted((folder / language).glob("*.ftl")):
                resource = FluentResource(file.read_text(encoding="utf-8"))
                self._bundle.add_resource(resource, allow_overrides=True)
        # Fluent is slow, and each screen says again most of what the last one said.
        self._remembered = lru_cache(_MOST_REMEMBERED, typed=True)(self._format)

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        """The message `name` or `name.attribute`. A missing one, or a missing argument, raises."""
        return self._remembered(key, **arguments)

    def _format(self, key: str, /, **arguments: str | float) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(key)
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{key} in {self.language}: {errors[0]}")
        return str(text)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def join(self, items: Iterable[str]) -> str:
        """Such as "Ana, Bob and Cy"."""
        *head, last = list(items) or [""]
        return self("list-and", head=", ".join(head), last=last) if head else last


@cache
def words_in(language: Language, locales: Path = SHARED_LOCALES) -> Words:
    return Words(language, locales)


def language_of(locale: str) -> Language:
    """The language that we speak to someone whose Discord is set to this locale."""
    return "fr" if locale.startswith("fr") else "en"
