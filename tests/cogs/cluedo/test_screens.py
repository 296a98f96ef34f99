"""What Cluedo's screens say and offer."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from cogs.table.presenter import Sitter
from cogs.ui.screen import Kind
from engine.cluedo import board
from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.cards import ROOMS
from engine.cluedo.game import GAME
from engine.game import Refusal
from tests.cluedo import scenes
from tests.cluedo.positions import (
    RIGHT,
    WRONG,
    awaited,
    play,
    position,
    random_game,
    suggested,
)
from tests.cluedo.scenes import form, hand, labels, menus, page, scene, table, text

ASKED = suggested("leblanc", "rope", "study")
SHOWN = play(ASKED, Show("rope"))
TRIO = {"suspect": ["violet"], "weapon": ["rope"], "room": ["study"]}


def moves_offered(view, blocks):
    """The moves that a screen's buttons and menus make; a form counts as the type of its move."""
    forms = {"suggest": Suggest, "accuse": Accuse}
    controls = [button.control for button in scenes.buttons(blocks)]
    return {
        *(PRESENTER.action(view, c.choice, {}) for c in controls if c.kind is Kind.MOVE),
        *(forms[c.choice] for c in controls if c.kind is Kind.FORM and c.choice in forms),
        *(
            PRESENTER.action(view, menu.control.choice, {"picked": [choice.value]})
            for menu in menus(blocks)
            for choice in menu.choices
        ),
    }


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_the_hand_offers_every_move_that_is_ones_to_make_and_no_other(mode):
    for state in random_game(3, 5, mode=mode):
        for seat in range(3):
            view = GAME.view(state, seat)
            expected = {
                type(move) if isinstance(move, Suggest | Accuse) else move
                for move in GAME.actions(view)
                # Nobody has to name a square, and in quick mode a passage is just another room.
                if getattr(move, "to", "hall") in ROOMS and (move, mode) != (Passage(), "quick")
            }
            assert moves_offered(view, hand(state, seat)) == expected


def test_the_table_offers_only_what_makes_sense_now():
    assert labels(table(position())) == ["Roll", "Accuse…"]
    assert labels(table(position(rose="study")))[1] == "Secret passage to the Kitchen"
    assert labels(table(play(position(rose="study"), Passage()))) == [
        "Suggest…",
        "End turn",
        "Accuse…",
    ]
    assert labels(table(ASKED)) == ["Show a card"]
    assert labels(table(SHOWN)) == ["See the card", "End turn", "Accuse…"]


def test_the_table_offers_no_buttons_for_a_computer():
    public = scene(position(), None)
    robots = type(public)(public.view, public.words, (Sitter("Hal", "Hal", computer=True),) * 3)
    assert not PRESENTER.board(robots, 1).controls


def test_a_roll_offers_the_rooms_in_reach_and_the_way_towards_the_others():
    state = position(dice=(3, 3))
    screen = table(state)
    offered = labels(screen) + [choice.label for choice in menus(screen)[0].choices]
    assert "Study" in offered
    assert f"Towards the Kitchen ({board.distance('hall', 'kitchen') - 6} more steps)" in offered


def test_fault_19_the_text_of_the_table_says_where_every_pawn_is():
    (square,) = board.NEIGHBOURS["study"]
    said = text(table(position(moutarde=square, violet="kitchen")))
    assert "`S` **Ana** · Hall" in said
    assert f"`M` **Bob** · on {square}, one step from the Study" in said
    assert "Green and Peacock in the Hall · Plum in the Kitchen" in said


def test_hand_sizes_are_public():
    assert "6 cards each" in text(table(position()))
    assert "Ana 5, Bob 5, Cy 4, Dan 4" in text(table(position(4))).replace("\u00a0", " ")


def test_a_record_says_who_passed_and_who_showed_but_not_what():
    state = play(suggested("olive", "revolver", "study"), Show("olive"), End())
    assert PRESENTER.record(scene(state, None), 1).splitlines() == [
        "🔴 **Turn 1** · Ana arrives in the Study.",
        "💬 Dr Green in the Study with the Revolver? Bob passes. Cy shows a card.",
    ]


