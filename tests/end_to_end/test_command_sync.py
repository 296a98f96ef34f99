import re

import discord
import pytest

from cogs.ui.words import language_of
from tests.support import backstage

SHARED = {"start", "join", "begin", "leave", "stop", "table", "hand", "rules", "review"}
TRANSLATED = [it.value for it in discord.Locale if language_of(it.value) != "en"]


def syncs(club):
    return [request.json for request in club.env.http_requests if request.method == "PUT"]


def nodes(node):
    yield node
    for option in node.get("options", ()):
        yield from nodes(option)


async def test_commands_are_synced_once_for_each_change(club):
    await club.restart()
    await club.restart()
    assert len(syncs(club)) == 1
    await club.env.bot.http.bulk_upsert_global_commands(club.env.bot.application_id, [])
    await club.restart()
    assert syncs(club)[-1] == syncs(club)[0]


async def test_the_commands_are_those_that_scripts_rely_on(club):
    groups = {group["name"]: group for group in syncs(club)[0]}
    names = {name: {c["name"] for c in group["options"]} for name, group in groups.items()}
    moves = {"roll", "passage", "move", "suggest", "show", "accuse", "end", "note"}
    assert names["cluedo"] == SHARED | moves | {"case", "cast"}
    plays = {"bet", "call", "claim", "taunt", "spray", "whistle", "pass", "give"}
    assert names["mouches"] == SHARED | plays
    personal = {
        "help",
        "mine",
        "settings",
        "stats",
        "leaderboard",
        "tables",
        "replay",
        "night",
        "setup",
        "export",
        "forget",
        "language",
    }
    assert names["games"] == personal | {"panel", "server"}
    assert groups["cluedo"]["contexts"] == groups["mouches"]["contexts"] == [0, 1]


async def test_every_command_is_worded_in_every_language_within_discords_limits(club):
    for group in syncs(club)[0]:
        size = 0
        for node in nodes(group):
            names = [node["name"], *(node.get("name_localizations") or {}).values()]
            assert len(names) == (1 if node is group else 1 + len(TRANSLATED))
            assert all(re.fullmatch(r"[-\w]{1,32}", n) and n == n.lower() for n in names), names
            descriptions = [
                node["description"],
                *(node["description_localizations"][it] for it in TRANSLATED),
            ]
            assert all(1 < len(text) <= 100 for text in descriptions), descriptions
            for locale in TRANSLATED:
                options = [it["name_localizations"][locale] for it in node.get("options", ())]
                assert len(set(options)) == len(options) <= 25
            size += max(map(len, names)) + max(map(len, descriptions))
            for choice in node.get("choices", ()):
                labels = [choice["name"], *(choice["name_localizations"][it] for it in TRANSLATED)]
                assert max(map(len, labels)) <= 100
                size += max(map(len, labels)) + len(str(choice["value"]))
        assert size <= 8000


async def test_discord_py_keeps_no_view_or_form(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start")
    await ana.press("Options")
    await ben.press("Join")
    await ana.press("Begin")
    await ana.hand()
    store = club.env.bot._connection._view_store
    assert (store._views, store._modals, store._synced_message_views) == ({}, {}, {})


async def test_commands_are_for_servers_that_have_added_the_bot(club):
    assert [group["integration_types"] for group in syncs(club)[0]] == [[0]] * len(syncs(club)[0])


async def forget_the_commands(club):
    await club.env.bot.http.bulk_upsert_global_commands(club.env.bot.application_id, [])


async def test_an_entry_point_command_is_kept(club):
    await forget_the_commands(club)
    backstage.add_entry_point(club.env)
    await club.restart()
    [launch] = [command for command in syncs(club)[-1] if command["name"] == "launch"]
    assert (launch["type"], launch["handler"]) == (backstage.ENTRY_POINT, 2)
    assert "table is open" in (await club.guest().slash("morra start")).text
    synced = len(syncs(club))
    await club.restart()
    assert len(syncs(club)) == synced


@pytest.mark.parametrize(("method", "status"), [("PUT", 400), ("PUT", 403), ("GET", 503)])
async def test_a_failed_sync_is_logged_stops_no_game_and_is_tried_at_the_next_start(
    club, caplog, method, status
):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await forget_the_commands(club)
    club.env.inject_error(method, "/applications/*/commands", status=status)
    await club.restart()
    assert "could not be synced" in caplog.text
    await ana.press("3")
    assert club.table.mentions("Waiting for") == [ben.id]
    await club.restart()
    assert (await ben.slash("morra hand")).text


@pytest.mark.parametrize("locale", ["es-ES", "es-419"])
async def test_spain_and_latin_america_both_get_spanish_commands_and_screens(club, locale):
    [cluedo] = [group for group in syncs(club)[0] if group["name"] == "cluedo"]
    [start] = [command for command in cluedo["options"] if command["name"] == "start"]
    assert start["name_localizations"][locale] == "jugar"
    assert start["description_localizations"][locale].startswith("Abre una mesa")

    ana = club.guest()
    club.backstage.locales[ana.id] = locale
    await club.begin("cluedo", [ana, *club.guests(2)])
    assert "Tus cartas" in (await ana.press("Mi mano")).screen.text
