"""Games in the DM: one silent message, with no clock."""

import pytest
from msgspec.structs import replace

from cogs.table.screens import solo
from cogs.ui.render import render
from engine.chance import Chance
from engine.mouches.actions import Bet, Call
from engine.table import coaching, flow, moves
from engine.table.timing import DAY
from tests.specimens import CLUEDO, MOUCHES
from tests.support.cluedo.player import press_choice
from tests.support.games import execute, in_dm
from tests.support.mouches.limits import RICHEST, assert_fits
from tests.support.mouches.positions import betting, move, position
from tests.support.solo import play_out, start, step, stored

KINDS = [
    ("cluedo", {}),
    ("cluedo", {"mode": "quick", "computers": 3}),
    ("cluedo", {"mode": "flash"}),
    ("mouches", {"rounds": "6", "rules": "original", "computers": 1}),
]


@pytest.mark.parametrize(("game", "options"), KINDS)
async def test_a_whole_game_is_one_silent_message(club, game, options):
    ana = club.guest()
    await in_dm(ana, "games settings", dms="off")
    message = await start(ana, game, **options)
    await play_out(ana, message)
    table = await stored(ana)
    assert (table.cause, len(table.seats)) == ("played", 1 + options.get("computers", 2))
    assert ana.dms == [message]
    assert not club.messages()
    assert not club.notifications()
    for label in ("Review", "Replay"):
        await ana.press(label, message)
        assert "Rematch" not in message.labels
        await ana.press("My hand", message)
    assert "Rematch" in message.labels
    assert "Next" in (await in_dm(ana, f"{game} review")).screen.labels


async def test_a_game_outlives_a_restart_after_each_press(club):
    ana = club.guest()
    message = await start(ana, "mouches", rounds="6", level="easy")
    club.restarting = True
    for _ in range(4):
        await step(ana, message)
    assert "Round 3" in message.text
    await in_dm(ana, "mouches bet", flies=0)
    assert "Your bet: 0" in message.text
    assert ana.dms == [message]


async def test_a_game_that_knows_nothing_of_dms_is_played_there_too(club):
    ana = club.guest()
    message = await start(ana, "morra")
    assert "Hint" not in message.labels
    await play_out(ana, message)
    assert ana.dms == [message]


async def test_it_waits_a_month_in_silence(club):
    ana = club.guest()
    message = await start(ana, "cluedo", pace="relaxed")
    before = (message.text, (await stored(ana)).moves)
    await club.wait(29 * DAY)
    assert (message.text, (await stored(ana)).moves) == before
    await club.wait(2 * DAY)
    assert "Rematch" in message.labels
    assert ana.dms == [message]
    assert not club.notifications()


async def test_the_help_starts_a_game_and_a_rematch_keeps_its_cast(club):
    ana = club.guest()
    await ana.press("Play Cluedo", (await in_dm(ana, "games help")).screen)
    [first], cast = ana.dms, (await stored(ana)).seats
    await ana.press("Stop the game", (await in_dm(ana, "cluedo leave")).screen)
    await ana.press("Rematch", first)
    await ana.press("Rematch", first)
    assert len(ana.dms) == 2
    assert "Your cards:" in ana.dms[1].text
    again = (await stored(ana)).seats
    assert [(s.computer, s.character) for s in again] == [(s.computer, s.character) for s in cast]


async def test_a_second_start_offers_the_first_game_or_to_replace_it(club):
    ana = club.guest()
    first = await start(ana, "mouches")
    wanted = {"mode": "quick", "computers": 4, "level": "easy", "character": "violet"}
    await ana.press("Back to my game", (await in_dm(ana, "cluedo start", **wanted)).screen)
    [reposted] = ana.dms
    assert reposted != first
    assert "Round 1" in reposted.text

    offer = (await in_dm(ana, "cluedo start", **wanted)).screen
    instead = offer.custom_id("Stop it and start anew")
    await ana.press_id(instead, offer)
    table = await stored(ana)
    character = table.seats[table.seat_of(ana.id)].character
    assert (table.options["mode"], len(table.seats) - 1, table.level, character) == (
        *wanted.values(),
    )
    assert "The game was stopped" in reposted.text
    assert "already have a game" in (await ana.press_id(instead, offer)).text
    assert (await stored(ana)).id == table.id


async def test_two_starts_at_once_make_one_game(club):
    ana = club.guest()
    async with club.at_once():
        await in_dm(ana, "cluedo start")
        await in_dm(ana, "mouches start")
    assert len(ana.dms) == 1


async def test_a_game_that_cannot_be_read_can_be_replaced(club):
    ana = club.guest()
    await start(ana, "mouches")
    await execute(club, "UPDATE tables SET state = '{'")
    await ana.press("Stop it and start anew", (await in_dm(ana, "cluedo start")).screen)
    assert "Your cards:" in ana.dms[-1].text


@pytest.mark.parametrize("computers", [-1, 5])
async def test_an_impossible_number_of_computers_is_refused(club, computers):
    ana = club.guest()
    assert "1 to 4 computers" in (await in_dm(ana, "mouches start", computers=computers)).text
    assert not ana.dms


