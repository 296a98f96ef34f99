import pytest

from tests.support import backstage


async def test_start_seats_its_author_as_host_and_says_that_joining_means_dms(club):
    ana = club.guest()
    answer = await ana.slash("cluedo start", character="olive")
    assert answer.screen.ephemeral
    assert "Ana" in club.table.line("· host")
    assert "Green" in club.table.line("· host")
    assert "DMs" in club.table.text


async def test_only_the_host_begins_and_not_alone(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start")
    assert "at least 2 players" in (await ana.press("Begin")).text
    assert "no seat" in (await ben.press("Begin")).text
    await ben.press("Join")
    assert "Only the host" in (await ben.press("Begin")).text
    await ana.press("Begin")
    assert club.table.mentions("Waiting for") == [ana.id, ben.id]
    assert "already begun" in (await club.guest().slash("morra join")).text


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_a_host_who_is_alone_can_play_two_computers_with_one_press(club, game):
    ana = club.guest()
    await ana.slash(f"{game} start")
    await ana.press("Play against 2 computers")
    table = await club.stored()
    assert table.status == "playing"
    assert sum(seat.computer is not None for seat in table.seats) == 2
    assert club.table.mentions("Waiting for") == [ana.id]


async def test_a_double_click_adds_one_computer(club):
    ana = club.guest()
    await ana.slash("morra start")
    async with club.at_once():
        await ana.press("Add a computer")
        await ana.press("Add a computer")
    assert club.table.text.count("🤖") == 1
    await ana.menu("Remove a computer")
    assert "🤖" not in club.table.text


@pytest.mark.parametrize("count", [-1, 4])
async def test_a_number_of_computers_that_does_not_fit_opens_no_table(club, count):
    assert "0 to 3 computers" in (await club.guest().slash("morra start", computers=count)).text
    assert not club.has_table


async def test_the_host_sets_options_in_a_form_that_outlives_a_restart(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start")
    await ben.press("Join")
    assert "Only the host" in (await ben.press("Options")).text
    form = await ana.press("Options")
    await club.restart()
    chosen = {"mode": "quick", "notes": "deduce", "pace": "relaxed", "level": "easy"}
    await ana.submit(form, language=["fr"], **{name: [value] for name, value in chosen.items()})
    table = await club.stored()
    assert table.options | {"pace": table.pace, "level": table.level} == chosen | {
        "rules": "standard",
        "edition": "standard",
        "cast": "stock",
    }
    assert "Commencer" in club.table.labels


async def test_seats_follow_the_characters_order_and_a_computer_gives_way(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start", character="violet", computers=1)
    await ben.pick("rose", on=(await ben.press("Menu")).screen)
    seats = (await club.stored()).seats
    assert [(seat.character, seat.person and seat.person.id) for seat in seats] == [
        ("rose", ben.id),
        ("moutarde", None),
        ("violet", ana.id),
    ]


async def test_of_two_starts_at_once_one_succeeds_and_the_other_is_told(club):
    ana, ben = club.guests(2)
    async with club.at_once():
        first, second = await ana.slash("cluedo start"), await ben.slash("mouches start")
    assert "is open" in first.text
    assert "already has a table" in second.text
    assert len(club.messages()) == 1


async def test_the_last_seat_goes_to_the_first_to_ask(club):
    ana, ben, chloe = club.guests(3)
    await ana.slash("morra start")
    for guest in club.guests(2):
        await guest.press("Join")
    async with club.at_once():
        first, second = await ben.press("Join"), await chloe.slash("morra join")
    assert (first.text, "Every seat is taken" in second.text) == ("", True)
    assert (await club.stored()).find(ben.id) == 3


async def test_a_pawn_goes_to_the_first_to_ask_and_the_other_stays_unseated(club):
    ana, ben, chloe = club.guests(3)
    await ana.slash("cluedo start")
    his, hers = [(await guest.press("Menu")).screen for guest in (ben, chloe)]
    async with club.at_once():
        await ben.pick("olive", on=his)
        second = await chloe.pick("olive", on=hers)
    assert "taken that character" in second.text
    assert "Ben" in club.table.line("Green")
    assert (await club.stored()).find(chloe.id) is None


async def test_when_the_host_leaves_another_person_hosts_and_an_empty_lobby_closes(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start", computers=1)
    await ben.press("Join")
    await ana.menu("Leave")
    assert "Ben" in club.table.line("· host")
    await ben.slash("morra leave")
    [closed] = club.messages()
    assert "everyone left" in closed.text
    assert not closed.buttons
    assert "is open" in (await ana.slash("morra start")).text


async def test_the_table_speaks_the_option_else_its_hosts_language_and_a_hand_its_readers(club):
    zoe, ben = club.guest("Zoé", french=True), club.guest()
    await club.begin("morra", [zoe, ben])
    assert "Manche 1" in club.table.text
    assert "You are hiding" in (await ben.hand()).text
    other = club.guild.create_text_channel("other")
    await club.begin("morra", [zoe, ben], where=other, language="en")
    await zoe.press("2", club.table_in(other))
    assert "Round 1" in club.table_in(other).text
    assert "Vous cachez 2" in zoe.dms[-1].text


async def test_a_relaxed_table_gets_a_thread_so_the_channel_stays_free(club):
    ana, ben = club.guests(2)
    answer = await ana.slash("morra start", pace="relaxed")
    [thread] = club.channel.threads
    assert f"<#{thread.id}>" in answer.text
    await ben.press("Join", club.table_in(thread))
    await ana.slash("morra begin", where=thread)
    assert club.table_in(thread).mentions("Waiting for") == [ana.id, ben.id]
    assert "is open" in (await ben.slash("morra start")).text


async def test_without_leave_to_open_a_thread_the_table_stays_in_the_channel(club):
    backstage.deny_the_bot(club.env, club.channel, "create_public_threads")
    assert "cannot open a thread" in (await club.guest().slash("morra start", thread=True)).text
    assert "Join" in club.table.labels


async def test_a_command_of_another_game_or_with_no_table_says_what_to_do(club):
    ana = club.guest()
    assert "no game here" in (await ana.slash("cluedo hand")).text
    assert "envelope" in (await ana.slash("cluedo rules")).text
    await ana.slash("morra start")
    assert "`/morra`" in (await ana.slash("cluedo join")).text
    assert "not begun" in (await ana.slash("morra hand")).text


async def test_a_lobby_shows_only_what_a_newcomer_needs(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start")
    await ben.press("Join")
    company = ["Add a computer", "Call for players"]
    assert club.table.labels == ["Join", "Begin", *company, "Options", "Rules", "Menu"]
    assert not club.table.menus


@pytest.mark.parametrize(("game", "seats"), [("mouches", 5), ("cluedo", 6)])
async def test_whoever_finds_a_lobby_full_is_offered_a_second_table(club, game, seats):
    host, *others, late = club.guests(seats + 1)
    await host.slash(f"{game} start", level="easy")
    for guest in others:
        await guest.press("Join")
    await late.press("Open a second table", (await late.press("Join")).screen)
    [thread] = club.channel.threads
    second = await club.stored(thread)
    assert (second.game.id, second.level, second.find(late.id)) == (game, "easy", 0)
