"""A press that comes twice, or late, has one effect at most."""

from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.actions import End, Show
from tests.support.cluedo.player import ask, awaited, begun, make, view_of

WORDS = PRESENTER.words("en")


async def test_a_double_click_rolls_once(club):
    ana, _ = await begun(club, 2, mode="classic")
    async with club.at_once():
        answers = [await ana.press("Roll"), await ana.press("Roll")]
    assert "Where to?" in answers[0].text
    assert answers[1].text == WORDS("refused-outdated")
    assert (await club.stored()).moves == 1


async def test_two_cards_pressed_at_once_show_only_the_first(club):
    ana, ben = await begun(club, 2)
    first, second = await ask(ana, ben, matching=2)
    async with club.at_once():
        await ben.press(WORDS(f"card-{first}"), ben.dms[-1])
        await ben.press(WORDS(f"card-{second}"), ben.dms[-1])
    assert (await view_of(ana)).current.suggestion.shown == first
    assert sum("showed you" in dm.text for dm in ana.dms) == 1


async def test_an_old_end_turn_does_not_end_a_later_turn(club):
    ana, ben = await begun(club, 2)
    (card,) = await ask(ana, ben)
    await make(ben, Show(card))
    old = (await ana.hand()).custom_id("End turn")
    await make(ana, End())
    await make(ben, End(), "slash")
    await ana.press_id(old)
    assert await awaited([ana, ben]) == ana
