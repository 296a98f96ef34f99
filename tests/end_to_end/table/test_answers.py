"""What a press costs."""

import logging

import pytest

from cogs.table.delivery.attachments import REFUSALS_BEFORE_GIVING_UP
from tests.morra.cog import PRESENTER
from tests.support.cluedo import player as cluedo

UPDATE, NEW_MESSAGE = 7, 4


async def requests_of(club, press):
    before = len(club.env.http_requests)
    await press
    return club.env.http_requests[before:]


async def test_a_press_is_answered_with_the_changed_screen_itself(club):
    ana, ben, chloe = club.guests(3)
    await club.begin("morra", [ana, ben, chloe])
    # The first press gives its token to the table.
    await chloe.hand()
    [answer] = await requests_of(club, ben.press("My hand"))
    assert answer.json["type"] == NEW_MESSAGE
    hand = await ben.hand()
    for press in (ana.press("1"), ben.press("2", hand)):
        made = await requests_of(club, press)
        assert [r.json["type"] for r in made if r.path.endswith("/callback")] == [UPDATE]
    assert "hiding 2" in hand.text
    assert club.table.mentions("Waiting for") == [chloe.id]


async def test_a_move_waits_for_the_disk_once(club):
    first, _ = await cluedo.begun(club, 2, mode="classic")
    statements = []
    async with club.env.bot.services.database.transaction() as writer:
        await writer.set_trace_callback(statements.append)
    statements.clear()
    await first.press("Roll")
    assert sum("synchronous = FULL" in text for text in statements) == 1
    # The others save the cursors of the table and of the seat.
    assert sum("BEGIN" in text for text in statements) == 3


@pytest.fixture
async def bettors(club):
    guests = club.guests(5)
    await club.begin("mouches", guests)
    return guests


async def test_a_picture_that_has_not_changed_is_not_uploaded_again(club, bettors):
    [before] = club.table.message.attachments
    await bettors[0].slash("mouches bet", flies=1)
    assert len(club.table.mentions("Waiting for")) == 4
    assert club.table.message.attachments == [before]


async def test_if_discord_will_not_keep_pictures_they_are_uploaded_and_that_is_logged_once(
    club, bettors, caplog
):
    club.backstage.keeps_refused = 0
    for guest in bettors[:4]:
        await guest.slash("mouches bet", flies=1)
    assert club.table.mentions("Waiting for") == [bettors[4].id]
    assert club.table.pictures
    assert club.backstage.keeps_refused - REFUSALS_BEFORE_GIVING_UP in (0, 1)
    assert caplog.text.count("kept a picture") == 1


async def test_a_presenters_value_error_reads_as_an_unknown_button_and_is_logged(club, caplog):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    answer = await ana.press_id(club.custom_id(await club.stored(), "m", "thumb"))
    assert "do not know that button" in answer.text
    [logged] = [record for record in caplog.records if record.levelno == logging.WARNING]
    assert "ValueError" in logged.message
    assert "morra/cog.py" in logged.message


async def test_a_missing_message_is_our_fault_and_not_the_buttons(club, errors, monkeypatch):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    monkeypatch.setitem(vars(PRESENTER), "page", lambda scene, *_: [scene.words("absent")])
    answer = await ana.press_id(club.custom_id(await club.stored(), "p", "any"))
    assert "went wrong" in answer.text
    assert "MissingMessage" in errors.pop()[0]


async def test_each_opening_of_a_form_has_its_own_id_and_the_releases_still_works(club):
    ana = club.guest()
    await ana.slash("morra start")
    first, second = [await ana.press("Options") for _ in range(2)]
    ids = [opened.result.modal["custom_id"] for opened in (first, second)]
    assert ids[0] != ids[1]
    await ana.submit(first, level=["expert"], **unchanged(first, but="level"))
    assert (await club.stored()).level == "expert"
    second.result.modal["custom_id"] = club.custom_id(await club.stored(), "t", "set-options")
    await ana.submit(second, level=["easy"], **unchanged(second, but="level"))
    assert (await club.stored()).level == "easy"


def unchanged(opened, but):
    fields = {name: options for name, options in opened.form.items() if name != but}
    return {name: [o["value"] for o in fields[name] if o.get("default")] for name in fields}
