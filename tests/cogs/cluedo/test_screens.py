"""What Cluedo's screens say and offer."""

import re
from itertools import islice

import pytest
from msgspec.structs import replace

from cogs.cluedo.pictures.spreads import confession
from cogs.cluedo.presenter import PRESENTER
from cogs.table.presenter import Sitter
from cogs.ui.screen import Aside, BadControl, Kind
from cogs.ui.words import LANGUAGES
from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.standard import BOARD, ROOMS
from engine.game import Refusal
from tests.support.blocks import buttons, labels, menus
from tests.support.cluedo import scenes
from tests.support.cluedo.positions import (
    ENVELOPE,
    RIGHT,
    WRONG,
    awaited,
    dealt,
    play,
    position,
    random_game,
    suggested,
)
from tests.support.cluedo.scenes import filenames, hand, page, scene, spoken, table, text

ASKED = suggested("leblanc", "rope", "study")
SHOWN = play(ASKED, Show("rope"))
FAR = max(BOARD.squares, key=lambda square: BOARD.distance(square, BOARD.nearest_room(square)))
TRIO = {"suspect": ["violet"], "weapon": ["rope"], "room": ["study"]}


def moves_offered(state, seat):
    """The moves that the hand leads to. The page of an accusation stands for them all."""
    view, screens = GAME.view(state, seat), scenes.reachable(state, seat)
    offered = {Accuse} if "accusation" in screens else set()
    blocks = [block for screen in screens.values() for block in screen]
    pressed = [(b.control, {}) for b in (*buttons(blocks), *PRESENTER.menu(scene(state, seat)))]
    pressed += [(m.control, {"picked": [c.value]}) for m in menus(blocks) for c in m.choices]
    for control, picks in pressed:
        if control.kind in (Kind.MOVE, Kind.SECRET_MOVE) and not control.lasting:
            move = PRESENTER.action(view, control.choice, picks)
            plain = replace(move, afterwards=None) if isinstance(move, Suggest) else move
            offered.add(Accuse if isinstance(move, Accuse) else plain)
    return offered


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_the_hand_offers_every_move_that_is_ones_to_make_and_no_other(mode):
    for state in islice(random_game(3, 5, mode=mode), 30):
        for seat in {0, *GAME.view(state, None).awaited}:
            view = GAME.view(state, seat)
            expected = {
                Accuse if isinstance(move, Accuse) else move
                for move in GAME.actions(view)
                # Nobody has to name a square, and in quick mode a passage is just another room.
                if getattr(move, "to", "hall") in ROOMS and (move, mode) != (Passage(), "quick")
            }
            assert moves_offered(state, seat) == expected


def test_the_table_offers_only_what_makes_sense_now():
    assert labels(table(position())) == ["Roll", "Accuse…"]
    assert labels(table(position(rose="study")))[1] == "Passage to the Kitchen"
    assert labels(table(play(position(rose="study"), Passage()))) == ["Suggest…"]
    assert labels(table(ASKED)) == ["Show a card"]
    assert labels(table(SHOWN)) == ["History", "See card"]
    assert labels(table(position(dice=(3, 3)))) == ["Choose a room…"]


def test_the_table_offers_no_buttons_for_a_computer():
    public = scene(position(), None)
    robots = type(public)(public.view, public.words, (Sitter("Hal", "Hal", computer=True),) * 3)
    assert not PRESENTER.board(robots, 1).controls


def test_a_roll_offers_the_rooms_in_reach_and_the_way_towards_the_others():
    state = position(dice=(3, 3))
    screen = hand(state, 0)
    offered = labels(screen) + [choice.label for choice in menus(screen)[0].choices]
    assert any(label.startswith("Study") for label in offered)
    assert f"Towards the Kitchen ({BOARD.distance('hall', 'kitchen') - 6} more steps)" in offered


def test_with_no_room_in_reach_the_closest_have_buttons_that_say_towards():
    assert labels(hand(position(dice=(1, 1), rose=FAR), 0))[0] == "No room within reach"
    offered = labels(hand(position(dice=(1, 1), rose=FAR), 0))[1:]
    assert [label.split()[0] for label in offered] == ["Towards", "Towards"]


def test_the_manor_shrinks_beside_the_question_when_many_rooms_need_buttons():
    shrunk = [
        any(isinstance(block, Aside) for block in hand(position(dice=dice), 0))
        for dice in ((2, 3), (6, 6))
    ]
    assert shrunk == [False, True]


def test_in_text_mode_the_table_says_where_every_pawn_is():
    (square,) = BOARD.neighbours["study"]
    assert spoken(table(position(moutarde=square, violet="kitchen"))).splitlines()[0] == (
        "Ana, Cy, Green and Peacock are in the Hall. "
        f"Bob is on {square}, one step from the Study. Plum is in the Kitchen."
    )


