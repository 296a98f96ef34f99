"""Where the coach's hints and tips appear, and where they do not."""

import pytest

from cogs.cluedo.presenter import PRESENTER as CLUEDO_SCREENS
from cogs.mouches.presenter import PRESENTER as MOUCHES_SCREENS
from tests.specimens import CLUEDO, MOUCHES
from tests.support.cluedo import scenes as cluedo_scenes
from tests.support.games import exported, in_dm
from tests.support.hints import positions
from tests.support.mouches import scenes as mouches_scenes
from tests.support.solo import play_out, start

HINT, TIP = "💡 The expert would", "📌"


async def test_a_hint_stays_while_its_question_does_and_moves_no_button(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        message = await start(ana, "mouches")
        labels = message.labels
        await ana.press("Hint", message)
        hint = message.line(HINT)
        await club.restart()
        await club.wait(5)
        assert (message.line(HINT), message.labels) == (hint, labels)
        await ana.press("1", message)
        assert HINT not in message.text


async def test_one_person_in_a_channel_has_hints_in_private(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana], computers=2)
    hand = (await ana.press("Hint")).screen
    assert hand.ephemeral
    assert HINT in hand.text
    assert HINT not in club.table.text + (await ben.press("Hint")).text


async def test_two_people_have_neither_hints_nor_tips(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben], computers=1)
    hand = await ana.hand()
    assert "Hint" not in hand.labels + club.table.labels
    assert TIP not in hand.text
    forged = club.custom_id(await club.stored(), "t", "hint")
    assert "alone against computers" in (await ana.press_id(forged)).text


async def test_tips_stop_for_good_when_told_and_that_is_exported(club):
    ana = club.guest()
    await club.begin("mouches", [ana], computers=2)
    hand = await ana.hand()
    assert TIP in hand.text
    await ana.press("No more tips", hand)
    assert TIP not in hand.text
    await club.restart()
    message = await start(ana, "cluedo")
    assert TIP not in message.text
    export = await exported(ana)
    assert export["person"]["tips"] is False
    assert export["tables"][0]["seat"]["first_game"]
    await ana.menu("Show tips", message)
    assert TIP in message.text


async def test_only_a_first_game_of_each_kind_has_tips(club):
    ana = club.guest()
    message = await start(ana, "cluedo", mode="flash")
    assert TIP in (await play_out(ana, message, accusing_after=3))[0]
    await club.restart()
    await ana.press("Rematch", message)
    assert TIP not in ana.dms[-1].text
    await ana.press("Stop it and start anew", (await in_dm(ana, "cluedo start")).screen)
    assert TIP in ana.dms[-1].text


@pytest.mark.parametrize(
    ("specimen", "options", "least"),
    [(CLUEDO, {"mode": "classic"}, 7), (CLUEDO, {"mode": "flash"}, 4), (MOUCHES, {}, 5)],
)
def test_each_step_is_explained_once(specimen, options, least):
    screens, scenes = (
        (CLUEDO_SCREENS, cluedo_scenes) if specimen is CLUEDO else (MOUCHES_SCREENS, mouches_scenes)
    )
    told = (screens.tip(scenes.scene(it, 0)) for it in positions(specimen, options, 0, "easy"))
    tips = [tip for tip in told if tip]
    assert len(set(tips)) == len(tips) >= least
