import pytest

from tests.morra.cog import PRESENTER
from tests.support import backstage
from tests.support.cluedo import player as cluedo


def posts(club):
    return f"/channels/{club.channel.id}/messages"


async def test_each_turn_is_a_new_message_and_the_last_shrinks_to_its_record(club, pair):
    ana, ben = pair
    await ana.press("3")
    await ana.member.send(club.channel, "chatter")
    await ben.press("1")
    opening, record, _, table = club.messages()
    assert opening.text == "**✌️ Morra** with Ana and Ben"
    assert (record.text, record.buttons) == ("Round 1 showed 3 and 1.", [])
    assert table == club.table


async def test_computers_turns_in_a_row_share_a_message(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        await club.begin("cluedo", [ana], mode="quick", computers=3, level="easy")
        while (view := await cluedo.view_of(ana)).turn < 9 and not view.outcome:
            await (cluedo.step(ana) if view.seat in view.awaited else club.wait(2))
        assert any(message.text.count("**Turn ") == 3 for message in club.messages())


async def test_table_brings_the_table_to_the_bottom_and_pings_nobody(club, pair):
    ana, _ = pair
    buried = club.table
    await ana.member.send(club.channel, "chatter")
    await ana.slash("morra table")
    assert buried not in club.messages()
    assert club.messages()[-1] == club.table
    assert club.table.pinged == []


async def test_presses_on_the_table_edit_it_outside_the_global_limit(club, pair):
    ana, ben = pair
    await ana.press("3")
    await ben.press("3")
    before = len(club.paced_requests())
    await ana.press("3")
    await ben.press("3")
    in_channel = [r for r in club.paced_requests()[before:] if r.path.startswith(posts(club))]
    assert [request.method for request in in_channel] == ["POST"]


async def test_a_press_whose_token_has_expired_is_not_used_for_an_edit(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    await ana.hand()
    await club.wait(3600)
    before = len(club.env.http_requests)
    await ben.press("1", ben.dms[-1])
    assert club.table.mentions("Waiting for") == [ana.id]
    assert not any("@original" in request.path for request in club.env.http_requests[before:])


async def test_an_open_hand_follows_the_turn(club):
    first, second = await cluedo.begun(club, 2)
    await cluedo.ask(first, second)
    hand = await first.hand()
    await cluedo.step(second, "slash")
    assert "showed you" in hand.text


async def test_an_open_hand_shows_calls_as_they_come_but_not_that_a_bet_was_changed(club):
    ana, ben, chloe = club.guests(3)
    await club.begin("mouches", [ana, ben, chloe], calls="race")
    await ben.slash("mouches bet", flies=1)
    hand = (await ana.slash("mouches bet", flies=1)).screen
    before = len(club.env.http_requests)
    await ben.slash("mouches bet", flies=2)
    assert not [r for r in club.env.http_requests[before:] if r.method == "PATCH"]
    assert "Your bet: 2" in ben.dms[-1].text
    await chloe.slash("mouches bet", flies=1)
    await ben.slash("mouches call", total=11)
    assert "11" in hand.text


async def test_a_move_made_in_a_dm_is_confirmed_in_place(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    await ana.press("2", ana.dms[-1])
    assert [dm.line("hiding") for dm in ana.dms] == ["You are hiding 2."]


async def test_a_deleted_table_is_posted_again(club, pair):
    ana, ben = pair
    await ana.hand()
    club.delete(club.table)
    await ana.slash("morra hide", fingers=2)
    assert club.table.mentions("Waiting for") == [ben.id]


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (400, 30046)])
async def test_a_table_that_cannot_be_edited_is_posted_again(club, pair, status, code):
    ana, ben = pair
    club.env.inject_error("PATCH", posts(club) + "/*", status=status, code=code, times=None)
    await ana.slash("morra hide", fingers=2)
    assert club.table.mentions("Waiting for") == [ben.id]
    assert sum(message.framed for message in club.messages()) == 1


async def test_retries_back_off_and_only_the_latest_turn_arrives(club, pair):
    club.env.inject_error("POST", posts(club), status=503, times=None)
    for _ in range(3):
        for guest in pair:
            await guest.slash("morra hide", fingers=2)
    before = len(club.paced_requests())
    await club.wait(600)
    assert 20 <= sum(r.path == posts(club) for r in club.paced_requests()[before:]) <= 32
    club.env.backend.faults.clear()
    await club.wait(121)
    _, record, table, *_ = club.messages()
    assert record.text.count("showed") == 3
    assert "Round 4" in table.text


async def test_a_send_whose_answer_was_lost_is_not_doubled_and_is_brought_up_to_date(club, pair):
    ana, ben = pair
    await ana.press("3")
    club.backstage.lost_answers.append(("POST", posts(club)))
    await ben.press("1")
    first = club.table.message.id
    await ana.slash("morra hide", fingers=2)
    assert sum(message.framed for message in club.messages()) == 1
    assert club.table.message.id == first
    assert club.table.mentions("Waiting for") == [ben.id]


async def test_a_table_deleted_before_its_send_was_recorded_is_posted_again(club, pair):
    ana, ben = pair
    await ana.press("3")
    club.backstage.lost_answers.append(("POST", posts(club)))
    await ben.press("1")
    club.delete(club.table)
    await ana.slash("morra hide", fingers=2)
    assert (await club.stored()).status == "playing"
    assert club.table.mentions("Waiting for") == [ben.id]


async def test_the_replacement_of_a_deleted_table_is_not_doubled_by_a_retry(club, pair):
    ana, ben = pair
    await ana.press("3")
    club.backstage.lost_answers += [("POST", posts(club))] * 2
    await ben.press("1")
    club.delete(club.table)
    await club.wait(50)
    assert not club.backstage.lost_answers
    assert sum("Waiting for" in message.text for message in club.messages()) == 1


async def test_a_send_that_always_finds_its_message_deleted_is_given_up(club, pair):
    ana, ben = pair
    await ana.press("3")
    club.env.inject_error("POST", posts(club), status=404, code=10008, times=None)
    await ben.press("1")
    assert (await club.stored()).status == "paused"


async def test_a_turn_that_ends_before_its_send_was_recorded_leaves_no_table_behind(club):
    guests = club.guests(3)
    await club.begin("cluedo", guests)

    async def end_turn():
        table = await club.stored()
        (mover,) = (guest for guest in guests if table.wait_of(table.seat_of(guest.id)))
        await mover.slash("cluedo end")

    await club.wait(59)
    await end_turn()
    await club.wait(2)
    club.backstage.lost_answers.append(("POST", posts(club)))
    await end_turn()
    await end_turn()
    *records, table = club.messages()
    assert not any(record.framed for record in records)
    assert "Turn 2" in records[-1].text
    assert "Turn 3" in records[-1].text
    assert "Turn 4" in table.text
    assert table.mentions("Waiting for")


@pytest.mark.parametrize("sent", [False, True])
async def test_what_was_owed_at_a_restart_is_sent_once(club, sent):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start")
    await ben.press("Join")
    if sent:
        club.backstage.lost_answers += [("POST", "/channels/*/messages")] * 3
    else:
        club.env.inject_error("POST", "/channels/*/messages", times=3)
    await ana.press("Begin")
    await club.restart()
    assert [message.framed for message in club.messages()] == [False, True]
    assert [len(guest.dms) for guest in (ana, ben)] == [1, 1]


async def test_one_players_failing_dms_hold_up_nobody(club, pair):
    ana, ben = pair
    path = f"/channels/{ana.member.user.dm_channel.id}/messages*"
    club.env.inject_error("*", path, status=503, times=2)
    await ana.press("3")
    await ben.press("1")
    await ben.press("2")
    assert "Round 2" in club.table.text
    assert "hiding 2" in ben.dms[-1].text
    await ana.press("1")
    await club.wait(9)
    await ana.press("3")
    assert "hiding 3" in ana.dms[-1].text


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_without_attach_files_the_game_is_played_in_text(club, game, announced):
    backstage.deny_the_bot(club.env, club.channel, "attach_files", announce=announced)
    ana, ben = club.guests(2)
    await club.begin(game, [ana, ben])
    await club.wait(121)
    assert club.table.mentions("Waiting for")
    assert not club.table.pictures
    assert club.backstage.pictures_refused == (0 if announced else 1)


async def test_a_lost_permission_pauses_the_table_and_says_what_is_missing(club, pair):
    ana, ben = pair
    await ana.press("3")
    backstage.deny_the_bot(club.env, club.channel, "send_messages")
    await ben.press("1")
    assert "Send Messages" in club.table.text
    assert "Send Messages" in ana.dms[-1].text
    assert "Send Messages" in (await ana.slash("morra table")).text
    before = len(club.env.http_requests)
    await club.wait(86400)
    assert len(club.env.http_requests) == before
    backstage.deny_the_bot(club.env, club.channel)
    await ana.press("Resume")
    assert club.table.mentions("Waiting for") == [ana.id, ben.id]


async def test_a_message_that_discord_rejects_pauses_the_table_without_blaming_permissions(
    club, pair, errors
):
    ana, ben = pair
    await ana.press("3")
    club.env.inject_error("POST", posts(club), status=400, code=200000)
    await ben.press("1")
    assert "would not take my message" in club.table.text
    assert "code 200000" in errors.pop()[0]
    await ana.press("Resume")
    assert "Round 2" in club.table.text


async def test_a_passing_fault_of_ours_does_not_freeze_the_table(club, pair, errors, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(vars(PRESENTER), "board", lambda scene, first_turn: 1 / 0)
        await pair[0].press("3")
    await club.wait(9)
    assert club.table.mentions("Waiting for") == [pair[1].id]
    assert len(errors.pop()) == 1


async def test_no_table_opens_where_the_bot_cannot_post(club):
    backstage.deny_the_bot(club.env, club.channel, "send_messages")
    assert "Send Messages" in (await club.guest().slash("morra start")).text
    assert not club.env.bot.services.store.open_by_channel


async def test_a_deleted_channel_closes_its_table(club, pair):
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert (await club.stored()).cause == "gone"


@pytest.mark.parametrize("method", ["GET", "PATCH"])
async def test_a_channel_found_to_be_gone_closes_its_table_without_retries(club, pair, method):
    club.env.inject_error(method, "/channels/*", status=404, code=10003, times=None)
    club.env.inject_error("POST", posts(club), status=404, code=10003, times=None)
    await club.wait(31)
    assert (await club.stored()).cause == "gone"
    before = len(club.env.http_requests)
    await club.wait(86400)
    assert len(club.env.http_requests) == before


async def test_removing_the_bot_closes_the_servers_tables(club, pair):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert (await club.stored()).cause == "gone"
