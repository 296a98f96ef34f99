"""A DM is sent once, and the live hand is wherever its person last pressed."""

import pytest

from tests.support import evening, solo
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

GAMES = pytest.mark.parametrize(("game", "player"), [("cluedo", cluedo), ("mouches", mouches)])


async def play(club, player, guests, way, steps):
    for _ in range(steps):
        if (table := await club.stored()).status == "over":
            return
        await player.step(next(g for g in guests if table.wait_of(table.seat_of(g.id))), way)


@GAMES
async def test_the_bot_never_edits_or_deletes_a_dm_unasked(club, game, player):
    guests = club.guests(3)
    await club.begin(game, guests)
    await play(club, player, guests, "table", 24)
    channels = {str(guest.member.user.dm_channel.id) for guest in guests}
    requests = [r for r in club.paced_requests() if channels & {*r.path.split("/")}]
    assert {request.method for request in requests} == {"POST"}
    for dm in (dm for guest in guests for dm in guest.dms):
        assert ("My hand" in dm.labels, dm.ordinary) == (True, True)
        assert dm.text.startswith(("Cluedo, turn ", "Comme des mouches, round "))
    assert len(requests) > len(guests)


@GAMES
async def test_a_whole_game_is_played_from_one_dm_that_keeps_itself_current(club, game, player):
    guests = club.guests(2)
    await club.begin(game, guests, **{"rounds": "6"} if game == "mouches" else {"mode": "quick"})
    for guest in guests:
        await guest.hand(guest.dms[-1])
    await play(club, player, guests, "dm", 400)
    for guest in guests:
        [dm] = guest.dms
        assert "Review" in dm.labels
    assert not club.notifications()


async def test_each_secret_of_cluedo_comes_by_dm_and_a_card_is_shown_in_one_tap(club):
    first, second = await cluedo.begun(club, 2)
    for guest in (first, second):
        [deal] = guest.dms
        assert ("Your cards:" in deal.text, len(deal.pictures)) == (True, 1)
    await cluedo.ask(first, second, matching=2)
    one, _, *rest = second.dms[-1].labels
    assert rest == ["Notebook", "My hand"]
    await second.press(one, second.dms[-1])
    told = first.dms[-1].message.content.splitlines()[0]
    assert told.startswith(f"Cluedo, turn 1: {second.name} showed you ")
    assert one in told
    assert [len(guest.dms) for guest in (first, second)] == [2, 2]


async def test_a_secret_keeps_its_own_turn_when_the_game_has_moved_on(club):
    first, second = await cluedo.begun(club, 2)
    await first.slash("games settings", end_after_show="on")
    await second.slash("games settings", show_for_me="on")
    await cluedo.ask(first, second, "slash")
    assert (await club.stored()).view().turn == 2
    assert first.dms[-1].text.startswith(f"Cluedo, turn 1: {second.name} showed you ")
    assert second.dms[-1].text.startswith("Cluedo, turn 1: You showed ")


async def test_each_bet_comes_by_dm(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben])
    for flies in (1, 2):
        await ana.press(str(flies), await ana.hand())
    assert [dm.text.splitlines()[0] for dm in ana.dms[1:]] == [
        "Comme des mouches, round 1: **Your bet: 1 fly**",
        "Comme des mouches, round 1: **Your bet: 2 flies**",
    ]


async def test_the_live_hand_follows_where_its_person_last_pressed(club, pair):
    ana, ben = pair
    in_channel = await ana.hand()
    in_dm = await ana.hand(ana.dms[-1])
    assert in_channel.id not in club.env.backend.messages[club.channel.id]
    await ana.press("3")
    assert ("hiding 3" in in_dm.text, ana.dms) == (True, [in_dm])
    in_channel, left = await ana.hand(), in_dm.text
    await ben.press("1")
    await ana.press("2")
    assert ("hiding 2" in in_channel.text, in_dm.text) == (True, left)
    assert "hiding 2" in ana.dms[-1].text


async def test_after_a_restart_a_dm_player_hears_in_silence_and_revives_the_hand(club, pair):
    ana, ben = pair
    [dm] = ana.dms
    await ana.press("3", dm)
    await club.restart()
    await ben.press("1")
    assert "round 2: It is your move." in ana.dms[-1].text
    assert not club.notifications()
    await ana.press("Menu", dm)
    await ana.hand(dm)
    await ben.press("1")
    await ana.press("2", dm)
    assert "round 3" in dm.text


@pytest.mark.parametrize("way", ["command", "button", "computers", "rematch", "night"])
async def test_every_way_of_beginning_a_game_deals_to_the_dms(club, way):
    guests = ana, ben = [club.guest(moderator=True), club.guest()]
    if way == "night":
        await evening.begin(club, guests, "cluedo", games=1)
    elif way == "computers":
        await ana.slash("cluedo start")
        await ana.press("Play against 2 computers")
        guests = [ana]
    elif way == "button":
        await ana.slash("cluedo start")
    else:
        await club.begin("cluedo", guests)
    if way == "rematch":
        await ana.press("Stop the game", (await ana.slash("cluedo stop")).screen)
        await ana.press("Rematch")
    if way in ("button", "rematch"):
        await ben.press("Join")
        await ana.press("Begin")
    for guest in guests:
        deals = [dm for dm in guest.dms if "Your cards:" in dm.text and dm.pictures]
        assert len(deals) == 1 + (way == "rematch")


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (503, 0)])
async def test_a_game_alone_is_brought_up_to_date_when_the_answer_to_a_press_fails(
    club, status, code
):
    ana = club.guest()
    game = await solo.start(ana, "mouches")
    await ana.press("Menu", game)
    await ana.hand(game)
    for path in ("/interactions/*", "/webhooks/*"):
        club.env.inject_error("*", path, status=status, code=code, times=None)
    await ana.press("2", game)
    club.answers.pop()
    assert "Your bet: 2" in game.text
