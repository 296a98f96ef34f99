"""Whole nights, through Discord's interface."""

import re
from collections import Counter

from engine.cluedo.standard import KINDS
from engine.night import points
from service import limits
from tests.support import evening
from tests.support.games import execute
from tests.support.mouches import player as mouches


async def finish(club, thread, guests):
    person, action = await evening.skip_to_last_move(club, thread)
    guest = next(guest for guest in guests if guest.id == person.id)
    await mouches.make(guest, action, "slash", where=thread)
    assert (await club.stored(thread)).cause == "played"


async def sizes(club):
    return [len((await club.stored(thread)).seats) for thread in await evening.threads(club)]


async def test_23_people_play_three_games_with_restarts_a_latecomer_a_leaver_and_a_stall(club):
    *guests, latecomer = everyone = evening.crowd(club, 24)
    host = guests[0]
    page = await evening.sign_up(club, guests, "mouches")
    await evening.set_options(host, page, rounds="6")
    assert "23/60" in page.text
    await club.restart()
    await host.press("Begin", page)

    # Game 1: someone comes late, and someone else goes home.
    assert await sizes(club) == [5, 5, 5, 4, 4]
    for thread in await evening.threads(club):
        assert f"<#{thread.id}>" in page.text
        assert club.table_in(thread).mentions("Waiting for")
        members = club.env.backend.get_channel(thread.id).thread_members
        assert all(guest.id in members for guest in await evening.seated(club, thread, guests))
    assert "next game" in (await latecomer.press("Join", page)).text
    leaver = guests[7]
    await leaver.press("Leave", page)
    for thread in await evening.threads(club):
        await finish(club, thread, guests)
        await club.restart(down_for=30)

    # Game 2: nobody plays at one table, which is stopped twenty minutes after the others end.
    assert "Game 2 of 3" in page.text
    assert await sizes(club) == [5, 5, 5, 4, 4]
    threads = await evening.threads(club)
    seated = [await evening.seated(club, thread, everyone) for thread in threads]
    stall = max(number for number, players in enumerate(seated) if host not in players)
    for thread in threads[:stall] + threads[stall + 1 :]:
        await finish(club, thread, everyone)
    await club.wait(9 * 60)
    assert "Stop that game" not in club.messages()[-1].labels
    await club.restart(down_for=3600)
    await club.wait(61)
    offer = club.messages()[-1]
    assert (offer.labels, offer.pinged) == (["Stop that game"], [host.id])
    await club.wait(9 * 60)
    assert "Game 2 of 3" in page.text
    await club.wait(61)
    assert (await club.stored(threads[stall])).cause == "stopped"
    assert offer not in club.messages()

    # Game 3: those who were away have dropped out.
    assert sum(await sizes(club)) == 23 - len(seated[stall])
    for thread in await evening.threads(club):
        await finish(club, thread, everyone)
    await club.restart()

    games = Counter({guest.id: 3 for guest in guests} | {latecomer.id: 2, leaver.id: 1})
    assert await evening.sittings(club) == games - Counter(guest.id for guest in seated[stall])
    assert len(club.channel.threads) == 5 + 5 + 4
    night = await evening.stored(club)
    [podium] = [message for message in club.messages() if message.pictures]
    winners = [night.people[player].id for player in points.winners(night)]
    assert podium.mentions("wins") == winners == podium.pinged
    assert [message.id for message in club.messages() if message.buttons] == [page.id, podium.id]
    first = (await host.press("Standings", podium)).screen
    listed = re.findall(r"^\d+\\\. ", first.text, re.MULTILINE)
    listed += re.findall(r"^\d+\\\. ", (await host.press("Next", first)).text, re.MULTILINE)
    assert len(listed) == 24


async def test_an_option_that_changes_the_seats_changes_the_tables(club):
    host, *_ = guests = evening.crowd(club, 9)
    page = await evening.sign_up(club, guests, "cluedo")
    assert "5 and 4" in page.text
    assert not {"pace", "level"} & (await host.press("Options", page)).form.keys()
    refused = await evening.set_options(host, page, mode="flash", rules="original")
    assert "lash" in refused.text
    await evening.set_options(host, page, mode="flash")
    await host.press("Begin", page)
    [thread] = await evening.threads(club)
    table = await club.stored(thread)
    assert (len(table.seats), table.options["mode"], table.status) == (9, "flash", "playing")


async def test_the_next_game_waits_for_a_break_and_seats_the_winners_together(open_club):
    async with open_club(pause_scale=1) as club:
        guests = evening.crowd(club, 12)
        page = await evening.begin(club, guests)
        threads = await evening.threads(club)
        winners = [await evening.finish_morra(club, thread, guests) for thread in threads]
        assert "The next game begins" in page.text
        assert f"{winners[0].name}\u00a0+100" in club.messages(threads[0])[-1].text
        await club.wait(21)
        first, *_ = await evening.threads(club)
        assert set(winners) < set(await evening.seated(club, first, guests))
        assert f"<#{first.id}>" in (await winners[0].press("My table", page)).text


async def test_each_player_is_called_to_their_table_once(club):
    guests = evening.crowd(club, 4)
    await evening.begin(club, guests, "cluedo")
    await club.wait(15)
    assert club.notifications() == Counter(guest.id for guest in guests)


async def test_a_night_ends_below_two_people_with_the_podium_so_far(club):
    ana, ben = guests = club.guests(2)
    page = await evening.begin(club, guests)
    await ben.press("Leave", page)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    assert "Fewer than two" in page.text
    assert club.messages()[-1].mentions("wins") == [ana.id]
    assert len(club.channel.threads) == 1


