"""Nothing that others can see or time depends on a closed fist."""

import re

from engine.mouches.actions import Bet, Call
from engine.mouches.cards import Card
from engine.mouches.rounds import Player
from engine.mouches.state import Phase
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, position, with_mireille


def in_public(club):
    """The channel, down to ids and bytes, but for the moment at which the test ran."""
    shown = [
        (m.text, m.buttons, m.menus, m.pictures, len(m.pinged), m.message.edited_timestamp is None)
        for m in club.messages()
    ]
    return re.sub(r"<t:\d+:R>|<@\d+>", "", repr(shown))


async def test_games_that_differ_only_in_their_fists_look_the_same_to_the_others(
    open_club, tmp_path
):
    async def seen(name, *bets):
        state = position(Card.JAM, players=(with_mireille(), FRESH, Player(5, charges=2)))
        async with open_club(path=tmp_path / name) as club:
            ana, ben, chloe = await seated(club, state)
            moves = [
                (ben, Bet(1)),
                (chloe, Bet(1)),
                (ana, Call(3)),
                (ben, Call(4)),
                (chloe, Call(5)),
            ]
            for bet in bets:
                await make(ana, bet)
            trace = [in_public(club)]
            for guest, action in moves:
                await make(guest, action)
                refusal = await ben.slash("mouches whistle")
                trace += [in_public(club), refusal.text, (await ben.hand()).labels]
            return trace, [re.sub(r"<[^>]*>", "", dm.text) for dm in ben.dms]

    assert await seen("a", Bet(0)) == await seen("b", Bet(1), Bet(5, mireille=True))


async def test_changing_a_bet_does_not_touch_the_channel(club):
    ana, *_ = await seated(club, position(Card.JAM))
    hand = (await make(ana, Bet(1))).screen
    before, edited = len(club.paced_requests()), club.table.message.edited_timestamp
    await club.wait(1)
    await ana.press("4", hand)
    assert all(str(club.channel.id) not in r.path for r in club.paced_requests()[before:])
    assert club.table.message.edited_timestamp == edited


async def test_the_spray_is_offered_and_computers_take_as_long_whatever_is_in_the_fists(
    open_club, tmp_path
):
    async def timeline(name, *bets):
        state = position(Card.JAM, players=(FRESH, with_mireille(), Player(5, charges=2)))
        async with open_club(pause_scale=1, path=tmp_path / name) as club:
            ana = club.guest()
            await seated(club, betting(state, *bets), guests=[ana], computers=2)
            await make(ana, Call(3))
            ticks = []
            while (view := (await club.stored()).view()).phase in (Phase.CALL, Phase.SPRAY):
                ticks.append((view.phase, view.awaited))
                await club.wait(0.25)
            return ticks

    empty = await timeline("a", 0, 0, 0)
    assert empty.count((Phase.SPRAY, (2,))) > 1
    assert await timeline("b", 5, Bet(5, mireille=True), 5) == empty
