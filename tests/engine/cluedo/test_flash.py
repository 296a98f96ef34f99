"""Flash, by rules 1 to 7 of docs/play/cluedo-flash.md."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import End, Move, Note, Roll, Show, Suggest
from engine.cluedo.deduction.position import Clue, position_of
from engine.cluedo.deduction.solver import deduce, solutions
from engine.cluedo.game import GAME
from engine.cluedo.history import Given, Suggestion, Turn
from engine.cluedo.notebook import Notebook
from engine.cluedo.standard import CARDS
from engine.table import model
from engine.table.replay import turn_ends
from tests.support.cluedo.flash import act, dealt, pick, position, round_of
from tests.support.cluedo.positions import CHANCE, ENVELOPE, RIGHT, WRONG, refusal

view = GAME.view
# From seat 0, it passes seat 1, and seat 2 holds the Dagger.
DAGGER = ("violet", "dagger", "study")


@pytest.mark.parametrize(
    ("players", "each", "face_up"),
    [(2, 9, 0), (3, 6, 0), (4, 4, 2), (5, 3, 3), (6, 3, 0), (7, 2, 4), (8, 2, 2), (9, 2, 0)],
)
def test_rule_f1_cards_that_do_not_divide_evenly_lie_face_up(players, each, face_up):
    public = view(dealt(players), None)
    assert public.hand_sizes == (each,) * players
    assert len(public.face_up) == face_up
    assert public.awaited == tuple(range(players))


@pytest.mark.parametrize("characters", [[""], [""] * 10, ["rose", "violet"]])
def test_rule_f1_a_game_needs_two_to_nine_seats_and_no_characters(characters):
    with pytest.raises(ValueError, match="2 to 9"):
        GAME.start({"mode": "flash"}, characters, Chance(b""))


def test_rule_f1_a_face_up_card_is_in_no_hand_and_no_solution():
    state = dealt(7, notes="deduce")
    seen = view(state, 0)
    notebook, deduction = Notebook(seen), deduce(position_of(seen))
    for card in state.face_up:
        assert {notebook.entry(card, holder) for holder in seen.holders} == {"seen-lacks"}
        assert not any(deduction.counts[card])
    assert all(sum(deduction.counts[c]) == deduction.deals for c in CARDS if c not in state.face_up)
    assert all(set(trio).isdisjoint(state.face_up) for trio in solutions(position_of(seen)))
    assert refusal(state, Note(state.face_up[:1], 1, "yes"), 0) == "already-known"


def test_rule_f2_a_pick_can_be_changed_until_the_last_has_picked():
    state = act(position(), 0, pick("rose", "rope", "hall"))
    state = act(state, 0, pick(*DAGGER))
    assert (view(state, 0).pick, view(state, 0).awaited) == (DAGGER, (1, 2))
    state = round_of(state)
    assert [said.cards for _, said in view(state, 0).suggestions()] == [DAGGER]
    assert (view(state, 0).turn, view(state, 0).pick) == (2, None)


def test_rule_f2_a_pick_tells_others_only_that_it_was_made():
    before = position()
    picked, skipped = act(before, 0, pick(*DAGGER)), act(before, 0, End())
    changed = act(picked, 0, pick(*ENVELOPE))
    for viewer in (None, 1, 2):
        expected = replace(view(before, viewer), awaited=(1, 2))
        assert view(picked, viewer) == view(skipped, viewer) == view(changed, viewer) == expected


def test_rule_f2_a_seat_that_sat_out_may_still_pick():
    state = round_of(act(act(position(), 0, End()), 0, pick(*DAGGER)))
    assert len(view(state, 0).turns) == 1


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Roll(), "no-board"),
        (Move("hall"), "no-board"),
        (Show("rose"), "shown-for-you"),
        (Suggest("rose", "rope"), "name-a-room"),
        (pick("rose", "rope", "rope"), "unknown-card"),
        (End(), "round-played"),
    ],
)
def test_rule_f2_what_has_no_place_in_a_round_is_refused(action, reason):
    assert refusal(act(position(), 0, pick(*DAGGER)), action, 0) == reason


def test_rule_f3_each_is_answered_by_the_usual_order_of_refuting():
    state = round_of(position(), {0: DAGGER, 1: ENVELOPE, 2: ("rose", "rope", "study")})
    assert [view(state, seat).turns[0].suggestion for seat in range(3)] == [
        Suggestion(DAGGER, (1,), 2, "dagger"),
        Suggestion(ENVELOPE, (2, 0), None),
        Suggestion(("rose", "rope", "study"), (), 0, "rose"),
    ]


def test_rule_f3_a_card_is_shown_again_where_it_can_be():
    state = round_of(position(), {0: DAGGER})
    both = ("olive", "dagger", "study")
    state = round_of(state, {0: both, 1: both})
    assert view(state, 0).turns[-1].suggestion.shown == "dagger"
    assert view(state, 1).turns[-1].suggestion.shown == "olive"


def test_rule_f4_a_holder_learns_only_which_card_and_to_whom():
    holder = view(round_of(position(), {0: DAGGER}), 2)
    assert (holder.turns, holder.given) == ((), (Given(1, 0, "dagger"),))
    assert holder == view(round_of(position(), {0: ("rose", "dagger", "hall")}), 2)
    assert position_of(holder, 0).suggestions == (Clue(("dagger",), (), 2, "dagger"),)


def test_rule_f5_everyone_else_learns_of_a_suggestion_one_round_later():
    state = round_of(position(), {0: DAGGER})
    for viewer in (None, 1):
        assert view(state, viewer) == view(round_of(position()), viewer)
    state = round_of(state)
    for viewer, shown in ((None, None), (1, None), (2, "dagger")):
        assert list(view(state, viewer).suggestions()) == [(0, Suggestion(DAGGER, (1,), 2, shown))]
    assert not view(state, 2).given


def test_rule_f5_hindsight_knows_when_a_suggestion_reached_each_seat():
    states = [position()]
    for picks in ({0: DAGGER}, {1: ("rose", "rope", "hall")}, {2: ENVELOPE}):
        states.append(round_of(states[-1], picks))
    over = view(GAME.abandon(states[-1]), None)
    for seat in range(3):
        for closed, state in enumerate(states):
            assert position_of(over, seat, closed) == position_of(view(state, seat))
        assert position_of(over, seat) == position_of(view(states[-1], seat))


def test_rule_f6_the_first_right_accusation_wins_at_any_moment():
    state = act(act(position(), 2, pick(*DAGGER)), 2, RIGHT)
    assert view(state, None).outcome.winners == (2,)
    assert refusal(state, RIGHT, 0) == "game-over"


def test_rule_f7_a_wrong_accuser_is_out_but_their_cards_still_answer():
    before = act(position(), 2, pick(*DAGGER))
    state = act(before, 2, WRONG)
    assert view(state, 2).envelope == ENVELOPE
    assert refusal(state, RIGHT, 2) == refusal(state, pick(*DAGGER), 2) == "out-of-game"
    assert view(state, 0).question == view(before, 0).question
    assert position_of(view(state, 0)).wrong_accusations == (("violet", "revolver", "hall"),)

    after = round_of(state, {0: DAGGER})
    assert [by for by, _ in view(round_of(after), None).suggestions()] == [0]
    assert (view(after, 2).given, view(after, 2).awaited) == ((Given(1, 0, "dagger"),), (0, 1))
    assert view(after, 2).news > view(state, 2).news == view(round_of(state), 2).news


def test_rule_f7_a_wrong_accusation_by_the_last_awaited_closes_the_round():
    state = act(act(act(position(), 0, pick(*DAGGER)), 1, End()), 2, WRONG)
    assert view(state, 0).turn == 2


def test_rule_f7_nobody_wins_if_every_accusation_is_wrong():
    state = act(act(position(), 0, WRONG), 1, WRONG)
    assert view(state, None).outcome is None
    assert view(act(state, 2, WRONG), None).outcome.winners == ()


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("players", [2, 7, 9])
def test_computers_solve_the_case_and_accuse_only_when_sure(level, players):
    state, chance = dealt(players), Chance(b"flash")
    while not state.outcome:
        seat = view(state, None).awaited[0]
        state = act(state, seat, GAME.think(view(state, seat), level, chance))
        assert view(state, None).turn < 20
    assert (len(state.outcome.winners), state.out) == (1, ())


def test_a_stand_in_picks_even_when_it_could_accuse():
    sure = view(round_of(position(), {0: ENVELOPE}), 0)
    assert GAME.think(sure, "normal", Chance(b"")) == RIGHT
    assert isinstance(GAME.think(sure, "stand_in", Chance(b"")), Suggest)


def test_a_replay_reads_no_turn_more_often_as_the_game_grows(monkeypatch):
    def turns_read(rounds):
        picks = [model.Move(seat, pick("rose", "rope", "hall"), "person") for seat in range(3)]
        seats = [SimpleNamespace(character="")] * 3
        table = SimpleNamespace(
            game=GAME, chance=CHANCE, options={"mode": "flash"}, seats=seats, state=None
        )
        read.clear()
        assert len(turn_ends(table, picks * rounds)) == rounds + 2
        return len(read)

    read, seen_by = [], Turn.seen_by
    monkeypatch.setattr(Turn, "seen_by", lambda turn, seat: read.append(1) or seen_by(turn, seat))
    assert 0 < turns_read(80) <= 5 * turns_read(20)
