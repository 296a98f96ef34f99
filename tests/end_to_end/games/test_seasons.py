from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from cogs.games.boards import Boards
from engine.cluedo.actions import Accuse
from engine.cluedo.standard import KINDS
from engine.table.standings import FIRST_RATING
from engine.table.timing import DAY
from service.standings import Months
from tests.support.cluedo import player as cluedo
from tests.support.games import exported, morra, morra_round, one_round_game, standing

NEXT_MONTH = 31 * DAY


async def board(guest, *labels):
    screen = (await guest.slash("games leaderboard")).screen
    for label in labels:
        await guest.press(label, screen)
    return screen


def test_a_month_turns_at_midnight_in_its_servers_zone():
    instant = datetime(2026, 12, 31, 23, 30, tzinfo=UTC).timestamp()
    calendar = Months(lambda: instant, {1: UTC, 2: ZoneInfo("Europe/Paris")}.get)
    assert (calendar.now(1), calendar.now(2)) == ("2026-12", "2027-01")


async def test_each_month_starts_afresh_and_its_champion_is_kept(club):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    assert "no champion yet" in (await board(ana, "Champions")).text
    assert "Champion" not in (await ana.slash("games stats")).text
    await club.restart(down_for=NEXT_MONTH)
    assert "Nobody yet" in (await board(ana, "This month")).text
    await morra(club, ben, ana)

    season = await board(ana, "This month")
    assert season.line("🥇") == "🥇 Ben · **1086** · 1 game"
    assert (await board(ana)).line("Ben").endswith("2 games")
    champions = await board(ben, "Champions")
    assert champions.line("Morra") == "Morra: Ana (1086)"
    await ben.pick(champions.menus[0]["options"][0]["value"], on=champions)
    assert champions.line("🥇") == "🥇 Ana · **1086** · 1 game"
    stats = (await ana.slash("games stats")).text
    assert "This month **954** · no. 2 of 2\n👑 Champion of" in stats
    assert "Champion" not in (await ben.slash("games stats")).text


async def test_nobody_inherits_the_title_of_a_champion_who_is_forgotten(club):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    table, dossier = await club.stored(), await exported(ana)
    [season] = dossier["seasons"]
    assert (season["game"], season["rating"]) == ("morra", 1086)
    assert dossier["rating_changes"] == [{"table": table.id, "rating": 1086, "change": 86}]
    await club.restart(down_for=NEXT_MONTH)
    await ana.press("Forget me", (await ana.slash("games forget")).screen)
    assert (await board(ben, "Champions")).line("Morra") == "Morra: A former player (1086)"
    assert "Champion" not in (await ben.slash("games stats")).text
    assert [it.person_id for it in (await club.stored()).rating_changes] == [ben.id]

    bot = club.env.bot
    boards = Boards(bot.services.standings, bot.contexts.presenters)
    podium = await boards.podium_of(club.guild.id, season["month"], "fr")
    assert podium.blocks[-1] == "🥈 Ben · **954** · 1 partie"
    assert await boards.podium_of(club.guild.id, "2025-12", "fr") is None


async def test_the_last_table_keeps_each_ratings_change_and_shows_none_if_unrated(club):
    ana, ben = club.guests(2)
    await morra(club, ben, ana)
    first = await club.stored()
    assert club.table.line("Ratings") == "-# 📈 Ratings: Ben 1086 (+86), Ana 954 (−46)"
    await morra(club, ana, ben)
    assert (await club.env.bot.services.store.read(first.id)).rating_changes == first.rating_changes
    await one_round_game(club, [ana, ben], computers=1)
    await morra_round({ana: 3, ben: 1})
    assert "wins" in club.table.text
    assert "Ratings" not in club.table.text


async def test_a_game_with_no_winner_changes_no_rating(club):
    guests = club.guests(2)
    await cluedo.begun(club, guests=guests, mode="quick")
    envelope = (await club.stored()).state.envelope
    wrong = Accuse(*(next(card for card in kind if card not in envelope) for kind in KINDS))
    for _ in guests:
        await cluedo.make(await cluedo.awaited(guests), wrong, "slash")
    assert "Nobody wins" in club.table.text
    for guest in guests:
        result = await standing(guest, "cluedo")
        assert (result.played, result.rated, result.rating) == (1, 0, FIRST_RATING)
    assert "Nobody yet" in (await board(guests[0], "This month")).text


@pytest.mark.parametrize("refused", [None, "attach_files", "send_messages"])
async def test_a_leaderboard_is_posted_as_a_picture_with_its_names_in_text(club, refused):
    ana, ben = club.guest("@everyone"), club.guest()
    await morra(club, ana, ben)
    overwrite = discord.PermissionOverwrite(**{refused: False} if refused else {})
    club.channel = club.guild.create_text_channel(
        "chat", overwrites={club.guild.default_role: overwrite}
    )
    answer = await ben.press("Post", await board(ben))
    if refused == "send_messages":
        assert "cannot write" in answer.text
        assert not club.messages()
        return
    [posted] = club.messages()
    assert posted.line("🥈") == "🥈 Ben · **954** · 1 game"
    assert "@everyone" not in posted.text
    assert len(posted.pictures) == (refused is None)


async def test_a_moderator_removes_a_pest_from_every_board_and_the_title_passes_on(club):
    pest, ben, moderator = *club.guests(2), club.guest(moderator=True)
    await morra(club, pest, ben)
    await club.restart(down_for=NEXT_MONTH)
    await morra(club, pest, ben)
    own, screen = await board(ben, "Everyone"), await board(moderator, "Everyone")
    assert not own.menus
    await moderator.pick(str(pest.id), on=screen)
    remove = screen.custom_id("Remove")
    assert "Manage Messages" in (await ben.press_id(remove, own)).text
    assert (await standing(pest)).played == 2
    await moderator.press("Remove", screen)
    assert "no longer" in (await moderator.press_id(remove, screen)).text
    for labels in ([], ["This month"], ["Champions"]):
        text = (await board(ben, *labels)).text
        assert "Ben" in text
        assert pest.name not in text
    assert (await board(ben, "Champions")).line("Morra") == "Morra: Ben (954)"


@pytest.mark.parametrize("whose_zone", ["the server's", "the bot's"])
async def test_a_zone_further_west_does_not_reopen_a_month_that_has_its_champion(
    club, monkeypatch, whose_zone
):
    ana, ben = club.guest(moderator=True), club.guest()
    await morra(club, ana, ben)
    with club.env.as_the_bot():
        now = datetime.fromtimestamp(club.env.bot.services.clock.unix_time(), UTC)
    turn = (now.replace(day=1) + timedelta(days=32)).replace(day=1, hour=1)
    await club.restart(down_for=(turn - now).total_seconds())
    if whose_zone == "the bot's":
        monkeypatch.setenv("TIME_ZONE", "America/Los_Angeles")
        await club.restart()
    else:
        await ana.slash("games setup", time_zone="America/Los_Angeles")
    await club.restart()
    for _ in range(2):
        await morra(club, ben, ana)
    assert (await board(ben, "Champions")).line("Morra") == "Morra: Ana (1086)"
    assert (await board(ben, "This month")).line("Ben").startswith("🥇")
