"""SimCord refuses a message that passes one of Discord's limits."""

from cogs.games import boards, leaderboard, mine, stats
from cogs.ui.text import escaped
from tests.support.games import execute, in_dm

# Each character is written as three.
WIDEST = "@" * 32
CROWD = 40


async def rate(club, person_id, guild_id, game, name, rating):
    await execute(
        club, "INSERT OR IGNORE INTO people (id, client_language) VALUES (?, 'en')", person_id
    )
    await execute(
        club,
        "INSERT INTO standings VALUES (?, ?, ?, ?, 99999, 55555, 111, 222, 77777, 25, 1, ?, -123)",
        *(person_id, guild_id, game, name, rating),
    )


def assert_sound(screen):
    assert len(screen.text) <= 4000
    assert len(set(screen.labels)) == len(screen.labels)
    assert "@@" not in screen.text


async def test_every_screen_fits_at_its_largest_in_both_languages(club):
    club.guild = club.env.create_guild(WIDEST * 3)
    ana, ben = club.guest(WIDEST, moderator=True), club.guest(WIDEST)
    ana.close_dms()
    for _ in range(mine.TABLES_A_PAGE + 1):
        club.channel = club.guild.create_text_channel(WIDEST * 3)
        await club.begin("morra", [ana, ben])
        await ana.slash("morra hide", fingers=1)
    others = [club.env.create_guild(WIDEST * 3).id for _ in range(stats.RATINGS_A_GAME)]
    for game in club.env.bot.contexts.presenters:
        for guild_id in (club.guild.id, *others):
            await rate(club, ana.id, guild_id, game, WIDEST, 1000)
        for rival in range(leaderboard.PLAYERS_A_PAGE):
            await rate(club, rival, club.guild.id, game, WIDEST, 2000 + rival)

    for locale in ("en-US", "fr"):
        club.backstage.locales[ana.id] = locale
        await look_at_every_screen(ana)


async def look_at_every_screen(ana):
    lists = ("mine", "tables", "replay", "stats", "leaderboard")
    for command in ("help", *lists, "settings", "language", "forget"):
        screen = (await ana.slash(f"games {command}")).screen
        assert screen.labels, screen.text
        assert_sound(screen)
    assert_sound((await in_dm(ana, "games stats")).screen)
    screen = (await ana.slash("games leaderboard")).screen
    await ana.press(screen.labels[3], screen)
    assert screen.text.count(f" {escaped(WIDEST)} · ") == leaderboard.PLAYERS_A_PAGE + 1
    assert_sound(screen)


async def test_a_long_board_is_paged_and_always_shows_the_reader(club):
    ana = club.guest()
    for rank in range(1, CROWD):
        await rate(club, rank, club.guild.id, "cluedo", f"Rival {rank}", 2000 - rank)
    await rate(club, ana.id, club.guild.id, "cluedo", "Ana", 900)
    screen = (await ana.slash("games leaderboard")).screen
    assert screen.text.count("Rival") == boards.PLAYERS_AT_A_GLANCE
    await ana.press("Everyone", screen)
    seen = []
    while True:
        assert screen.line("· you").startswith(f"{CROWD}\\. Ana")
        seen += [line.split()[2] for line in screen.text.splitlines() if "Rival" in line]
        if "Next" not in screen.labels:
            break
        await ana.press("Next", screen)
    assert seen == [str(rank) for rank in range(1, CROWD)]
