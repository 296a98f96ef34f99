from collections import Counter

from engine.chance import Chance


def test_draws_are_the_same_in_every_process_and_version():
    """Stored games depend on these: a change here is a change of format."""
    dice = Chance(b"seed").fork("dice", 7)
    assert [dice.below(6) for _ in range(8)] == [2, 2, 4, 5, 4, 4, 4, 2]
    assert Chance(b"seed").fork("deal").shuffled("abcdef") == list("bcfdae")


def test_another_seed_or_purpose_gives_other_draws():
    streams = (Chance(b"a").fork("x"), Chance(b"b").fork("x"), Chance(b"a").fork("x", 1))
    assert len({stream.below(2**64) for stream in streams}) == 3


def test_every_order_is_about_as_likely():
    chance = Chance(b"fair")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
