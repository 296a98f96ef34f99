"""A restart at any instant of the opening of a game seats nobody twice."""

import asyncio

import pytest

from tests.support import evening


async def assert_opened_once(club, guests):
    assert await evening.sittings(club) == {guest.id: 1 for guest in guests}
    assert len(club.channel.threads) == 2
    for thread in club.channel.threads:
        call, table = club.messages(thread)
        assert "your table is ready" in call.text
        assert "My hand" in table.labels


@pytest.mark.parametrize("requests", range(10))
async def test_a_crash_after_any_request_of_the_opening(club, requests):
    guests = evening.crowd(club, 5)
    page = await evening.sign_up(club, guests)
    sent = club.env.http_requests
    last = len(sent) + requests
    async with club.at_once(settle=False):
        await guests[0].press("Begin", page)
    # A dead bot answers nothing.
    club.answers.pop()
    for _ in range(100_000):
        if len(sent) >= last:
            break
        await asyncio.sleep(0)
    await club.restart()
    if "Begin" in page.labels:
        await guests[0].press("Begin", page)
    await assert_opened_once(club, guests)


async def test_a_thread_whose_opening_was_never_answered_is_found_again(club):
    guests = evening.crowd(club, 5)
    club.backstage.lost_answers.append(("POST", "/channels/*/threads"))
    await evening.begin(club, guests)
    assert (len(club.channel.threads), await evening.sittings(club)) == (1, {})
    await club.restart(down_for=600)
    await assert_opened_once(club, guests)


async def test_the_threads_of_an_earlier_night_are_not_taken_for_this_one_s(club):
    guests = club.guests(2)
    for _ in range(2):
        await evening.begin(club, guests, games=1)
        await evening.finish_morra(club, *await evening.threads(club), guests)
    assert len(club.channel.threads) == 2