def test_the_table_says_whose_pawn_is_which_and_who_is_out():
    assert "Ana is out, Bob is Mustard, Cy is White" in text(table(play(position(), WRONG)))


def test_a_record_says_who_passed_and_who_showed_but_not_what():
    state = play(suggested("olive", "revolver", "study"), Show("olive"), End())
    assert PRESENTER.record(scene(state, None), 1) == (
        "🔴 **Turn 1** · Ana suggests **Dr Green in the Study with the Revolver**. "
        "Bob has none of these. Cy has one."
    )


def test_the_turns_that_computers_play_alone_do_not_pile_up_on_the_table():
    asked = play(suggested("violet", "revolver", "study"), End())
    state = replace(asked, turns=(*asked.turns[:1] * 60, asked.turns[1]))
    assert 1 <= text(table(state, 1)).count("Nobody else has any") <= 4


def test_french_has_its_articles():
    said = text(table(suggested("moutarde", "wrench", "lounge"), language="fr"))
    assert "soupçonne **le Colonel Moutarde dans le Salon avec la Clef anglaise**" in said
    (square,) = BOARD.neighbours["study"]
    assert "à un pas du Bureau" in spoken(table(position(rose=square), language="fr"))


def test_a_shut_in_pawn_is_told_so():
    (square,) = BOARD.neighbours["study"]
    assert "every way out is blocked" in text(
        table(play(position(rose="study", moutarde=square), Roll()))
    )


def test_the_last_table_opens_the_envelope_and_leaves_the_last_turn_to_its_record():
    won = play(SHOWN, RIGHT)
    assert "with the Revolver**… and is right" in PRESENTER.record(scene(won, None), 1)
    for state in (won, GAME.abandon(SHOWN)):
        screen = table(state)
        assert filenames(screen) == ["envelope.png"]
        assert "It was **Professor Plum in the Study with the Revolver**" in spoken(screen)
        assert confession(PRESENTER.words("en"), ENVELOPE) in text(screen)
        assert "Bob held White, Wrench, Rope, Kitchen, Ballroom, Conservatory" in spoken(screen)
        assert not re.search("accuses|suggests", text(screen))


def test_the_line_of_ones_cards_holds_nothing_else():
    line = "**Your cards:** Miss Scarlett, Colonel Mustard, Candlestick, Hall, Lounge, Dining Room"
    assert f"-# {line}" in text(hand(SHOWN, 0)).splitlines()


def test_the_refuter_is_told_what_this_suggester_has_seen():
    assert "Ana has seen none of your cards" in text(hand(ASKED, 1))
    again = play(SHOWN, End(), End(), End(), Move("kitchen"), Suggest("leblanc", "rope"))
    assert "Ana has already seen the Rope" in text(hand(again, 1))
    assert labels(hand(again, 1))[:3] == ["Rope", "Mrs White", "Kitchen"]


def test_just_after_showing_a_card_a_hand_keeps_that_suggestions_picture():
    answered = play(SHOWN, End(), Move("study"), Suggest("rose", "revolver"), Show("rose"))
    for state in (answered, play(answered, End())):
        assert filenames(hand(state, 0)) == ["suggestion.png"]
        assert "Bob showed you the Rope" in text(hand(state, 0))
        assert "You showed Miss Scarlett to Bob" in text(hand(state, 0))
    later = play(answered, End(), Move("library"), Suggest("olive", "wrench"))
    assert filenames(hand(later, 0)) == ["shown.png"]


def test_a_shown_card_can_be_seen_again_by_both_and_by_nobody_else():
    later = play(SHOWN, End())
    assert "Bob showed you the Rope" in text(hand(later, 0))
    assert "You showed the Rope to Ana" in text(hand(SHOWN, 1))
    much_later = play(later, *[End()] * 8)
    told = ("Bob shows the Rope.", "You show the Rope.", "Bob has one.")
    for seat, line in enumerate(told):
        assert text(page(much_later, seat, "history")).endswith(line)


def test_a_wrong_accuser_reads_the_envelope_in_their_hand():
    state = play(position(), WRONG)
    assert "Professor Plum in the Study with the Revolver" in spoken(hand(state, 0))
    assert "in the Study" not in spoken(hand(state, 1)) + spoken(table(state, 1))


def test_each_moment_has_its_picture():
    moments = (position(), position(dice=(1, 2)), ASKED, SHOWN, play(SHOWN, End()))
    assert [filenames(hand(state, 0)) for state in moments] == [
        [f"{name}.png"] for name in ("hand", "manor", "suggestion", "shown", "shown")
    ]
    assert [filenames(table(state)) for state in moments[:4]] == [
        [f"{name}.png"] for name in ("manor", "manor", "suggestion", "suggestion")
    ]


