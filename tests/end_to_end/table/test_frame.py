"""What the shared frame gives every game: the menu, one live hand, names, and its pauses."""

import re

import pytest

from cogs.table.screens.names import sitters
from cogs.ui.words import LANGUAGES, words_in
from engine.table.model import Person, Seat
from tests.support import backstage
from tests.support.cluedo import player as cluedo


def private_screens(club):
    every = club.env.backend.messages[club.channel.id].values()
    return [m for m in every if m.is_ephemeral and any(c["type"] == 17 for c in m.components)]


async def test_what_is_seldom_wanted_is_behind_menu(club, pair):
    ana, _ = pair
    assert club.table.labels == ["1", "2", "3", "My hand", "Menu"]
    menu = (await ana.press("Menu", await ana.hand())).screen
    others = [words_in("en").choice("language", code) for code in LANGUAGES[1:]]
    assert "Français" in others
    assert menu.labels == ["Rules", "Text mode", *others, "Leave", "Stop the game…", "My hand"]
    watcher = (await club.guest().press("Menu")).screen
    assert "Leave" not in watcher.labels


async def test_a_new_hand_in_the_channel_retires_the_last(club, pair):
    ana, _ = pair
    await ana.hand()
    await ana.slash("morra hand")
    hand = await ana.hand()
    assert [message.id for message in private_screens(club)] == [hand.id]


async def test_an_open_hand_says_your_move_only_while_it_is(club, pair):
    ana, ben = pair
    hand = await ana.hand()
    await ana.press("2")
    assert "hiding 2" in hand.text
    assert "Your move" not in hand.text
    await ben.press("1")
    assert "Your move" in hand.text
    await ana.press("3", hand)
    assert (await club.stored()).state.hidden == (3, None)


async def test_a_page_is_not_drawn_over(club, pair):
    ana, ben = pair
    rules = (await ana.menu("Rules", await ana.hand())).screen
    await ben.press("1")
    assert "highest number" in rules.text


async def test_text_mode_lasts_and_reaches_the_dm(club):
    first, second = await cluedo.begun(club, 2)
    assert (await second.hand()).pictures
    assert not (await second.menu("Text mode")).screen.pictures
    await club.restart()
    await cluedo.ask(first, second, "slash")
    hand = await second.hand(second.dms[-1])
    assert not hand.pictures
    assert "Your cards:" in hand.text
    assert (await second.menu("Show pictures")).screen.pictures


async def test_one_tap_gives_a_hand_the_tables_language(club):
    ana, ben = club.guest(french=True), club.guest()
    await club.begin("morra", [ana, ben])
    assert "Français" not in (await ana.hand()).labels
    hand = await ben.hand()
    await ben.press("Français", hand)
    assert "👉 **À vous**" in hand.text


async def test_a_hand_whose_picture_is_refused_comes_in_words(club):
    first, _ = await cluedo.begun(club, 2)
    club.backstage.refusing = {"any picture"}
    hand = await first.hand()
    assert not hand.pictures
    assert "Your cards:" in hand.text


async def test_a_bystander_is_told_whose_question_it_is(club):
    first, second, third = await cluedo.begun(club)
    await cluedo.ask(first, second)
    for bystander in (third, club.guest()):
        assert f"for {second.name} to answer" in (await bystander.press("Show a card")).text


@pytest.mark.parametrize(
    ("given", "names", "shorts"),
    [
        (["Sam", "sam", "Sam 1"], ["Sam 1", "sam 2", "Sam 1 3"], None),
        (["Ana", "Anatole"], ["Ana", "Anatole"], ["Ana", "Anat"]),
        (["[Club] Sam", "[Club] Samia"], ["[Club] Sam", "[Club] Samia"], ["Sam", "Sami"]),
        (["\u3164", "Борис", "Ζωή"], ["Player 1", "Борис", "Ζωή"], ["Pla", "Бор", "Ζωή"]),
        (["Maximilien", "Maximilian"], ["Maximilien", "Maximilian"], ["Ma1", "Ma2"]),
        (["x" * 30 + "a", "x" * 30 + "b"], None, None),
        (["太郎", "🎉"], ["Player 1", "Player 2"], None),
    ],
)
def test_everyone_at_a_table_can_be_told_apart(given, names, shorts):
    found = sitters(
        [Seat(person=Person(n, name, "en")) for n, name in enumerate(given)], words_in("en")
    )
    for field, expected in (("plain", names), ("short", shorts), ("name", None)):
        shown = [getattr(sitter, field) for sitter in found]
        assert len({name.casefold() for name in shown}) == len(given)
        assert shown == expected or expected is None


async def test_the_table_names_each_awaited_person_once(club, pair):
    ana, ben = pair
    assert f"**Waiting for** <@{ana.id}> and <@{ben.id}> ·" in club.table.text


