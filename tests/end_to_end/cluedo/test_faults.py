"""What has gone wrong in other game bots, tried on Cluedo through the real bot."""

import re
from itertools import product

import pytest

from cogs.cluedo.presenter import PRESENTER
from cogs.ui.text import escaped
from engine.cluedo.actions import Accuse, End, Move, Show
from engine.cluedo.cards import KINDS
from tests.support.cluedo.player import ask, awaited, begun, drafted, make, view_of

WORDS = PRESENTER.words("en")
AWKWARD_NAMES = ("@everyone", "**__x```", "[a](https://b.c)", "{ $n }", "🎈" * 32, "שלום\u202eabc")


async def wrong_accusation(club):
    envelope = (await club.stored()).state.envelope
    return Accuse(*next(trio for trio in product(*KINDS) if trio != envelope))


async def test_fault_1_dms_that_close_mid_game_cost_nothing(club):
    ana, ben = await begun(club, 2)
    ben.close_dms()
    for _ in range(2):
        (card,) = await ask(ana, ben)
        await club.wait(11)
        assert club.messages()[-1].pinged == [ben.id]
        await ben.press(WORDS(f"card-{card}"), await ben.hand(club.messages()[-1]))
        await make(ana, End())
        await make(ben, End(), "slash")
    assert sum("cannot send you DMs" in message.text for message in club.messages()) == 1


async def test_an_accusation_being_drafted_outlives_a_restart(club):
    ana, _ = await begun(club, 2)
    club.restarting = True
    asked = await drafted(ana, Accuse(*(await club.stored()).state.envelope))
    await ana.press("Accuse", asked)
    assert club.table.mentions("wins") == [ana.id]


async def test_fault_4_a_double_click_rolls_once(club):
    ana, _ = await begun(club, 2, mode="classic")
    async with club.at_once():
        answers = [await ana.press("Roll"), await ana.press("Roll")]
    assert "Where to?" in answers[0].text
    assert answers[1].text == WORDS("refused-outdated")
    assert (await club.stored()).moves == 1


async def test_fault_4_two_cards_pressed_at_once_show_only_the_first(club):
    ana, ben = await begun(club, 2)
    first, second = await ask(ana, ben, matching=2)
    async with club.at_once():
        await ben.press(WORDS(f"card-{first}"), ben.dms[-1])
        await ben.press(WORDS(f"card-{second}"), ben.dms[-1])
    assert (await view_of(ana)).current.suggestion.shown == first
    assert sum("showed you" in dm.text for dm in ana.dms) == 1


async def test_fault_4_an_old_end_turn_does_not_end_a_later_turn(club):
    ana, ben = await begun(club, 2)
    (card,) = await ask(ana, ben)
    await make(ben, Show(card))
    old = (await ana.hand()).custom_id("End turn")
    await ana.press("End turn")
    await make(ben, End(), "slash")
    await ana.press_id(old)
    assert await awaited([ana, ben]) == ana


@pytest.mark.parametrize("matching", [1, 2])
async def test_fault_10_one_matching_card_is_awaited_like_two(club, matching):
    ana, ben, _ = await begun(club)
    await ask(ana, ben, matching=matching)
    await club.wait(20)
    assert club.table.mentions("Waiting for") == [ben.id]
    assert club.table.line("to show") == f"{ben.name} has a card to show…"


async def test_fault_12_a_card_shown_for_someone_who_was_late_is_in_their_hand(club):
    ana, ben = await begun(club, 2)
    (card,) = await ask(ana, ben)
    await club.wait(61)
    assert WORDS(f"card-{card}") in (await ben.hand()).line("You showed")
    assert WORDS(f"card-{card}") in (await ana.hand()).line("showed you")


async def test_fault_13_awkward_names_stay_text(club):
    guests = [club.guest(name) for name in AWKWARD_NAMES]
    guests = await begun(club, guests=guests)
    ana, ben, *_ = guests
    (card,) = await ask(ana, ben)
    await make(ben, Show(card))
    await make(ana, End())
    hands = [await guest.hand() for guest in guests]
    for name in AWKWARD_NAMES[:4]:
        assert f"{escaped(name)} is " in club.table.text
    for message in (*club.messages(), *hands):
        assert not re.search(r"@everyone|\[a\]\(|\*\*__|\u202e", message.text)
        assert message.pinged in ([], [ana.id], [ben.id])
    assert not any("```" in hand.text for hand in hands)
    assert club.table.pictures[0][2].startswith(b"\x89PNG")


async def test_fault_18_each_dm_names_its_table_and_acts_on_that_one_alone(club):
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


async def test_the_manor_has_alt_text(club):
    ana, _ = await begun(club, 2)
    await make(ana, Move("library"))
    assert "Library" in club.table.pictures[0][1]


async def test_fault_21_cancelling_an_accusation_costs_nothing(club):
    ana, _ = await begun(club, 2)
    before, table = (await club.stored()).state, club.table.text
    asked = await drafted(ana, await wrong_accusation(club))
    assert asked.ephemeral
    assert "Your cards:" in (await ana.press("Cancel", asked)).text
    assert ((await club.stored()).state, club.table.text) == (before, table)


async def test_fault_21_if_both_players_accuse_wrongly_nobody_wins(club):
    ana, ben = await begun(club, 2)
    wrong = await wrong_accusation(club)
    assert "for your eyes only" in (await make(ana, wrong)).text
    assert "envelope.png" not in [name for name, _, _ in club.table.pictures]
    await make(ben, wrong, "slash")
    assert "Nobody wins" in club.table.text
    assert [name for name, _, _ in club.table.pictures] == ["envelope.png"]