async def test_stopping_from_the_menu_never_loses_the_message(club):
    ana = club.guest()
    message = await start(ana, "mouches")
    for answer, then in (("Keep playing", "Hint"), ("Stop the game", "Rematch")):
        await ana.menu("Stop the game…", message)
        await ana.press(answer, message)
        assert then in message.labels


async def test_its_language_is_the_one_asked_for_and_menu_changes_it(club):
    ana = club.guest()
    message = await start(ana, "mouches", language="fr")
    await ana.press("1", message)
    assert "Votre mise" in message.text
    await ana.menu("English", message)
    await step(ana, message)
    assert "Round 2" in message.text


async def test_a_deleted_message_comes_back_with_the_next_move(club):
    ana = club.guest()
    club.delete(await start(ana, "mouches"))
    await in_dm(ana, "mouches bet", flies=1)
    [message] = ana.dms
    assert "Your bet: 1" in message.text


async def test_computers_play_on_behind_a_page_without_drawing_over_it(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        message = await start(ana, "cluedo", mode="quick", character="violet")
        assert "Turn 1" in message.text
        await ana.press("Notebook", message)
        notebook = message.text
        await club.wait(30)
        assert message.text == f"👉 **Your move**\n{notebook}"
        await ana.press("My hand", message)
        assert "Your move" in message.text


async def test_a_reveal_stays_until_it_is_dismissed(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        message = await start(ana, "mouches")
        while "Continue" not in message.labels:
            await (step(ana, message) if "Hint" in message.labels else club.wait(1))
        await club.wait(8)
        assert "Total" in message.text
        await ana.press("Continue", message)
        await ana.press("0", message)
        await club.wait(2)
        assert (await stored(ana)).view().phase == "call"


async def test_in_flash_no_computer_accuses_while_its_rival_is_away_from_the_phone(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        message = await start(ana, "cluedo", mode="flash")
        await club.wait(2)
        while not (table := await stored(ana)).plans:
            await ana.menu("Sit this round out", message)
            await club.wait(4)
        await club.wait(DAY)
        assert (await stored(ana)).moves == table.moves
        await ana.menu("Sit this round out", message)
        await club.wait(4)
        assert (await stored(ana)).cause == "played"


async def test_in_flash_computers_do_not_draw_over_an_accusation_after_a_restart(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        message = await start(ana, "cluedo", mode="flash")
        await press_choice(ana, message, "accusation")
        accusation = message.text
        await club.restart()
        await club.wait(4)
        assert (await stored(ana)).moves == 2
        assert message.text == accusation


async def test_neither_start_nor_a_typed_move_makes_a_second_copy_of_the_game(club):
    ana = club.guest()
    started = await in_dm(ana, "mouches start")
    [message] = ana.dms
    await ana.press("Menu", message)
    answer = (await in_dm(ana, "mouches bet", flies=1)).screen
    assert "Round" not in started.text + answer.text
    assert "Your bet: 1" in message.text
    assert ana.dms == [message]
    await ana.press("Back to my game", answer)
    assert "Your bet: 1" in ana.dms[-1].text


@pytest.mark.parametrize(
    ("specimen", "options"),
    [(CLUEDO, {"notes": "deduce"}), (CLUEDO, {"mode": "flash"}), (MOUCHES, {"rules": "original"})],
)
async def test_the_computers_secrets_change_nothing_on_the_message(club, specimen, options):
    ana, chance = club.guest(), Chance(b"solo secrecy")
    await start(ana, specimen.game.id, **options)
    history, moment = [await stored(ana)], club.env.bot.services.clock.moment()
    while len(history) < 40 and (table := history[-1]).status != "over":
        seat = chance.choice(table.view().awaited)
        action = specimen.wander(table.view(seat), chance)
        history.append(moves.apply(table, seat, action, "computer", moment))

    async def drawn(table):
        with club.env.as_the_bot():
            context = club.env.bot.contexts.build(table, "en", table.seat_of(ana.id))
        rendered = await render(solo.screen(context), context.address)
        return rendered.view.to_components(), rendered.digests

    differed = 0
    for table in history[-2::-5]:
        hinted = coaching.ask_hint(table, ana.id) if coaching.is_asked(table) else table
        other = specimen.twin(table.state, table.seat_of(ana.id), chance)
        differed += other != table.state
        assert await drawn(hinted) == await drawn(replace(hinted, state=other, seed=b"another"))
    assert differed


async def test_the_most_calls_fit_beside_a_tip_and_a_hint(club):
    ana = club.guest()
    await start(ana, "mouches", computers=4)
    richest = betting(position(players=RICHEST), Bet(5, True), 5, 5, 5, 5)
    while 0 not in richest.awaited:
        richest = move(richest, richest.awaited[0], Call(1))
    async with club.env.bot.services.store.editing((await stored(ana)).id) as edit:
        edit.table = flow.settle(replace(edit.table, state=richest), edit.moment, None)
    await club.restart()
    [message] = ana.dms
    await ana.press("Hint", message)
    assert {"26", "No more tips"} <= {*message.labels}
    assert_fits(message)


async def test_a_games_first_screen_already_follows_the_settings(club):
    ana = club.guest()
    await in_dm(ana, "games settings", text_mode="on")
    await start(ana, "cluedo", character="rose")
    [post] = [it for it in club.paced_requests() if it.path.endswith("/messages")]
    assert "attachment://" not in str(post.json)
