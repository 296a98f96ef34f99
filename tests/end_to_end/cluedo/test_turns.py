"""A turn of Cluedo through the real bot: its presses, its DMs and its commands."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.actions import End, Move, Show
from engine.cluedo.standard import CARDS, ROOMS, SUSPECTS, WEAPONS
from tests.support.cluedo.player import ask, awaited, begun, make, press_choice, view_of

WORDS = PRESENTER.words("en")


@pytest.mark.parametrize("way", ["table", "slash"])
async def test_each_secret_and_each_secret_question_reaches_the_dm_at_once(club, way):
    guests = ana, ben, _ = await begun(club)
    assert all("Your cards:" in guest.dms[-1].text for guest in guests)
    cards = await ask(ana, ben, way, matching=2)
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
    assert (await view_of(ana)).turn == 2
    assert WORDS(f"card-{card}") in ana.dms[-1].line("showed you")


@pytest.mark.parametrize(("keep", "turn"), [(False, 2), (True, 1)])
async def test_a_relaxed_player_is_warned_and_may_keep_this_one_turn_open(club, keep, turn):
    ana, ben = await begun(club, 2, pace="relaxed")
    await ben.slash("games settings", show_for_me="off")
    held = (await view_of(ben)).hand
    suspect, weapon = (max(kind, key=held.__contains__) for kind in (SUSPECTS, WEAPONS))
    hand = (await make(ana, Move("study"))).screen
    hand = (await press_choice(ana, hand, f"weapons:{suspect}:lapse")).screen
    assert "Your turn will end as soon as you are shown a card" in hand.text
    if keep:
        assert (
            "you can accuse or end your turn" in (await ana.press("Keep this turn open", hand)).text
        )
    await ana.press(next(label for label in hand.labels if WORDS(f"card-{weapon}") in label), hand)
    card = (await view_of(ben)).showable[0]
    await make(ben, Show(card), "dm")
    assert (await view_of(ana)).turn == turn
    assert WORDS(f"card-{card}") in hand.line("showed you")
    assert ("End turn" in hand.labels) == keep


async def test_a_live_player_is_not_warned(club):
    ana, _ = await begun(club, 2)
    hand = (await make(ana, Move("study"))).screen
    weapons = (await press_choice(ana, hand, "weapons:rose:lapse")).screen
    assert "Keep this turn open" not in weapons.labels


async def test_a_turn_is_skipped_from_the_menu_where_a_watcher_finds_the_history(club):
    ana, ben = await begun(club, 2)
    await ana.menu("Skip my turn")
    assert await awaited([ana, ben]) == ben
    assert "Nobody has made a suggestion" in (await club.guest().menu("History")).text


async def test_pages_open_from_the_hand_and_lead_back_to_it(club):
    ana, ben = await begun(club, 2, notes="deduce")
    await ask(ana, ben)
    screen = await ben.hand()
    for label, words in (("Notebook", "mark"), ("Odds", "in percent"), ("Details", "Suspects")):
        screen = (await ben.press(label, screen)).screen
        assert words in screen.text
    assert "Your cards:" in (await ben.press("My hand", screen)).text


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
