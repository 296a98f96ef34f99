import pytest

from hosting import logins

DAY = 24 * 60 * 60


def test_ordinary_restarts_do_not_wait():
    assert logins.delay(total=1000, remaining=901, reset_after=DAY, shards=1) == 0


@pytest.mark.parametrize("shards", [1, 16])
def test_a_bot_that_crashes_all_day_never_uses_up_its_logins(shards):
    now, remaining = 0, 1000
    while True:
        now += 1 + logins.delay(
            total=1000, remaining=remaining, reset_after=DAY - now, shards=shards
        )
        if now >= DAY:
            break
        remaining -= shards
    assert 100 <= remaining < 200


def test_with_no_login_to_spare_it_waits_for_the_next_day():
    assert logins.delay(total=1000, remaining=3, reset_after=600, shards=1) == 600