async def bet_and_call(guests, club):
    for guest in guests:
        await guest.slash("mouches bet", flies=0)
    for total in range(len(guests)):
        [caller] = [guest for guest in guests if guest.id in club.table.mentions("Waiting for")]
        await caller.slash("mouches call", total=total)


async def test_a_reveal_has_its_time_on_screen_and_holds_up_no_move(open_club):
    async with open_club(pause_scale=1) as club:
        ana, ben = guests = club.guests(2)
        await club.begin("mouches", guests)
        first = club.table
        await bet_and_call(guests, club)
        assert club.table == first
        assert "Total" in first.text
        assert "<t:" not in first.line("Waiting for")
        await ana.slash("mouches bet", flies=1)
        assert first.mentions("Waiting for") == [ben.id]
        await club.restart()
        await club.wait(3.1)
        assert "Round 2" in club.table.text
        assert "<t:" in club.table.line("Waiting for")
        assert (bool(first.pictures), first.buttons) == (True, [])


async def test_a_race_says_go_everywhere_and_a_call_after_the_time_shown_counts(open_club):
    async with open_club(pause_scale=1) as club:
        ana, ben, chloe = guests = club.guests(3)
        await club.begin("mouches", guests, calls="race")
        await club.wait(0.3)
        hands = [(await guest.slash("mouches bet", flies=1)).screen for guest in guests]
        screens = [club.table, *hands]
        [opens] = {re.search(r"<t:(\d+)", screen.line("Get ready"))[1] for screen in screens}
        assert "False start" in (await ben.slash("mouches call", total=2)).text
        await club.wait(int(opens) - club.env.now().timestamp())
        assert all("Go!" in screen.text for screen in screens)
        await chloe.press("3", hands[2])
        assert club.table.mentions("Waiting for") == [ana.id, ben.id]


async def shown_a_card(club, how="table"):
    first, second = await cluedo.begun(club, 2)
    await cluedo.ask(first, second, how)
    return first, second


async def turn(club):
    return (await club.stored()).view().turn


async def test_silence_ends_a_turn_once_its_card_has_arrived_and_is_no_miss(club):
    _, second = await shown_a_card(club)
    await cluedo.step(second)
    assert club.seconds_left == 20
    await club.restart()
    await club.wait(19)
    assert await turn(club) == 1
    await club.wait(2)
    assert await turn(club) == 2
    assert not any(seat.misses for seat in (await club.stored()).seats)


async def test_the_card_and_the_time_left_come_to_whatever_page_is_open(club):
    first, second = await shown_a_card(club)
    notebook = (await first.press("Notebook", await first.hand())).screen
    labels = notebook.labels
    await cluedo.step(second)
    assert "showed you" in notebook.text
    assert notebook.labels == labels
    [due] = re.findall(r"<t:\d+:R>", notebook.line("ends by itself"))
    assert due in club.table.line("Waiting for")
    await first.hand(notebook)
    assert club.seconds_left == 120


async def test_a_page_of_a_question_that_has_closed_gives_way_to_the_hand(club):
    first, _ = await cluedo.begun(club, 2)
    page = (await first.press("Accuse…")).screen
    assert "time runs out" in page.text
    await club.wait(121)
    assert not page.menus
    assert "Your cards:" in page.text


async def test_a_dead_gateways_silence_is_not_the_players(club):
    _, second = await shown_a_card(club)
    await cluedo.step(second)
    await backstage.dispatch(club.env, "socket_raw_receive", "the last heartbeat's answer")
    await club.wait(60)
    await backstage.dispatch(club.env, "shard_disconnect", 0)
    await backstage.dispatch(club.env, "socket_raw_receive", "hello")
    await club.wait(3)
    await backstage.dispatch(club.env, "shard_resumed", 0)
    assert await turn(club) == 1


async def test_a_first_press_gives_the_full_clock_back_and_a_second_does_not(club):
    first, second = await shown_a_card(club)
    await cluedo.step(second)
    for _ in range(2):
        await club.wait(15)
        await first.hand()
    await club.wait(104)
    assert await turn(club) == 1
    await club.wait(2)
    assert await turn(club) == 2


@pytest.mark.parametrize("reason", ["command", "setting", "unreached"])
async def test_silence_does_not_end_every_turn(club, reason):
    first, second = await shown_a_card(club, "slash" if reason == "command" else "table")
    if reason == "setting":
        await first.slash("games settings", end_after_show="off")
    if reason == "unreached":
        await first.slash("games settings", dms="off")
        await club.restart()
    await cluedo.step(second)
    await club.wait(50)
    assert await turn(club) == 1


async def test_without_attach_files_a_record_is_words(club):
    backstage.deny_the_bot(club.env, club.channel, "attach_files", announce=False)
    guests = club.guests(2)
    await club.begin("mouches", guests)
    await bet_and_call(guests, club)
    assert "Total" in club.messages()[-2].text
    assert not club.messages()[-2].buttons