def test_a_newcomer_who_must_show_a_card_sees_their_cards_first():
    assert filenames(hand(ASKED, 1)) == ["hand.png"]
    assert "You play **Colonel Mustard**" in text(hand(ASKED, 1))
    again = play(SHOWN, End(), End(), End(), Move("kitchen"), Suggest("violet", "rope"))
    assert filenames(hand(again, 1)) == ["suggestion.png"]


def test_a_hand_tells_what_happened_since_its_turn_and_still_has_the_card_that_was_shown():
    state = play(SHOWN, End(), Move("library"), Suggest("violet", "dagger"), Show("dagger"))
    said = text(hand(play(state, End(), End()), 0))
    assert "Bob showed you the Rope" in said
    assert "Bob: Plum, Dagger, Library? Cy has one." in said


def test_a_card_shown_earlier_is_dated_above_the_question_of_another_turn():
    state = play(SHOWN, End(), End(), Move("library"), Suggest(SHOWN.hands[0][0], "rope"))
    assert "Turn 1 · Bob showed you the Rope" in text(hand(state, 0))


def after_wrong_accusations(count, **options):
    """A table of six, whose first seat passed and is to play again."""
    state = dealt(6, **options)
    first, wrong = awaited(state), Accuse(*state.envelope[:2], "hall")
    wrong = replace(wrong, room="study") if "hall" in state.envelope else wrong
    return hand(play(state, End(), *[wrong] * count, *[End()] * (5 - count)), first)


def test_above_the_grand_manors_rooms_a_hand_leaves_older_accusations_to_the_history():
    grand = after_wrong_accusations(5, mode="quick", edition="grand")
    assert text(grand).count("wrongly accuses") == 2
    assert "3 more" in text(grand)
    assert "History" in labels(grand)
    assert text(after_wrong_accusations(5, mode="quick")).count("wrongly accuses") == 5


def test_in_the_grand_manor_many_accusations_take_the_place_of_a_hands_picture():
    assert filenames(after_wrong_accusations(1, edition="grand")) == ["hand.png"]
    crowded = after_wrong_accusations(5, edition="grand")
    assert text(crowded).count("wrongly accuses") == 5
    assert not filenames(crowded)


def test_a_dm_says_what_is_asked():
    asked = ((position(), 0), (ASKED, 1), (SHOWN, 0))
    assert [PRESENTER.alert(scene(state, seat)) for state, seat in asked] == [
        "It is your turn.",
        "Which card do you show Ana?",
        "End your turn, or accuse.",
    ]


def test_an_accusation_is_confirmed_with_a_warning_if_it_cannot_be_right():
    confirmation = page(SHOWN, 0, "confirm", TRIO)
    assert labels(confirmation)[:2] == ["Cancel", "Accuse"]
    assert "you have ruled out the Rope" in text(confirmation)
    assert "cannot be right" not in text(page(position(), 0, "confirm", TRIO))


def test_an_accusation_cannot_be_made_until_it_has_three_cards():
    screen = page(position(), 0, "accusation")
    for kind, card in enumerate(ENVELOPE):
        assert next(b for b in buttons(screen) if b.label == "Accuse").disabled
        screen = page(position(), 0, menus(screen)[kind].control.choice, {"picked": [card]})
    assert scenes.control(screen, "Accuse").choice == "accuse:violet:revolver:study"


@pytest.mark.parametrize("choice", ["suspects", "weapons:rose:lapse", "accusation"])
def test_a_page_is_not_opened_for_a_move_that_would_be_refused(choice):
    with pytest.raises(Refusal, match="not-your-turn"):
        page(play(position(mode="quick"), Move("study")), 1, choice)


@pytest.mark.parametrize(
    "typed",
    ["dining_room", "Dining Room", "SALLE À MANGER", "salle a manger", " la salle à manger "],
)
def test_a_room_is_named_by_id_or_in_either_language(typed):
    view = GAME.view(position(), 0)
    assert PRESENTER.action(view, "move", {"picked": [typed]}) == Move("dining_room")


@pytest.mark.parametrize(
    "choice",
    [
        "",
        "accuse:rose",
        "move",
        "note",
        "roll:6",
        "text:x",
        "suggest:rose:rope:later",
        "weapons:rose:later",
        "note:1:perhaps",
        "history:from:x",
    ],
)
def test_a_choice_that_no_button_sends_is_rejected(choice):
    with pytest.raises(BadControl):
        PRESENTER.action(GAME.view(SHOWN, 0), choice, {})
    with pytest.raises(BadControl):
        page(SHOWN, 0, choice)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_tells_its_owner_their_own_moves_as_you(language):
    name = scenes.NAMES[0]
    walked = play(position(dice=(1, 2)), Move("kitchen"))
    accused = play(position(mode="quick"), WRONG)
    for state in (walked, accused):
        assert name not in text(hand(state, 0, language=language))
    assert name in text(hand(accused, 2, language=language))


def test_a_history_of_one_page_has_no_buttons_to_turn_it():
    assert not labels(page(SHOWN, 1, "history"))
