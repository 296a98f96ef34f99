import pytest
from msgspec.structs import replace

from engine.table import timing
from engine.table.standings import FIRST_RATING, Standing
from tests.support.games import (
    GAMES,
    execute,
    finish,
    in_dm,
    morra,
    morra_round,
    near_its_end,
    one_round_game,
    standing,
)


@pytest.mark.parametrize("game", GAMES)
async def test_a_result_counts_once_whatever_follows_it(club, game):
    guests = club.guests(2)
    await near_its_end(club, game, guests)
    outcome = await finish(club, game, guests)
    table = await club.stored()
    await club.restart()
    for label in ("Review", "Rematch"):
        await guests[0].press(label)
    async with club.env.bot.services.store.editing(table.id) as edit:
        edit.table = replace(edit.table, reposts=1)

    winner, loser = sorted(guests, key=lambda guest: outcome.places[table.seat_of(guest.id)])
    assert outcome.winners == (table.seat_of(winner.id),)
    stats = (await winner.slash("games stats")).text
    assert "**1 win** in 1 game (100%)\n📈 Rating **1086** (+86) · no. 1 of 2" in stats
    stats = (await winner.slash("games stats", player=loser.member)).text
    assert "**0 wins** in 1 game (0%)\n📈 Rating **954** (−46) · no. 2 of 2" in stats
    board = (await loser.slash("games leaderboard")).screen
    assert board.line("🥇") == f"🥇 {winner.name} · **1086** · 1 game"
    assert board.line("🥈") == f"🥈 {loser.name} · **954** · you"


async def test_a_result_that_cannot_be_saved_takes_the_final_move_with_it(club, errors):
    ana, ben = club.guests(2)
    await one_round_game(club, [ana, ben])
    await morra_round({ana: 3})
    await execute(club, "ALTER TABLE standings RENAME TO elsewhere")
    assert "cannot save" in (await ben.slash("morra hide", fingers=1)).text
    assert errors.pop()
    assert (await club.stored()).status == "playing"

    await execute(club, "ALTER TABLE elsewhere RENAME TO standings")
    async with club.at_once():
        await morra_round({ben: 1})
        await morra_round({ben: 1})
    assert [(await standing(guest)).played for guest in (ana, ben)] == [1, 1]


async def test_a_game_with_a_computer_counts_in_stats_and_not_in_ratings(club):
    ana, ben = club.guests(2)
    await one_round_game(club, [ana, ben], computers=1)
    await morra_round({ana: 3, ben: 1})
    result = await standing(ana)
    assert (result.played, result.rated, result.rating) == (1, 0, FIRST_RATING)
    stats = (await ana.slash("games stats")).text
    assert "One of these games was not rated" in stats
    assert "Rating" not in stats
    assert "Ana" not in (await ana.slash("games leaderboard")).text


@pytest.mark.parametrize("comes_back", [False, True])
async def test_only_a_seat_still_away_at_the_end_loses_whatever_it_scored(club, comes_back):
    ana, ben = club.guests(2)
    await one_round_game(club, [ana, ben])
    await morra_round({ana: 3})
    await ana.slash("morra leave")
    if comes_back:
        await ana.slash("morra join")
    await morra_round({ben: 1})
    assert (await club.stored()).view().outcome.winners == (0,)
    hers, his = await standing(ana), await standing(ben)
    assert (hers.played, hers.won, his.won) == (1, comes_back, not comes_back)
    assert (hers.rating > his.rating) == comes_back


@pytest.mark.parametrize("cause", ["stopped", "idle"])
async def test_a_game_cut_short_counts_for_nothing(club, cause):
    ana, ben = club.guest(moderator=True), club.guest()
    await club.begin("morra", [ana, ben], length="endless")
    await morra_round({ana: 3, ben: 1})
    if cause == "stopped":
        await ana.press("Stop the game", (await ana.slash("morra stop")).screen)
    else:
        await club.wait(3600)
        await club.wait(timing.PAUSED_TABLE + 1)
    assert (await club.stored()).cause == cause
    assert await standing(ana) == await standing(ben) == Standing()


async def test_equal_places_share_a_rank_and_streaks_are_told(club):
    ana, ben, chloe = club.guests(3)
    for _ in range(2):
        await morra(club, ana, ben, chloe)
    assert (await ana.slash("games leaderboard")).text.count("🥈") == 2
    assert "2 wins in a row · best: 2" in (await ana.slash("games stats")).text
    await morra(club, ben, ana)
    stats = (await ana.slash("games stats")).text
    assert "**2 wins** in 3 games (67%)" in stats
    assert "Best run: 2 wins in a row" in stats


async def test_each_server_has_its_own_records_and_a_dm_adds_them_up(club):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    annex = club.env.create_guild("The *Annex*")
    club.channel = annex.create_text_channel("games")
    for guest in (ana, ben):
        guest.member = annex.add_member(guest.member.user)
    assert "Ana" not in (await ana.slash("games leaderboard")).text
    await morra(club, ben, ana)
    assert "**0 wins** in 1 game" in (await ana.slash("games stats")).text
    stats = (await in_dm(ana, "games stats")).screen
    assert "**1 win** in 2 games" in stats.text
    assert "no. 1 of 2" in stats.line("The Club")
    assert "no. 2 of 2" in stats.line(r"The \*Annex\*")


async def test_stats_say_what_they_cover_and_tell_only_their_owner_where_the_rest_is(club):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    assert "your other games" not in (await ana.slash("games stats")).text
    await execute(club, "UPDATE standings SET guild_id = 0, rated = 0")
    own = (await ana.slash("games stats")).text
    assert f"Games played in {club.guild.name}" in own
    assert own.count("No finished game in this server yet") == 3
    assert "To see your other games too" in own
    assert "your other games" not in (await ben.slash("games stats", player=ana.member)).text
    assert "**1 win** in 1 game" in (await in_dm(ana, "games stats")).text
