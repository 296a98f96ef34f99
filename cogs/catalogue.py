"""Words the slash commands in both languages, and gives them to Discord when they have changed."""

import hashlib
import json
import logging
from collections.abc import Callable, Sequence
from typing import Any

import discord

from cogs.ui.words import Words
from engine.table.model import Language
from storage import memos
from storage.database import Database

log = logging.getLogger(__name__)

Payload = dict[str, Any]


def worded(group: Payload, words: Callable[[Language], Words]) -> Payload:
    """A group's payload from discord.py, with its descriptions and its French."""
    english, french = words("en"), words("fr")

    def first(*keys: str) -> str:
        return next((key for key in keys if english.has(key)), keys[0])

    def describe(node: Payload, name: str | None, description: str) -> None:
        node["description"] = english(description)
        node["description_localizations"] = {"fr": french(description)}
        if name:
            node["name_localizations"] = {"fr": french(name)}

    describe(group, None, "group.description")
    for command in group["options"]:
        key = f"command-{command['name']}"
        describe(command, key, f"{key}.description")
        for option in command["options"]:
            name = option["name"]
            describe(
                option,
                first(f"{key}.{name}", f"{key}-{name}"),
                first(f"{key}.{name}-description", f"{key}-{name}.description"),
            )
            for choice in option.get("choices", ()):
                label = first(f"{name}-{choice['value']}", f"card-{choice['value']}")
                choice["name"] = english(label)
                choice["name_localizations"] = {"fr": french(label)}
    return group


async def publish(client: discord.Client, database: Database, groups: list[Payload]) -> None:
    """Syncs only if our commands, or Discord's copy of them, changed since the last sync."""
    application_id = client.application_id or 0
    published = await client.http.get_global_commands(application_id)
    if await memos.read(database.reader, "commands") == _digest(groups, published):
        return
    published = await client.http.bulk_upsert_global_commands(application_id, groups)
    async with database.transaction() as connection:
        await memos.write(connection, "commands", _digest(groups, published))
    log.info("slash commands synced")


def _digest(groups: list[Payload], published: Sequence[Any]) -> str:
    versions = sorted((command["id"], command.get("version")) for command in published)
    return hashlib.sha256(json.dumps([groups, versions], sort_keys=True).encode()).hexdigest()
