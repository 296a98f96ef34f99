import asyncio
import threading

import pytest

from cogs.table.interactions.reply import DEFER_AFTER
from service import threads


async def stopped(club, game, guests, **options):
    await club.begin(game, guests, **options)
    moderator = club.guest(moderator=True)
    await moderator.press("Stop the game", (await moderator.slash(f"{game} stop")).screen)


@pytest.mark.parametrize(
    ("game", "options"), [("cluedo", {"mode": "quick"}), ("mouches", {"calls": "race"})]
)
async def test_a_rematch_has_the_same_options_and_invites_without_seating(club, game, options):
    ana, ben, chloe = club.guests(3)
    await stopped(club, game, [ana, ben, chloe], computers=1, level="expert", **options)
    earlier = await club.stored()
    await ben.press("Rematch")
    table = await club.stored()
    assert (table.status, table.options, table.level) == ("lobby", earlier.options, "expert")
    assert [seat.person.id for seat in table.seats if seat.person] == [ben.id]
    assert len(table.seats) == 2
    assert club.notifications() == {ana.id: 1, chloe.id: 1}
    await ana.press("Join")
    assert "Another game, Chloé?" in club.table.text


async def test_two_people_who_press_rematch_at_once_sit_at_one_table(club):
    ana, ben = club.guests(2)
    await stopped(club, "morra", [ana, ben])
    last = club.table
    async with club.at_once():
        await ana.press("Rematch", last)
        await ben.press("Rematch", last)
    assert {seat.person.id for seat in (await club.stored()).seats} == {ana.id, ben.id}


async def test_a_rematch_does_not_seat_anyone_at_another_game(club):
    ana, ben = club.guests(2)
    await stopped(club, "morra", [ana, ben])
    last = club.table
    await ben.slash("cluedo start")
    assert "already has a table" in (await ana.press("Rematch", last)).text


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_a_review_is_only_given_once_the_game_is_over(club, game):
    ana, ben = club.guests(2)
    assert "no finished game" in (await ana.slash(f"{game} review")).text
    await stopped(club, game, [ana, ben])
    by_button = (await ana.press("Review")).screen
    assert by_button.ephemeral
    assert (await ana.slash(f"{game} review")).text == by_button.text
    await ana.slash("morra start")
    assert (await ana.slash(f"{game} review")).text == by_button.text
    await ana.slash("morra leave")
    await club.begin(game, [ana, ben])
    assert "no finished game" in (await ana.slash(f"{game} review")).text
    forged = club.custom_id(await club.stored(), "t", "review")
    assert "no finished game" in (await ana.press_id(forged)).text


async def test_a_long_review_holds_up_no_other_table(club):
    ana, ben = club.guests(2)
    await stopped(club, "cluedo", [ana, ben])
    other = club.guild.create_text_channel("other")
    await club.begin("mouches", [ana, ben], where=other)
    still_reviewing = threading.Event()
    busy = asyncio.ensure_future(threads.background(still_reviewing.wait, 30))
    async with club.at_once():
        review = await ana.press("Review")
        await ben.slash("mouches bet", where=other, flies=2)
        await club.until(lambda: club.table_in(other).mentions("Waiting for") == [ana.id])
        await club.until(lambda: "Your bet" in ben.dms[-1].text)
        await club.pass_time_without_settling(DEFER_AFTER, 0)
        await club.until(lambda: review.result.acknowledged)
        assert not review.messages
        still_reviewing.set()
    assert await busy
    assert review.messages


async def test_a_review_is_worked_out_once_for_all_who_read_it_alike(club, monkeypatch):
    ana, ben, *watchers = club.guests(4)
    await stopped(club, "mouches", [ana, ben])
    reviewed, real = [], threads.background
    monkeypatch.setattr(threads, "background", lambda *work: reviewed.append(work) or real(*work))
    async with club.at_once():
        answers = [await watcher.press("Review") for watcher in watchers * 2]
    assert answers[-1].text == (await watchers[0].press("Review")).text != ""
    assert len(reviewed) == 1
    assert (await club.guest(french=True).press("Review")).text != answers[-1].text
