import pytest


async def test_only_a_table_that_seats_another_language_offers_it(club):
    ana, ben, zoe = *club.guests(2), club.guest(french=True)
    await ana.slash("cluedo start")
    await ben.press("Join")
    assert "Français" not in club.table.labels
    await zoe.press("Join")
    copy = (await zoe.press("Français")).screen
    assert copy.ephemeral
    assert "Leblanc" in copy.text
    await ana.press("Begin")
    await club.restart()
    await zoe.press("Actualiser", copy)
    assert "On attend" in copy.text


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_the_copy_is_the_public_table_for_player_and_bystander_alike(club, game):
    zoe, bystander = club.guest(french=True), club.guest()
    await club.begin(game, [club.guest(), zoe])
    before = club.table.text
    own, other = [(await guest.press("Français")).screen for guest in (zoe, bystander)]
    assert (own.text, own.pictures, own.labels) == (other.text, other.pictures, ["Actualiser"])
    assert own.mentions("On attend") == club.table.mentions("Waiting for")
    assert club.table.text == before
    await zoe.slash("games settings", text_mode="on")
    assert not (await zoe.press("Français")).screen.pictures
