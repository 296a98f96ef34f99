import pytest

from tests.support import evening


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


async def test_a_nights_sign_up_offers_the_language_of_someone_who_has_joined(club):
    zoe, page = club.guest(french=True), await evening.sign_up(club, club.guests(2))
    assert "Français" not in page.labels
    await zoe.press("Join", page)
    copy = (await zoe.press("Français", page)).screen
    assert (copy.ephemeral, copy.labels) == (True, [])
    assert "Soirée" in copy.text
    assert "Soirée" not in page.text
