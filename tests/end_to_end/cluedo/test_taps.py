"""How many taps things take, counted through the real bot. Picking from a list counts as two."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from cogs.cluedo.vocabulary import card_label
from engine.cluedo.actions import Move, Show
from engine.cluedo.edition import EDITIONS
from engine.cluedo.standard import CARDS, ROOMS, SUSPECTS, WEAPONS
from engine.cluedo.state import Pencilled
from tests.support.cluedo.player import ask, awaited, begun, make, view_of

WORDS = PRESENTER.words("en")


class Thumb:
    """Presses only what is on the screen just pressed, or on one that this press opened."""

    def __init__(self, guest, screen):
        self.guest, self.screen, self.taps = guest, screen, 0

    def named_after(self, card):
        name = card_label(WORDS, card)
        fitting = (label for label in self.screen.labels if name in label)
        return next((label for label in fitting if "Towards" not in label), None)

    async def tap(self, label):
        self._follow(await self.guest.press(label, self.screen), taps=1)

    async def pick(self, value, placeholder):
        menu = [menu["placeholder"] for menu in self.screen.menus].index(placeholder)
        self._follow(await self.guest.pick(value, on=self.screen, menu=menu), taps=2)

    def _follow(self, answer, taps):
        assert answer.form is None
        self.screen = answer.screen if answer.messages else self.screen
        self.taps += taps


async def rolled(club, guests, wanted):
    """The thumb of the first player to make a roll that the test wants."""
    while True:
        thumb = Thumb(await awaited(guests), club.table)
        await thumb.tap("Roll")
        if wanted(thumb):
            return thumb
        await thumb.guest.slash("cluedo end")


async def test_a_turn_in_the_grand_manor_is_five_taps_too(club):
    guests, grand = await begun(club, 6, mode="classic", edition="grand"), EDITIONS["grand"]
    thumb = await rolled(club, guests, lambda thumb: any(map(thumb.named_after, grand.rooms)))
    await thumb.tap(next(filter(None, map(thumb.named_after, grand.rooms))))
    for card in ("cacao", "shears"):
        await thumb.tap(thumb.named_after(card))
    if (refuter := await awaited(guests)) != thumb.guest:
        await make(refuter, Show((await view_of(refuter)).showable[0]), "dm")
    await thumb.tap("End turn")
    assert thumb.taps == 5
    assert await awaited(guests) != thumb.guest


@pytest.mark.parametrize("notes", ["facts", "deduce"])
async def test_a_turn_is_five_taps_and_shows_the_card_without_another(club, notes):
    guests = await begun(club, 2, mode="classic", notes=notes)
    thumb = await rolled(club, guests, lambda thumb: any(map(thumb.named_after, ROOMS)))
    (ben,) = set(guests) - {thumb.guest}
    held = (await view_of(ben)).hand
    await thumb.tap(next(filter(None, map(thumb.named_after, ROOMS))))
    for kind in (SUSPECTS, WEAPONS):
        await thumb.tap(thumb.named_after(max(kind, key=held.__contains__)))
    card = (await view_of(ben)).showable[0]
    await make(ben, Show(card), "dm")
    assert WORDS(f"card-{card}") in thumb.screen.line("showed you")
    assert [name for name, _, _ in thumb.screen.pictures] == ["shown.png"]
    await thumb.tap("End turn")
    assert (thumb.taps, await awaited(guests)) == (5, ben)


async def test_a_turn_that_ends_in_a_corridor_is_three_taps(club):
    guests = await begun(club, 2, mode="classic")
    thumb = await rolled(club, guests, lambda thumb: not any(map(thumb.named_after, ROOMS)))
    await thumb.tap(next(label for label in thumb.screen.labels if "Towards" in label))
    await thumb.tap("End turn")
    assert thumb.taps == 3
    assert await awaited(guests) != thumb.guest


async def test_text_mode_has_the_same_five_taps_and_no_picture(club):
    guests = await begun(club, 2, mode="classic")
    for guest in guests:
        await guest.menu("Text mode")
    thumb = await rolled(club, guests, lambda thumb: any(map(thumb.named_after, ROOMS)))
    assert "in the Hall" in thumb.screen.text
    for kind in (ROOMS, SUSPECTS, WEAPONS):
        assert not thumb.screen.pictures
        await thumb.tap(next(filter(None, map(thumb.named_after, kind))))
    if (refuter := await awaited(guests)) != thumb.guest:
        await make(refuter, Show((await view_of(refuter)).showable[0]))
    await thumb.tap("End turn")
    assert thumb.taps == 5


async def test_a_suspect_can_be_taken_back_and_nobody_sees_it(club):
    ana, _ = await begun(club, 2)
    thumb = Thumb(ana, (await make(ana, Move("study"))).screen)
    table = club.table.text
    for label in (thumb.named_after("rose"), "Back to the suspects"):
        await thumb.tap(label)
    await thumb.tap(thumb.named_after("olive"))
    assert club.table.text == table
    await thumb.tap(thumb.named_after("rope"))
    assert (await view_of(ana)).current.suggestion.cards == ("olive", "rope", "study")


@pytest.mark.parametrize(("way", "taps"), [("dm", 1), ("table", 2)])
async def test_showing_a_card_is_one_tap_from_the_dm_and_two_from_the_table(club, way, taps):
    ana, ben = await begun(club, 2)
    (card,) = await ask(ana, ben)
    thumb = Thumb(ben, ben.dms[-1] if way == "dm" else club.table)
    if not thumb.named_after(card):
        await thumb.tap("Show a card")
    await thumb.tap(thumb.named_after(card))
    assert (thumb.taps, (await view_of(ana)).current.suggestion.shown) == (taps, card)


async def test_a_mark_is_four_taps_from_the_hand_out_of_turn_and_disturbs_nobody(club):
    ana, ben, *_ = await begun(club, 6)
    view, table, paced = await view_of(ben), club.table.text, len(club.paced_requests())
    card = next(card for card in CARDS if card not in view.hand)
    thumb = Thumb(ben, await ben.hand())
    await thumb.tap("Notebook")
    await thumb.tap(ana.name)
    await thumb.pick(card, f"{ana.name} may have…")
    assert (thumb.taps, (await view_of(ben)).marks) == (4, (Pencilled(card, view.player, "maybe"),))
    assert [name for name, _, _ in thumb.screen.pictures] == ["notebook.png"]
    assert (club.table.text, len(club.paced_requests())) == (table, paced)