def test_french_has_its_articles():
    said = text(table(suggested("moutarde", "wrench", "lounge"), language="fr"))
    assert "soupçonne **le Colonel Moutarde dans le Salon avec la Clef anglaise**" in said
    (square,) = board.NEIGHBOURS["study"]
    assert "à un pas du Bureau" in text(table(position(rose=square), language="fr"))


def test_a_shut_in_pawn_is_told_so():
    (square,) = board.NEIGHBOURS["study"]
    assert "every way out is blocked" in text(
        table(play(position(rose="study", moutarde=square), Roll()))
    )


def test_the_last_table_reveals_the_envelope_and_every_hand():
    assert "**Professor Plum in the Study with the Revolver**… and is right" in text(
        table(play(SHOWN, RIGHT))
    )
    said = text(table(GAME.abandon(SHOWN)))
    assert "It was **Professor Plum in the Study with the Revolver**" in said
    assert "**Bob**\n-# Mrs White, Wrench, Rope, Kitchen, Ballroom, Conservatory" in said


def test_the_line_of_ones_cards_holds_nothing_else():
    line = "**Your cards:** Miss Scarlett, Colonel Mustard, Candlestick, Hall, Lounge, Dining Room"
    assert line in text(hand(SHOWN, 0)).splitlines()


def test_the_refuter_is_told_what_this_suggester_has_seen():
    assert "Ana has seen none of your cards" in text(hand(ASKED, 1))
    again = play(SHOWN, End(), End(), End(), Move("kitchen"), Suggest("violet", "rope"))
    assert "Ana has already seen the Rope" in text(hand(again, 1))
    assert labels(hand(again, 1))[-2:] == ["Rope", "Kitchen"]


def test_fault_12_a_shown_card_can_be_seen_again_by_both_and_by_nobody_else():
    later = play(SHOWN, End())
    assert "Bob showed you the Rope" in text(hand(later, 0))
    assert "You showed the Rope to Ana" in text(hand(SHOWN, 1))
    much_later = play(later, *[End()] * 8)
    told = ["Bob shows the Rope" in text(page(much_later, seat, "history")) for seat in range(3)]
    assert told == [True, True, False]


def test_a_wrong_accuser_reads_the_envelope_in_their_hand():
    state = play(position(), WRONG)
    assert "Professor Plum in the Study with the Revolver" in text(hand(state, 0))
    assert "in the Study" not in text(hand(state, 1)) + text(table(state, 1))


def test_the_hand_has_the_picture_only_when_a_move_is_to_be_chosen():
    states = (position(), position(dice=(1, 2)), ASKED, SHOWN)
    assert [scenes.has_picture(hand(state, 0)) for state in states] == [True, True, False, False]
    assert not scenes.has_picture(hand(position(), 1))


def test_an_accusation_is_confirmed_with_a_warning_if_it_cannot_be_right():
    confirmation = page(SHOWN, 0, "confirm", TRIO)
    assert labels(confirmation) == ["Accuse", "Cancel"]
    assert "cannot be right" in text(confirmation)
    assert "cannot be right" not in text(page(position(), 0, "confirm", TRIO))


@pytest.mark.parametrize("choice", ["suggest", "accuse"])
def test_a_form_is_not_opened_for_a_move_that_would_be_refused(choice):
    assert awaited(position()) == 0
    with pytest.raises(Refusal, match="not-your-turn"):
        form(position(), 1, choice)


@pytest.mark.parametrize(
    "typed",
    ["dining_room", "Dining Room", "SALLE À MANGER", "salle a manger", " la salle à manger "],
)
def test_a_room_is_named_by_id_or_in_either_language(typed):
    view = GAME.view(position(), 0)
    assert PRESENTER.action(view, "move", {"picked": [typed]}) == Move("dining_room")


@pytest.mark.parametrize(
    "choice", ["", "accuse:rose", "move", "note", "roll:6", "text:99", "history:from:x"]
)
def test_a_choice_that_no_button_sends_is_rejected(choice):
    with pytest.raises((KeyError, ValueError)):
        PRESENTER.action(GAME.view(SHOWN, 0), choice, {})
    with pytest.raises((KeyError, ValueError)):
        page(SHOWN, 0, choice)
