"""Flash through Discord's interface: the lobby, picks, answers and accusations."""

import pytest
from msgspec.structs import replace

from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.actions import Accuse
from engine.cluedo.standard import KINDS
from tests.support import backstage
from tests.support.cluedo.flash import pick, round_of
from tests.support.cluedo.player import begun, drafted, make, play_out, press_choice, view_of


async def flash(club, players=3, **options):
    """Its guests, in the order of their seats."""
    return await begun(club, players, mode="flash", **options)


async def aimed_at(club, holder):
    """The envelope but for one card of this guest's, and that card."""
    state, card = (await club.stored()).state, (await view_of(holder)).hand[0]
    cards = (card if card in kind else it for it, kind in zip(state.envelope, KINDS, strict=True))
    return pick(*cards), card


async def sit_out(*guests):
    for guest in guests:
        await guest.slash("cluedo end")


async def test_the_lobby_offers_flash_to_a_seventh(club):
    ana, *others, gina = club.guests(7)
    await ana.slash("cluedo start", character="violet", pace="relaxed", thread=False)
    for guest in others:
        await guest.press("Join")
    assert "Switch to Flash" not in club.table.labels

    assert "a game for 10 players" in (await gina.press("Join")).text
    await club.restart()
    assert "Ana" in club.table.line("would like to play")
    assert "**Flash** has 9 seats" in club.table.line("would like to play")
    assert "host" in (await others[0].press("Switch to Flash")).text
    await ana.press("Switch to Flash")
    await gina.slash("cluedo join", character="rose")
    assert "Switch to Flash" not in club.table.labels
    assert not club.table.menus

    table = await club.stored()
    assert [seat.person.id for seat in table.seats] == [guest.id for guest in (ana, *others, gina)]
    assert (table.pace, {seat.character for seat in table.seats}) == ("live", {""})


async def test_a_lobby_that_leaves_flash_gets_its_characters_back(club):
    ana = club.guest()
    await ana.slash("cluedo start", mode="flash", computers=8)
    quick = club.custom_id(await club.stored(), "t", "option:mode:quick")
    assert "at most 6" in (await ana.press_id(quick)).text
    await ana.press_id(club.custom_id(await club.stored(), "t", "computers:1"))
    await ana.press_id(quick)
    assert [seat.character for seat in (await club.stored()).seats] == ["rose", "moutarde"]


@pytest.mark.parametrize(
    ("options", "said"),
    [({"pace": "relaxed"}, "only played live"), ({"rules": "original"}, "board")],
)
async def test_flash_is_live_and_has_one_set_of_rules(club, options, said):
    assert said in (await club.guest().slash("cluedo start", mode="flash", **options)).text
    assert not club.has_table


async def test_a_pick_is_three_taps_and_its_answer_comes_to_the_hand_and_the_dm(club):
    ana, ben, chloe = await flash(club)
    asked, card = await aimed_at(club, chloe)
    hand = screen = await ana.hand()
    choice = "pick"
    for part in (asked.suspect, asked.weapon, asked.room):
        choice += f":{part}"
        screen = (await press_choice(ana, screen, choice)).screen
    assert screen == hand
    assert club.table.mentions("Waiting for") == [ben.id, chloe.id]

    await sit_out(ben, chloe)
    name = PRESENTER.words("en")(f"card-{card}.the")
    for screen in (hand, ana.dms[-1]):
        assert f"Chloé showed you {name}" in screen.text
    assert "Ben has none" in hand.text
    assert f"You showed {name} to Ana." in (await chloe.hand()).text
    assert "passes" not in (await chloe.hand()).text + club.table.text

    await sit_out(ana, ben, chloe)
    assert "Ben has none. Chloé shows one." in club.table.text


async def test_changing_a_pick_sends_nothing_to_anyone_else(club):
    ana, ben, _ = await flash(club)
    await ben.hand()
    await make(ana, pick("rose", "rope", "hall"), "slash")
    before = club.table.text, ben.dms[-1].text, len(club.env.http_requests)
    await make(ana, pick("violet", "dagger", "study"), "slash")
    assert (await view_of(ana)).pick == ("violet", "dagger", "study")
    own = [backstage.record_of(answer.result).token for answer in club.answers[-2:]]
    sent = club.env.http_requests[before[2] :]
    assert all(any(part in request.path for part in own) for request in sent)
    assert (club.table.text, ben.dms[-1].text) == before[:2]


async def test_a_pick_begun_in_one_round_is_not_made_in_the_next(club):
    ana, ben = await flash(club, 2)
    page = await ana.hand()
    for choice in ("pick:rose", "pick:rose:rope"):
        page = (await press_choice(ana, page, choice)).screen
    stale = page.buttons[0]["custom_id"]
    await sit_out(ana, ben)
    await ana.press_id(stale, on=page)
    assert (await view_of(ana)).pick is None


