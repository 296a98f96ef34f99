"""The review of a game of Cluedo, through the real bot."""

from io import BytesIO

import pytest
from PIL import Image

from engine.cluedo.actions import Accuse
from tests.support.cluedo.player import begun, make, play_out


async def test_the_review_comes_privately_and_only_once_the_game_is_over(club):
    ana, bob = club.guest(moderator=True), club.guest(french=True)
    await club.begin("cluedo", [ana, bob], mode="quick")
    early = await bob.slash("cluedo review")
    assert not early.screen.pictures
    assert "solutions" not in early.text

    asked = await ana.slash("cluedo stop")
    await ana.press(asked.screen.labels[0], on=asked.screen)
    for answer, reader in (
        (await ana.press("Review"), "**You** still had"),
        (await bob.slash("cluedo review"), "**Vous** hésitiez encore"),
    ):
        assert answer.screen.ephemeral
        ((_, _, png),) = answer.screen.pictures
        assert Image.open(BytesIO(png)).width >= 900
        assert answer.text.count(reader) == 1


@pytest.mark.parametrize("mode", ["quick", "flash"])
async def test_a_review_is_at_most_three_pages_and_begins_with_its_reader(club, mode):
    guests = await begun(club, 3, mode=mode)
    await play_out(guests, "slash")
    for guest in guests:
        page = (await guest.slash("cluedo review")).screen
        assert "**You**" in page.text
        for _ in range(2):
            if "Next" in page.labels:
                page = (await guest.press("Next", page)).screen
        assert "Previous" in page.labels
        assert "Next" not in page.labels


async def test_without_pawns_a_review_labels_players_by_their_initials(club):
    ana, *_ = await begun(
        club, guests=[club.guest(it) for it in ("Ana", "Ben", "Bo")], mode="flash"
    )
    await make(ana, Accuse(*(await club.stored()).state.envelope), "slash")
    page = (await ana.press("Review")).screen
    assert "`A` **You**" in page.text
    text = (await ana.press("Next", page)).text
    assert "`Be` **Ben**" in text
    assert "`Bo` **Bo**" in text
