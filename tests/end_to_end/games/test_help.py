import pytest

from cogs.games.frame import personal
from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from tests.support.games import in_dm


async def test_help_leads_to_every_game_and_every_command_in_two_taps(club):
    ana = club.guest()
    ids = {command.name: command.id for command in await club.env.bot.tree.fetch_commands()}
    await club.restart()
    screen = (await ana.slash("games help")).screen
    assert screen.ephemeral
    for game in club.env.bot.contexts.presenters:
        assert f"</{game} start:{ids[game]}>" in screen.text
    await ana.press("All commands", screen)
    for command in club.env.bot.tree.get_command("games").commands:
        assert (f"</games {command.name}:{ids['games']}>" in screen.text) == (
            command.name != "help"
        )


async def test_without_their_ids_commands_are_named_as_the_readers_discord_lists_them(club):
    club.env.inject_error("GET", "/applications/*/commands", status=503)
    await club.restart()
    french, learner = club.guest(french=True), club.guest()
    assert "`/cluedo jouer`" in (await french.slash("games help")).text
    await learner.slash("games settings", language="fr")
    assert "De 2 à 10 joueurs · `/cluedo start`" in (await learner.slash("games help")).text


async def test_help_leads_to_the_rules_and_to_a_lobby_across_restarts(club):
    ana = club.guest()
    club.restarting = True
    screen = (await ana.slash("games help")).screen
    await ana.press("Morra rules", screen)
    assert screen.labels == ["Play Morra", "Back"]
    await ana.press("Back", screen)
    await ana.press("Play Cluedo", screen)
    table = await club.stored()
    assert (table.game.id, table.status, table.find(ana.id)) == ("cluedo", "lobby", 0)


async def test_a_dm_offers_nothing_that_needs_a_server(club):
    ana = club.guest()
    labels = (await in_dm(ana, "games help")).screen.labels
    assert not [label for label in labels if label.startswith("Leaderboard")]
    for command in ("leaderboard", "language"):
        assert "only works in a server" in (await in_dm(ana, f"games {command}")).text
    assert (
        "only works in a server"
        in (await in_dm(ana, "games stats", player=club.guest().member)).text
    )


@pytest.mark.parametrize("where", ["private", "table"])
async def test_a_control_that_no_screen_of_ours_holds_changes_nothing(club, where):
    ana = club.guest(moderator=True)
    await ana.slash("morra start")
    screen = (await ana.slash("games settings")).screen
    choices = "", "nope", "help=1", "set=dms", "set=id=on", "set=dms=maybe", "mine=x", "play=chess"
    forged = (*choices, "board=chess", "server=de") if where == "private" else ("forget-now",)
    before = await club.stored()
    for choice in forged:
        pressed = custom_id.write(Address(), personal(choice))
        answer = await ana.press_id(pressed, screen if where == "private" else club.table)
        assert "I do not know that button" in answer.text, choice
    assert await club.stored() == before
