"""A turn of Cluedo through the real bot: its presses, its DMs and its commands."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.actions import End, Move, Show
from engine.cluedo.cards import CARDS, ROOMS
from tests.cluedo.player import ask, awaited, begun, make, view_of

WORDS = PRESENTER.words("en")
ROOM_NAMES = {WORDS(f"card-{room}") for room in ROOMS}


def presses_of(guest, since):
    return sum(answer.actor.id == guest.id for answer in guest.club.answers[since:])


async def roll_until_a_room_is_in_reach(club, guests):
    while True:
        guest, since = await awaited(guests), len(club.answers)
        await guest.press("Roll")
        if rooms := ROOM_NAMES.intersection(club.table.labels):
            return guest, since, min(rooms)
        await guest.slash("cluedo end")


async def test_a_full_turn_costs_five_presses_and_shows_the_card_without_another(club):
    guests = await begun(club, 2, mode="classic")
    ana, since, room = await roll_until_a_room_is_in_reach(club, guests)
    (ben,) = set(guests) - {ana}
    held = (await view_of(ben)).hand
    await ana.press(room)
    opened = await ana.press("Suggest…")
    picks = {
        name: [max((option["value"] for option in options), key=held.__contains__)]
        for name, options in opened.form.items()
    }
    hand = (await ana.submit(opened, **picks)).screen
    card = (await view_of(ben)).showable[0]
    await make(ben, Show(card), "dm")
    assert WORDS(f"card-{card}") in hand.line("showed you")
    await ana.press("End turn", hand)
    assert (presses_of(ana, since), await awaited(guests)) == (5, ben)


async def test_a_turn_that_ends_in_a_corridor_costs_three_presses_restarts_or_not(club):
    ana, ben = await begun(club, 2, mode="classic")
    club.restarting = True
    since = len(club.answers)
    await ana.press("Roll")
    corridors = [
        option for option in club.table.menus[0]["options"] if not option.get("description")
    ]
    await ana.pick(corridors[0]["value"])
    assert (await view_of(ana)).place not in ROOMS
    await ana.press("End turn")
    assert (presses_of(ana, since), await awaited([ana, ben])) == (3, ben)


@pytest.mark.parametrize("way", ["table", "slash"])
async def test_each_secret_and_each_secret_question_is_one_dm(club, way):
    guests = ana, ben, _ = await begun(club)
    assert [len(guest.dms) for guest in guests] == [1, 1, 1]
    cards = await ask(ana, ben, way, matching=2)
    assert [len(guest.dms) for guest in guests] == [1, 2, 1]
    names = [WORDS(f"card-{card}") for card in CARDS]
    assert [label for label in ben.dms[-1].labels if label in names] == [
        WORDS(f"card-{card}") for card in cards
    ]
    assert club.table.mentions("Waiting for") == [ben.id]
    await make(ben, Show(cards[1]), way)
    assert WORDS(f"card-{cards[1]}") in ana.dms[-1].line("showed you")
    assert {"End turn", "Accuse…"} <= set(ana.dms[-1].labels)
    await make(ana, End(), way)
    assert [len(guest.dms) for guest in guests] == [2, 2, 1]


async def test_a_relaxed_turn_ends_once_a_card_is_shown_and_the_dm_still_says_which(club):
    ana, ben = await begun(club, 2, pace="relaxed")
    (card,) = await ask(ana, ben, "dm")
    await make(ben, Show(card), "dm")
    assert (await view_of(ana)).turn == 2
    assert WORDS(f"card-{card}") in ana.dms[-1].line("showed you")


async def test_a_mark_is_made_out_of_turn_and_disturbs_nobody(club):
    ana, ben, _ = await begun(club)
    table, paced = club.table.text, len(club.paced_requests())
    opened = await ben.press("Mark…", await ben.hand())
    cards = [option["value"] for option in opened.form["card"][:2]]
    marked = await ben.submit(opened, card=cards, player=["0"], mark=["maybe"])
    assert marked.text.split("```")[1].count("?") == 2
    rubbed = await ben.slash("cluedo note", card=cards[0], player="0", mark="clear")
    assert rubbed.text.split("```")[1].count("?") == 1
    assert (club.table.text, len(club.paced_requests())) == (table, paced)
    await ana.press("Study")
    assert (await view_of(ana)).place == "study"


async def test_pages_open_from_the_hand_and_lead_back_to_it(club):
    ana, ben = await begun(club, 2, notes="deduce")
    await ask(ana, ben)
    hand = await ben.hand()
    for label, words in (("Odds", "in percent"), ("History", "`1`"), ("As text", ": yours")):
        assert words in (await ben.press(label, hand)).text
        assert "Your cards:" in (await ben.press("Back to my hand", hand)).text


async def test_move_completes_rooms_with_their_distance_and_takes_a_square(club):
    ana, ben = await begun(club, 2, mode="classic")
    await ana.slash("cluedo roll")
    (kitchen,) = await ana.complete("cluedo move", "to", "cuisine")
    assert kitchen["value"] == "kitchen"
    assert kitchen["name"].startswith("Towards the Kitchen")
    assert len(await ana.complete("cluedo move", "to", "")) == 8
    assert len(await ben.complete("cluedo move", "to", "")) == 9
    square = min((await view_of(ana)).walks().keys() - set(ROOMS))
    assert square in [one["value"] for one in await ana.complete("cluedo move", "to", square[0])]
    await ana.slash("cluedo move", to=square.lower())
    assert (await view_of(ana)).place == square


async def test_show_completes_the_matching_cards_to_their_holder_alone(club):
    ana, ben = await begun(club, 2)
    cards = await ask(ana, ben, matching=2)
    assert [one["value"] for one in await ben.complete("cluedo show", "card", "")] == cards
    for other in (ana, club.guest()):
        assert await other.complete("cluedo show", "card", "") == []


async def test_note_completes_the_seats_and_the_envelope(club):
    ana = club.guest()
    assert await ana.complete("cluedo note", "player", "") == []
    await club.begin("cluedo", [ana], computers=2, character="rose")
    proposed = await ana.complete("cluedo note", "player", "")
    assert [one["value"] for one in proposed] == ["1", "2", "3", "0"]
    assert [one["name"] for one in await ana.complete("cluedo note", "player", "1")] == ["1 · Ana"]


async def test_the_secret_passage_is_a_command_too(club):
    ana, ben = await begun(club, 2)
    for guest, action in ((ana, Move("study")), (ana, End()), (ben, End())):
        await make(guest, action, "slash")
    await ana.slash("cluedo passage")
    assert "secret passage and comes out in the Kitchen" in club.table.text


async def test_a_command_that_cannot_be_honoured_says_why_and_changes_nothing(club):
    ana, ben = await begun(club, 2, mode="classic")
    await ana.slash("cluedo roll")
    before = (await club.stored()).state
    for guest, command, options, reason in (
        (ben, "roll", {}, "not-your-turn"),
        (ben, "accuse", {"suspect": "rose", "weapon": "rope", "room": "hall"}, "not-your-turn"),
        (ana, "roll", {}, "already-rolled"),
        (ana, "move", {"to": "@everyone: the moon"}, "unknown-place"),
        (ana, "move", {"to": "Hall"}, "same-room"),
        (ana, "suggest", {"suspect": "rose", "weapon": "rope"}, "enter-first"),
        (ana, "show", {"card": "a spoon"}, "nothing-to-show"),
        (ben, "note", {"card": "rope", "player": "7", "mark": "yes"}, "unknown-player"),
        (ben, "note", {"card": "rope", "player": "-1", "mark": "yes"}, "unknown-player"),
    ):
        assert (await guest.slash(f"cluedo {command}", **options)).text == WORDS(
            f"refused-{reason}"
        )
    assert (await club.stored()).state == before


@pytest.mark.parametrize("french", [False, True])
async def test_the_label_of_a_suggestion_means_the_same_as_its_value(club, french):
    guests = [club.guest(french=french) for _ in range(2)]
    first, _ = await begun(club, guests=guests, mode="classic")
    await first.slash("cluedo roll")
    view = await view_of(first)
    for command, option, choice, other_picks in (
        ("move", "to", "move", {}),
        ("note", "player", "note", {"card": ["rope"], "mark": ["yes"]}),
    ):
        offered = await first.complete(f"cluedo {command}", option, "")
        offered += await first.complete(f"cluedo {command}", option, "1")
        field = "picked" if command == "move" else option
        for one in offered:
            by_label, by_value = (
                PRESENTER.action(view, choice, {field: [one[key]], **other_picks})
                for key in ("name", "value")
            )
            assert by_label == by_value, one
