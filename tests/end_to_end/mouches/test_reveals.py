"""Everyone sees the reveal where they are playing."""

from engine.mouches.actions import Bet, Call
from engine.mouches.cards import Card
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import betting, playing, position


def pictures(screen):
    return [name for name, *_ in screen.pictures]


async def test_a_live_hand_shows_the_reveal_in_the_channel_and_in_a_dm(open_club):
    async with open_club(pause_scale=1) as club:
        guests = ana, ben, _ = await seated(club, position(Card.JAM))
        for guest in guests:
            await make(guest, Bet(1), "slash")
        for guest in guests[:2]:
            await make(guest, Call(3), "slash")
        hands = [await ana.hand(), await ben.hand(ben.dms[-1])]
        await make(guests[2], Call(3), "slash")
        assert [pictures(hand) for hand in hands] == [["count-1.png"]] * 2


async def test_the_dm_that_asks_for_the_next_bet_brings_the_reveal(club):
    guests = await seated(club, betting(position(Card.JAM), 1, 1, 1), pace="relaxed")
    for guest in guests:
        await make(guest, Call(3), "slash")
    asked = guests[0].dms[-1]
    assert "Total: 3" in asked.text
    assert pictures(asked) == ["count-1.png"]
    assert "0" in asked.labels


async def test_the_hand_that_asks_for_a_bet_has_the_last_reveal_one_tap_away(club):
    ana, *_ = await seated(club, playing(position(Card.JAM), (1, 1, 1), (1, 2, 3)))
    reveal = (await ana.press("Previous round", await ana.hand())).screen
    assert [name for name, *_ in reveal.pictures] == ["count-1.png"]
