import base64
import json

import msgspec
import pytest
from msgspec.structs import replace

from cogs.games import personal_data
from tests.support.games import (
    GAMES,
    damage,
    execute,
    exported,
    files,
    in_dm,
    morra,
)


def as_json(document):
    return json.loads(msgspec.json.encode(document, enc_hook=lambda edition: edition.name))


async def test_a_stranger_is_told_that_nothing_is_kept(club):
    answer = await club.guest().slash("games export")
    assert "I keep no data about you" in answer.text
    assert not files(answer)


async def test_an_export_is_private_and_holds_settings_standings_and_every_table(club):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    await ana.slash("games settings", show_for_me="on")
    await ana.slash("cluedo start", character="violet")
    await club.restart()
    public = club.messages()
    dossier = await exported(ana)
    assert club.messages() == public
    assert dossier["person"] == {
        "id": str(ana.id),
        "language": None,
        "client_language": "en",
        "wants_dms": True,
        "text_mode": False,
        "show_for_me": True,
        "end_after_show": None,
        "dm_channel_id": str(ana.member.user.dm_channel.id),
    }
    [standing] = dossier["standings"]
    assert (standing["game"], standing["name"], standing["won"]) == ("morra", "Ana", 1)
    played, lobby = dossier["tables"]
    assert played["moves"] == [{"action": 3, "by": "person"}]
    assert (lobby["status"], lobby["seat"]["character"], lobby["view"]) == ("lobby", "violet", None)
    [(_, _, by_dm)] = files(await in_dm(ana, "games export"))
    assert json.loads(by_dm) == dossier


async def test_an_export_has_every_column_that_is_kept_of_a_person(club):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    dossier = await exported(ana)
    reader = club.env.bot.services.database.reader
    for name, told in (("people", dossier["person"]), ("standings", dossier["standings"][0])):
        columns = await reader.execute_fetchall("SELECT name FROM pragma_table_info(?)", (name,))
        assert {column for [column] in columns} - {
            "person_id",
            "guild_id",
            "preferences",
        } <= told.keys()


@pytest.mark.parametrize("game", GAMES)
async def test_an_export_holds_ones_own_view_and_nothing_of_the_others(club, game):
    ana, ben, chloe = club.guests(3)
    await club.begin(game, [ana, ben, chloe])
    if game == "cluedo":
        await ben.slash("cluedo note", card="rope", player="1", mark="maybe")
    else:
        await ben.slash("mouches bet", flies=2)
    table = await club.stored()
    assert table.moves == 1
    dossier = await exported(ana)
    [entry] = dossier["tables"]
    assert entry["view"] == as_json(table.view(table.seat_of(ana.id)))
    assert entry["moves"] == []
    text = json.dumps(dossier, ensure_ascii=False)
    seeds = table.seed.hex(), base64.b64encode(table.seed).decode()
    for secret in (*seeds, str(ben.id), str(chloe.id), ben.name, chloe.name):
        assert secret not in text

    if game == "cluedo":
        mine = table.seat_of(ana.id)
        hands = [hand if n == mine else hand[::-1] for n, hand in enumerate(table.state.hands)]
        twin = replace(table.state, hands=hands, envelope=table.state.envelope[::-1])
    else:
        fists = [fist and replace(fist, flies=1) for fist in table.state.fists]
        twin = replace(
            table.state, fists=fists, deck=table.state.deck[:1] + table.state.deck[:0:-1]
        )
    await execute(club, "UPDATE tables SET state = ?", msgspec.json.encode(twin).decode())
    assert await exported(ana) == dossier


async def test_an_export_too_large_for_one_file_comes_in_several(club, monkeypatch):
    ana, ben = club.guests(2)
    for _ in range(3):
        await morra(club, ana, ben)
    [(_, _, whole)] = files(await ana.slash("games export"))
    monkeypatch.setattr(personal_data, "LARGEST_FILE", len(whole) - 1)
    answer = await ana.slash("games export")
    names, _, parts = zip(*files(answer), strict=True)
    assert names == ("fine-mouche.json", "fine-mouche-2.json")
    assert "in 2 files" in answer.text
    assert max(map(len, parts)) < len(whole)
    assert [t for part in parts for t in json.loads(part)["tables"]] == json.loads(whole)["tables"]


@pytest.mark.parametrize("part", ["state", "moves"])
async def test_an_unreadable_table_is_listed_without_its_contents(club, part):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    await (damage(club) if part == "state" else execute(club, "UPDATE moves SET action = '{'"))
    [entry] = (await exported(ana))["tables"]
    assert (entry["status"], entry["name"]) == ("unreadable", "Ana")
    assert "view" not in entry


async def test_one_person_has_one_export_at_a_time(club):
    ana = club.guest()
    await ana.slash("morra start")
    async with club.at_once():
        first, second = [await ana.slash("games export") for _ in range(2)]
    assert len(files(first)) == 1
    assert "on its way" in second.text


async def test_where_files_are_barred_the_person_is_sent_to_the_dms(club):
    ana = club.guest()
    await ana.slash("morra start")
    club.env.inject_error("POST", "/webhooks/*", status=403, code=50013, times=1)
    assert "in a DM with me" in (await ana.slash("games export")).text
