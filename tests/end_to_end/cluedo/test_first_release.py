"""Every control that the first release posted for Cluedo still works, forms included."""

from engine.cluedo.cards import SUSPECTS, WEAPONS
from tests.support.cluedo.player import awaited, begun, view_of


async def press(guest, kind, choice, values=None, *, lasting=False):
    table = await guest.club.stored()
    question = None if lasting else table.view().question
    return await guest.press_id(guest.club.custom_id(table, kind, choice, question), values=values)


async def test_a_turn_played_with_its_buttons_and_forms(club):
    ana, ben = await begun(club, 2)
    await press(ana, "m", "move:study")
    held = (await view_of(ben)).hand
    suspect, weapon = (max(kind, key=held.__contains__) for kind in (SUSPECTS, WEAPONS))
    await ana.submit(await press(ana, "f", "suggest"), suspect=[suspect], weapon=[weapon])
    said = (await view_of(ana)).current.suggestion
    assert (said.cards, said.afterwards) == ((suspect, weapon, "study"), None)
    assert "Your cards:" in (await press(ben, "h", "show")).text
    await press(ben, "m", f"show:{(await view_of(ben)).showable[0]}")
    assert "showed you" in (await press(ana, "h", "look")).text
    for _ in range(2):
        await press(await awaited([ana, ben]), "m", "end")
    await press(ana, "m", "passage")
    assert (await view_of(ana)).place == "kitchen"

    suspect, weapon, room = (await club.stored()).state.envelope
    opened = await press(ana, "f", "accuse")
    asked = await ana.submit(opened, suspect=[suspect], weapon=[weapon], room=[room])
    assert "Accuse" in asked.screen.labels
    await press(ana, "m", f"accuse:{suspect}:{weapon}:{room}")
    assert club.table.mentions("wins") == [ana.id]


async def test_its_dice_and_its_list_of_rooms(club):
    ana, _ = await begun(club, 2, mode="classic")
    await press(ana, "m", "roll")
    await press(ana, "m", "move", ["kitchen"])
    assert (await view_of(ana)).place != "hall"


async def test_its_pages_and_its_form_for_marks(club):
    ana, _ = await begun(club, 2, notes="deduce")
    for choice, words in (
        ("odds", "in percent"),
        ("text:0", "Miss Scarlett:"),
        ("text:20", "Study:"),
        *((f"history{part}", "History") for part in ("", ":until:1", ":from:1")),
    ):
        assert words in (await press(ana, "p", choice, lasting=True)).text
    opened = await press(ana, "f", "note", lasting=True)
    cards = [option["value"] for option in opened.form["card"][:2]]
    await ana.submit(opened, card=cards, player=["0"], mark=["maybe"])
    assert [mark.card for mark in (await view_of(ana)).marks] == cards