@pytest.mark.parametrize("in_dm", [False, True])
async def test_rule_f6_an_open_accusation_outlives_the_round(club, in_dm):
    ana, ben = await flash(club, 2)
    await sit_out(ana)
    right = Accuse(*(await club.stored()).state.envelope)
    page = await drafted(ana, right, ana.dms[-1] if in_dm else await ana.hand())
    await sit_out(ben)
    await club.wait(12)
    assert (await view_of(ana)).turn == 2
    await ana.press("Accuse", page)
    assert club.table.mentions("wins") == [ana.id]


async def test_rule_f6_an_accusation_open_in_a_dm_outlives_a_restart_too(club):
    ana, ben = await flash(club, 2)
    await sit_out(ana)
    page = await drafted(ana, Accuse(*(await club.stored()).state.envelope), ana.dms[-1])
    before = page.text
    await club.restart()
    await sit_out(ben)
    assert page.text == before
    assert "round 2" in ana.dms[-1].text
    await ana.press("Accuse", page)
    assert club.table.mentions("wins") == [ana.id]


async def test_rule_f6_of_two_right_accusations_the_first_to_arrive_wins(club):
    ana, ben = await flash(club, 2)
    right = Accuse(*(await club.stored()).state.envelope)
    pages = [(guest, await drafted(guest, right)) for guest in (ben, ana)]
    async with club.at_once():
        for guest, page in pages:
            await guest.press("Accuse", page)
    assert club.table.mentions("wins") == [ben.id]


async def test_a_suggestion_names_its_room_in_flash_and_only_its_own_on_a_board(club):
    ana, ben = await flash(club, 2)
    assert "any room" in (await ana.slash("cluedo suggest", suspect="rose", weapon="rope")).text

    board = club.guild.create_text_channel("board")
    first, _ = await begun(club, guests=[ana, ben], where=board)
    await first.slash("cluedo move", to="study", where=board)
    named = {"suspect": "rose", "weapon": "rope", "where": board}
    assert (
        "room that you are in" in (await first.slash("cluedo suggest", room="hall", **named)).text
    )
    await first.slash("cluedo suggest", room="study", **named)
    assert (await view_of(first, board)).current.suggestion.cards == ("rose", "rope", "study")


@pytest.mark.parametrize(
    ("language", "way", "word"), [("en", "table", "round"), ("fr", "dm", "manche")]
)
async def test_a_game_of_nine_is_played_to_its_end_and_reviewed_by_rounds(
    club, language, way, word
):
    guests = [club.guest(french=language == "fr") for _ in range(2)]
    await flash(club, guests=guests, computers=7, level="easy", language=language, notes="deduce")
    await play_out(guests, way)
    assert (await club.stored()).cause == "played"
    review = (await guests[0].slash("cluedo review")).text.lower()
    assert word in review
    assert not {"turn", "tour"} & set(review.split())


async def test_the_last_player_is_told_in_their_dm_that_15_seconds_are_left(club):
    ana, ben = await flash(club, 2)
    assert "<t:" not in ben.dms[-1].text
    a_minute = (await ben.hand(ben.dms[-1])).line("Your move")
    await make(ana, pick("rose", "rope", "hall"), "slash")
    assert ben.dms[-1].line("Your move") != a_minute
    await club.wait(16)
    assert "You made no suggestion last round" in ben.dms[-1].text
    assert "Round 2" in club.table.text


async def test_a_computer_that_is_sure_accuses_after_its_pause_though_the_bot_restarts(open_club):
    def unrefuted(table, _):
        state = round_of(table.state, {1: table.state.envelope})
        waits = tuple(replace(wait, question=state.question) for wait in table.waits)
        return replace(table, state=state, waits=waits)

    async with open_club(pause_scale=10) as club:
        await club.begin("cluedo", [club.guest()], mode="flash", computers=1, level="easy")
        await club.rig(unrefuted)
        for seconds in (20, 10):
            await club.wait(seconds)
        await club.restart(down_for=3600)
        await club.wait(160)
        assert "Waiting for" in club.table.text
        for seconds in (190, 10):
            await club.wait(seconds)
        assert (await club.stored()).view().outcome.winners == (1,)


async def test_prompt_players_get_no_notification_and_no_new_message_after_the_deal(club):
    guests = await flash(club)
    before = club.notifications(), club.messages()
    for _ in range(3):
        for guest in guests:
            await make(guest, pick("rose", "rope", "hall"), "dm")
        await club.wait(6)
    assert "Round 4" in club.table.text
    assert (club.notifications(), club.messages()) == before


async def test_the_table_stays_one_message(club):
    guests = await flash(club, 2)
    table = club.table
    await sit_out(*guests)
    assert (club.table, "Round 2" in table.text) == (table, True)
