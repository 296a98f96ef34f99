"""Words the slash commands in every language, and gives them to Discord when they have changed."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation, locale_str

from cogs.table.failures import REQUEST_ERRORS
from cogs.ui.words import ENGLISH, LANGUAGES, Locales, language_of, words_in

log = logging.getLogger(__name__)

Location = TranslationContextLocation
# The type of the command that Discord makes by itself for an application with an Activity.
_ENTRY_POINT = 4
_ANSWERED_BY_DISCORD = 2


class CommandTranslator(app_commands.Translator):
    def __init__(self) -> None:
        # By what is worded and the path to it, such as "cluedo start mode"; then by language.
        self.texts: dict[str, dict[str, str]] = {}
        # By group's name. An option that offers the games names each by its title.
        self._folders: dict[str, Locales] = {}

    def add(self, group: app_commands.Group, locales: Sequence[Locales]) -> None:
        """Gives a group its English, and learns the rest. The first folder with a message wins."""

        def english(location: Location, path: str, *keys: str) -> str:
            found = ((k, f) for k in keys for f in locales if words_in(ENGLISH, f).has(k))
            key, folder = next(found, (keys[0], locales[0]))
            texts = {language: words_in(language, folder)(key) for language in LANGUAGES}
            self.texts[f"{location.name} {path}"] = texts
            return texts[ENGLISH]

        def label(option: str, path: str, value: Any) -> locale_str:
            path = f"{path} {value}"
            if option == "language":
                texts = {it: words_in(it, locales[0]).choice(option, value) for it in LANGUAGES}
            elif option == "game" and value in self._folders:
                texts = {it: words_in(it, self._folders[value])("title") for it in LANGUAGES}
            else:
                text = english(Location.choice_name, path, f"{option}-{value}", f"card-{value}")
                return locale_str(text, path=path)
            self.texts[f"choice_name {path}"] = texts
            return locale_str(texts[ENGLISH], path=path)

        self._folders[group.name] = locales[0]
        group.description = english(Location.group_description, group.name, "group.description")
        for command in group.commands:
            assert isinstance(command, app_commands.Command)
            key, path = f"command-{command.name}", command.qualified_name
            english(Location.command_name, path, key)
            command.description = english(Location.command_description, path, f"{key}.description")
            descriptions = {}
            for option in command.parameters:
                name, own = option.name, f"{path} {option.name}"
                english(Location.parameter_name, own, f"{key}.{name}", f"{key}-{name}")
                keys = (f"{key}.{name}-description", f"{key}-{name}.description")
                descriptions[name] = locale_str(english(Location.parameter_description, own, *keys))
                values = [choice.value for choice in option.choices]
                if name == "language" and ENGLISH in values:
                    values += [code for code in LANGUAGES if code not in values]
                if values:
                    choices = [Choice(name=label(name, own, v), value=v) for v in values]
                    app_commands.choices(**{name: choices})(command)
            app_commands.describe(**descriptions)(command)

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        language = language_of(locale.value)
        if language == ENGLISH:
            return None
        worded = context.data
        if isinstance(worded, app_commands.Parameter):
            path = f"{worded.command.qualified_name} {worded.name}"
        else:
            path = string.extras.get("path") or worded.qualified_name
        return self.texts.get(f"{context.location.name} {path}", {}).get(language)


class Synced(NamedTuple):
    # To be kept, and given to the next sync.
    digest: str | None
    # Of each group, by name. With it, a message can hold a command that is tapped.
    ids: dict[str, int]


class EntryPoint(app_commands.Group):
    """Stands in for a kind of command that discord.py cannot make, and that Discord refuses to see
    go. Discord answers it by itself, since this bot launches no Activity.
    """

    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        named = {"name": self.name, "description": self.description}
        return named | {"type": _ENTRY_POINT, "handler": _ANSWERED_BY_DISCORD} | self.extras

    async def get_translated_payload(
        self, tree: app_commands.CommandTree[Any], translator: app_commands.Translator
    ) -> dict[str, Any]:
        return self.to_dict(tree)


async def sync(
    tree: app_commands.CommandTree[Any], translator: CommandTranslator, last: str | None
) -> Synced:
    """Syncs only if our commands, or Discord's copy of them, have changed since the digest `last`.
    A failure is not fatal: games go on with the commands of before.
    """
    ours = [[command.to_dict(tree) for command in tree.get_commands()], translator.texts]

    def digest(published: Sequence[app_commands.AppCommand]) -> str:
        theirs = sorted((c.id, [option.name for option in c.options]) for c in published)
        return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()

    await tree.set_translator(translator)
    published: list[app_commands.AppCommand] = []
    try:
        published = await tree.fetch_commands()
        if last != digest(published):
            for command in published:
                if command.type.value == _ENTRY_POINT:
                    tree.add_command(_entry_point(command))
            published = await tree.sync()
            log.info("slash commands synced")
        last = digest(published)
    except REQUEST_ERRORS as error:
        # Its text says which command is at fault, and holds no secret.
        log.warning("slash commands could not be synced, and will be at the next start: %r", error)
    return Synced(last, {command.name: command.id for command in published})


def _entry_point(command: app_commands.AppCommand) -> EntryPoint:
    where = {
        "contexts": command.allowed_contexts and command.allowed_contexts.to_array(),
        "integration_types": command.allowed_installs and command.allowed_installs.to_array(),
    }
    extras = {name: values for name, values in where.items() if values}
    return EntryPoint(name=command.name, description=command.description or "…", extras=extras)