async def test_the_host_may_stop_a_slow_table_and_nobody_else(club):
    host, *_ = guests = evening.crowd(club, 6)
    page = await evening.sign_up(club, guests, games=1)
    await evening.set_options(host, page, length="endless")
    await host.press("Begin", page)
    quick, slow = await evening.threads(club)
    await evening.finish_morra(club, quick, guests)
    # Its players keep coming back, so it is slow and not deserted.
    for _ in range(7):
        await club.wait(90)
        for guest in await evening.seated(club, slow, guests):
            await guest.slash("morra hand", where=slow)
    offer = club.messages()[-1]
    assert "Only the night’s host" in (await guests[1].press("Stop that game", offer)).text
    await host.press("Stop that game", offer)
    night = await evening.stored(club)
    standing = points.for_places((await club.stored(slow)).view().outcome.places)
    assert [score.points for score in night.tables[1].scores] == standing
    assert night.cause == "played"


async def test_a_night_whose_only_table_is_deserted_still_ends(club):
    await evening.begin(club, club.guests(2))
    for _ in range(8):
        await club.wait(4 * 60)
    assert (await evening.stored(club)).cause == "too_few"
    assert "Fewer than two" in club.messages()[-1].text
    assert not club.env.bot.services.store.open_by_channel


async def test_stopping_a_night_draws_the_tables_that_others_have_finished_beside(club):
    guests, moderator = evening.crowd(club, 6), club.guest(moderator=True)
    page = await evening.begin(club, guests)
    done, cut_short = await evening.threads(club)
    winner = await evening.finish_morra(club, done, guests)
    assert "Only the night’s host" in (await guests[1].press("Stop…", page)).text
    await moderator.press("Stop the night", (await moderator.press("Stop…", page)).screen)
    assert (await club.stored(cut_short)).cause == "stopped"
    ranking = points.ranking(await evening.stored(club))
    assert [rank.points for rank in ranking] == [100, 50, 50, 50, 25, 25]
    assert club.messages()[-1].mentions("wins") == [winner.id]


async def test_a_table_whose_thread_is_deleted_scores_as_it_stands_and_the_night_goes_on(club):
    page = await evening.begin(club, club.guests(2))
    [thread] = await evening.threads(club)
    club.env.backend.delete_channel(thread.id)
    await club.env.settle()
    assert "Game 2 of 3" in page.text


async def test_a_table_that_cannot_be_read_does_not_hold_up_the_night(club, errors):
    page = await evening.begin(club, club.guests(2))
    await execute(club, "UPDATE tables SET sheet = 'damaged'")
    await club.restart()
    assert "Game 2 of 3" in page.text
    errors.pop()


async def test_a_lively_game_gets_its_usual_length_and_a_warning_and_scores_as_it_stands(club):
    guests = evening.crowd(club, 8)
    page = await evening.sign_up(club, guests, "cluedo", games=1)
    await evening.set_options(guests[0], page, mode="classic")
    await guests[0].press("Begin", page)
    quick, slow = await evening.threads(club)
    club.env.backend.delete_channel(quick.id)
    players, table = await evening.seated(club, slow, guests), await club.stored(slow)
    [out] = [it for it in players if table.find(it.id) == table.view().awaited[0]]
    wrong = [next(it for it in kind if it not in table.state.envelope) for kind in KINDS]
    cards = dict(zip(("suspect", "weapon", "room"), wrong, strict=True))
    await out.press("Accuse", (await out.slash("cluedo accuse", where=slow, **cards)).screen)
    warned_after = []
    for minutes in range(2, 42, 2):
        await club.wait(120.1)
        for guest in players:
            await guest.slash("cluedo hand", where=slow)
        if warnings := [it for it in club.messages(slow) if "waiting for you" in it.text]:
            warned_after.append(minutes)
    assert (warned_after[0], sorted(warnings[0].pinged)) == (30, [it.id for it in players])
    night = await evening.stored(club)
    scores = {night.people[it.player].id: it.points for it in night.tables[1].scores}
    assert (scores.pop(out.id), *scores.values()) == (0, 67, 67, 67)


async def test_a_table_tells_its_result_before_its_points_and_offers_no_rematch(open_club):
    async with open_club(pause_scale=1) as club:
        ana, _ = guests = club.guests(2)
        await evening.begin(club, guests, "mouches")
        [thread] = await evening.threads(club)
        await finish(club, thread, guests)
        assert "Points" not in club.messages(thread)[-1].text
        await club.wait(15)
        result, scores = club.messages(thread)[-2:]
        assert ("Review" in result.labels, "Points" in scores.text) == (True, True)
        assert not [label for label in result.labels if "Rematch" in label]
        rematch = club.custom_id(await club.stored(thread), "t", "rematch")
        assert "game night" in (await ana.press_id(rematch, result)).text


async def test_the_podium_names_everyone_who_ties_for_its_last_step(club):
    guests = club.guests(4)
    await evening.begin(club, guests, games=1)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    assert "Tied for no. 2: Ben, Chloé and David." in club.messages()[-1].text


async def test_nobody_is_seated_at_more_tables_than_a_person_may_have(club, monkeypatch):
    *_, busy = guests = club.guests(3)
    page = await evening.sign_up(club, guests)
    await busy.slash("morra start", where=club.guild.create_text_channel("other"))
    monkeypatch.setattr(limits, "TABLES_A_PERSON", 1)
    await guests[0].press("Begin", page)
    assert await evening.sittings(club) == {guest.id: 1 for guest in guests}
    assert "could not seat you" in club.messages()[-1].text
    assert club.messages()[-1].pinged == [busy.id]
