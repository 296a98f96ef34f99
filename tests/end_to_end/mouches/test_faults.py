"""What has gone wrong in other game bots."""

import re

import pytest

from engine.mouches.actions import Bet, Call, Claim
from engine.mouches.cards import Card
from engine.mouches.rounds import Fist, Player
from engine.mouches.state import Phase
from tests.support import backstage
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, position, with_mireille


def in_public(club):
    """The channel, down to ids and bytes, but for the moment at which the test ran."""
    shown = [
        (m.text, m.buttons, m.menus, m.pictures, len(m.pinged), m.message.edited_timestamp is None)
        for m in club.messages()
    ]
    return re.sub(r"<t:\d+:R>|<@\d+>", "", repr(shown))


async def test_a_double_click_has_one_effect_and_closes_no_phase_early(club):
    ana, ben = await seated(club, position(Card.JAM, players=(FRESH,) * 2, race=True))
    hand = (await ana.press("Bet")).screen
    async with club.at_once():
        await ana.press("2", hand)
        await ana.press("2", hand)
    assert club.table.mentions("Waiting for") == [ben.id]
    assert len(ana.dms) == 1
    await make(ana, Bet(3), "slash")
    assert (await club.stored()).state.phase is Phase.BET

    await make(ben, Bet(0))
    async with club.at_once():
        await ana.press("3")
        second = await ana.press("4")
    assert "already called 3" in second.text
    assert club.table.mentions("Waiting for") == [ben.id]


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


async def test_a_bet_can_be_seen_again_until_the_count_even_with_closed_dms(club):
    ana, ben = await seated(club, position(Card.JAM, players=(FRESH,) * 2))
    ana.close_dms()
    assert "Your bet: 3" in (await make(ana, Bet(3))).text
    await club.restart()
    assert "Your bet: 3" in (await ana.hand()).text
    await make(ben, Bet(1))
    assert "Your bet: 1" in ben.dms[-1].text
    assert "Your bet: 3" in (await ana.slash("mouches hand")).text


@pytest.mark.parametrize(
    "names", [("@everyone", "**__x", "[a](https://b.c)"), ("{ $n }", "😀" * 32, "שלום עולם")]
)
async def test_names_stay_text(club, names):
    guests = [club.guest(name) for name in names]
    backstage.deny_the_bot(club.env, club.channel, "attach_files")
    await seated(club, betting(position(Card.SPIDER), 1, 1, 1), guests=guests)
    for guest in guests:
        await make(guest, Claim(2), "slash")
        await make(guest, Call(3))
    giving = club.table.text
    await guests[0].press(club.table.labels[0])
    for text in (giving, club.messages()[-2].text, club.table.text, (await guests[1].hand()).text):
        assert not re.search(r"@everyone|\*\*__x|(?<!\\)\[a|https://", text)
        assert all(line.replace("\\*", "").count("**") % 2 == 0 for line in text.splitlines())
        assert text.count("\u2068") == text.count("\u2069") == text.count("שלום")
        assert ("{ $n }" in text) == ("{ $n }" in names)
    assert not any(message.message.mention_everyone for message in club.messages())


async def test_each_dm_names_its_table_and_acts_on_that_one_alone(club):
    guests = ana, _ = club.guests(2)
    channels = [club.channel, club.guild.create_text_channel("attic")]
    for channel in channels:
        await club.begin("mouches", guests, where=channel)
        await make(ana, Bet(1), where=channel)
    first, second = ana.dms
    assert "games" in first.text.splitlines()[0]
    assert "attic" in second.text.splitlines()[0]
    await ana.press("4", first)
    assert [(await club.stored(channel)).state.fists[0] for channel in channels] == [
        Fist(4),
        Fist(1),
    ]
