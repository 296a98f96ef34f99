"""Being asked for a card, through the real bot."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.actions import End
from tests.support.cluedo.player import ask, begun, make

WORDS = PRESENTER.words("en")


async def test_dms_that_close_mid_game_cost_nothing(club):
    ana, ben = await begun(club, 2)
    ben.close_dms()
    for _ in range(2):
        await club.wait(61)
        (card,) = await ask(ana, ben)
        assert club.messages()[-1].pinged == [ben.id]
        await ben.press(WORDS(f"card-{card}"), await ben.hand(club.messages()[-1]))
        await make(ana, End())
        await make(ben, End(), "slash")
    assert sum("cannot send you DMs" in message.text for message in club.messages()) == 1


@pytest.mark.parametrize("matching", [1, 2])
async def test_one_matching_card_is_awaited_like_two(club, matching):
    ana, ben, _ = await begun(club)
    await ask(ana, ben, matching=matching)
    await club.wait(20)
    assert club.table.mentions("Waiting for") == [ben.id]
    assert club.table.line("to show") == f"{ben.name} has a card to show…"


async def test_a_card_shown_for_someone_who_was_late_is_in_their_hand(club):
    ana, ben = await begun(club, 2)
    (card,) = await ask(ana, ben)
    await club.wait(61)
    assert WORDS(f"card-{card}") in (await ben.hand()).line("You showed")
    assert WORDS(f"card-{card}") in (await ana.hand()).line("showed you")


async def test_each_dm_names_its_table_and_acts_on_that_one_alone(club):
    guests, attic = club.guests(2), club.guild.create_text_channel("attic")
    questions = []
    for where in (club.channel, attic):
        order = await begun(club, guests=guests, where=where)
        if order != guests:
            await make(order[0], End(), "slash", where=where)
        (card,) = await ask(*guests, where=where)
        questions.append((guests[1].dms[-1], WORDS(f"card-{card}")))
    (first, label), (second, _) = questions
    assert ("#games" in first.text, "#attic" in second.text) == (True, True)
    await guests[1].press(label, first)
    phases = [(await club.stored(where)).state.phase for where in (club.channel, attic)]
    assert phases == ["end", "show"]
