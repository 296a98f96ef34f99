"""Games in the DM: one silent message, with no clock."""

import pytest
from msgspec.structs import replace

from cogs.table.screens import solo
from cogs.ui.render import render
from engine.chance import Chance
from engine.mouches.actions import Bet, Call
from engine.table import coaching, flow, moves
from engine.table.timing import DAY
from storage.database import value
from tests.cluedo.player import press_choice
from tests.cogs.games.helpers import execute, exported, in_dm, morra
from tests.cogs.mouches.test_limits import RICHEST, assert_fits
from tests.mouches.positions import betting, move, position
from tests.solo.player import play_out, start, step, stored
from tests.specimens import CLUEDO, MOUCHES
from tests.storage.traces import traces

KINDS = [
    ("cluedo", {}),
    ("cluedo", {"mode": "quick", "computers": 3}),
    ("cluedo", {"mode": "flash"}),
    ("mouches", {"rounds": "6", "rules": "original", "computers": 1}),
]


async def short_game(guest):
    game = await start(guest, "mouches", rounds="6", level="easy")
    await play_out(guest, game)
    return game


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
        assert message.text == notebook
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


async def test_commands_in_the_dm_never_address_a_servers_table(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben])
    assert "no game here" in (await in_dm(ana, "mouches bet", flies=1)).text
    message = await start(ana, "mouches")
    await in_dm(ana, "mouches bet", flies=2)
    assert "Your bet: 2" in message.text
    assert (await club.stored()).moves == 0


@pytest.mark.parametrize("restart", [False, True])
async def test_a_servers_question_comes_below_a_game_in_the_dm(club, restart):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben])
    await ana.slash("mouches bet", flies=1)
    game = await start(ana, "cluedo")
    if restart:
        await club.restart()
    await ben.slash("mouches bet", flies=1)
    if ana.id not in club.table.mentions("Waiting for"):
        await ben.slash("mouches call", total=0)
    assert ana.dms[0] == game
    await ana.press("2", ana.dms[1])
    [call] = [m for m in (await exported(ana))["tables"][0]["moves"] if "total" in m["action"]]
    assert call["action"]["total"] == 2


async def test_nobody_else_can_see_a_game_in_a_dm(club):
    ana, ben = club.guests(2)
    hand = (await start(ana, "cluedo")).custom_id("Menu")
    own = await start(ben, "cluedo")
    await ben.slash("mouches start")
    for on in (own, club.table):
        assert "no game here" in (await ben.press_id(hand, on)).text


async def test_a_lone_host_takes_the_lobby_to_their_dms(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start", mode="quick", computers=3)
    lobby = club.table
    offer = lobby.custom_id("Play in DMs")
    await ben.slash("cluedo join")
    assert "Play in DMs" not in lobby.labels
    assert "Someone has joined" in (await ana.press_id(offer)).text
    await ben.slash("cluedo leave")
    await ana.press("Play in DMs")
    table = await stored(ana)
    assert (table.options["mode"], len(table.seats), table.status) == ("quick", 4, "playing")
    assert "Your cards:" in ana.dms[-1].text
    assert (await club.stored()).status == "over"


async def test_with_closed_dms_the_lobby_stays(club):
    ana = club.guest()
    await ana.slash("cluedo start")
    ana.close_dms()
    assert "I cannot send you DMs" in (await ana.press("Play in DMs")).text
    assert (await club.stored()).status == "lobby"
    assert (await stored(ana)).status == "over"


async def test_stats_count_it_and_ratings_and_seasons_do_not(club):
    ana = club.guest()
    await short_game(ana)
    assert "One game with computers" in (await in_dm(ana, "games stats")).text
    export = await exported(ana)
    [standing], [table] = export["standings"], export["tables"]
    assert (standing["server_id"], standing["played"], standing["rated"]) == (None, 1, 0)
    assert export["seasons"] == export["rating_changes"] == []
    assert (table["server_id"], table["channel_id"]) == (None, str(ana.member.user.dm_channel.id))
    assert len(table["moves"]) >= 6


async def test_my_tables_lead_to_it(club):
    ana = club.guest()
    await start(ana, "cluedo")
    await club.restart()
    text = (await ana.slash("games mine")).text
    assert f"/channels/@me/{ana.member.user.dm_channel.id}" in text
    assert "In your DMs" in text


async def test_an_erasure_leaves_no_byte_of_the_dms_id(club, database_path):
    ana, ben = club.guests(2)
    await morra(club, ana, ben)
    await short_game(ana)
    in_play = await start(ana, "cluedo")
    await ana.press("No more tips", in_play)
    ids = (ana.id, ana.member.user.dm_channel.id)
    assert traces(database_path, "Nobody", ids[1])
    question = (await in_dm(ana, "games forget")).screen
    await ana.press(question.labels[0], question)
    assert not traces(database_path, "Ana", *ids)
    assert in_play not in ana.dms
    await club.restart()
    reader = club.env.bot.services.database.reader
    assert not await value(reader, "SELECT count(*) FROM tables WHERE status != 'over'")
    assert "No more tips" in (await start(ana, "mouches")).labels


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
