import pytest

from cogs.ui.screen import Kind
from service import limits


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_a_forged_or_truncated_id_gets_a_polite_answer_and_changes_nothing(club, game):
    guests = club.guests(2)
    await club.begin(game, guests)
    table = await club.stored()
    guest = next(g for g in guests if table.seat_of(g.id) in table.view().awaited)
    await guest.hand()
    table = await club.stored()
    real = club.table.buttons[0]["custom_id"]
    junk = ("", "x", "move", "move:", "bet:x", "call:1e9", "computers=", "history:x", "show:'; --")
    forged = [
        *(real[:length] for length in range(0, len(real), 3)),
        "2" + real[1:],
        real.replace(table.id, "0" * 16),
        "1:::m:é:0000",
        *(club.custom_id(table, kind, choice) for kind in "mspftu" for choice in junk),
        club.custom_id(table, Kind.MOVE, "roll", question=999999),
    ]
    for custom_id in forged:
        club.env.bot.router.pardon(guest.id)
        answer = await guest.press_id(custom_id)
        assert answer.screen.ephemeral, custom_id
        assert "went wrong" not in answer.text, custom_id
    assert await club.stored() == table


async def test_a_press_on_an_earlier_question_is_refused_and_an_old_hand_is_renewed(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    old = await ana.hand()
    await ben.press("1")
    async with club.at_once():
        await ana.press("2")
        answer = await ana.press("3", old)
    assert "moved on" in answer.text
    await ana.press("3", old)
    assert (await club.stored()).state.hidden == (3, None)


@pytest.mark.parametrize("where", ["table", "hand", "dm"])
@pytest.mark.parametrize("kind", ["m", "t", None])
async def test_a_button_that_is_no_longer_understood_answers_with_the_hand(club, pair, where, kind):
    ana, _ = pair
    on = {"table": club.table, "hand": await ana.hand(), "dm": ana.dms[-1]}[where]
    old = club.custom_id(await club.stored(), kind, "computers=2") if kind else "bet.2"
    answer = await ana.press_id(old, on)
    assert "do not know that button" in answer.text
    # An id that cannot be read names no table, and a DM has none of its own.
    assert ("You are hiding 0" in answer.text) == (kind is not None or where != "dm")


async def test_a_spectator_gets_a_private_reason(club):
    await club.begin("morra", club.guests(2))
    spectator = club.guest()
    for label in ("1", "My hand"):
        assert "no seat" in (await spectator.press(label)).text
    assert "highest number" in (await spectator.menu("Rules")).text


async def test_a_table_cannot_be_reached_from_another_server(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    table = await club.stored()
    club.guild = club.env.create_guild("Elsewhere")
    club.channel = club.guild.create_text_channel("games")
    outsider = club.guest(moderator=True)
    await outsider.slash("morra start")
    assert "no game here" in (await outsider.press_id(club.custom_id(table, "t", "stop-now"))).text


async def test_a_flood_of_presses_is_refused_and_hurts_nobody_else(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    async with club.at_once():
        flood = [await ana.press("My hand") for _ in range(2 * limits.PRESSES)]
        await ben.press("1")
    refused = ["pressing too fast" in answer.text for answer in flood]
    assert not any(refused[: limits.PRESSES - 5])
    assert any(refused)
    assert club.table.mentions("Waiting for") == [ana.id]


async def test_typed_text_has_a_limit(club):
    ana, ben = club.guests(2)
    await club.begin("cluedo", [ana, ben])
    assert "too long" in (await ana.slash("cluedo move", to="x" * 5000)).text


async def test_a_person_and_a_server_have_a_limit_of_open_tables(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_PERSON", 1)
    monkeypatch.setattr(limits, "TABLES_A_SERVER", 2)
    ana, ben, chloe = club.guests(3)
    second, third = (club.guild.create_text_channel(name) for name in ("second", "third"))
    await ana.slash("morra start")
    assert "already playing at" in (await ana.slash("morra start", where=second)).text
    await ben.slash("morra start", where=second)
    assert "already playing at" in (await ben.press("Join")).text
    assert "open tables" in (await chloe.slash("morra start", where=third)).text
    await ana.menu("Leave")
    assert "is open" in (await ana.slash("morra start", where=third)).text
