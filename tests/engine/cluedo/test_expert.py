"""How the expert reads its rivals, when it gambles, and the reasons that it gives."""

import numpy as np
import pytest
from msgspec.structs import replace

from engine.cluedo.actions import Accuse, End, Move, Show, Suggest
from engine.cluedo.computers import expert, reading, reasons
from engine.cluedo.computers.evidence import Deck, evidence_of
from engine.cluedo.computers.knowledge import Knowledge
from engine.cluedo.computers.reading import believe
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import ENVELOPE, deduce, solutions
from engine.cluedo.edition import STANDARD
from engine.cluedo.game import GAME
from tests.support.cluedo import flash, positions
from tests.support.cluedo.positions import CHANCE, awaited, play
from tests.support.cluedo.thinking import after, asked, moves, sightings


def decision(state):
    return expert.decide(GAME.view(state, awaited(state)), CHANCE)


def believed(state, card, place=ENVELOPE):
    belief = believe(evidence_of(GAME.view(state, 0)))
    return belief.weights[(belief.hands[place] & Deck(STANDARD).bits[card]) != 0].sum()


def counted(state, card, place=ENVELOPE):
    return deduce(position_of(GAME.view(state, 0))).odds(card, place)


def test_it_learns_from_a_rivals_earlier_suggestions_whether_it_names_its_own_cards():
    def odds_that_seat_1_has_leblanc(*named):
        known = sightings("leblanc", "olive", "pervenche")
        earlier = [asked(1, ("rose", weapon, room)) for weapon, room in named]
        return believed(
            after(*earlier, asked(1, ("leblanc", "dagger", "hall")), *known), "leblanc", 1
        )

    honest = ("dagger", "hall"), ("lead_pipe", "lounge"), ("revolver", "library")
    bluffs = ("rope", "kitchen"), ("wrench", "lounge"), ("rope", "ballroom")
    assert 0 < 2 * odds_that_seat_1_has_leblanc(*honest) < odds_that_seat_1_has_leblanc(*bluffs)


def test_a_rival_who_is_not_refuted_and_does_not_accuse_holds_one_of_those_cards():
    named = ("violet", "rope", "study")
    state = after(asked(1, named))
    belief = believe(evidence_of(GAME.view(state, 0)))
    envelopes = solutions(position_of(GAME.view(state, 0)))
    by_count = envelopes[named] / sum(envelopes.values())
    assert 0 < belief.weights[belief.hands[-1] == Deck(STANDARD).set_of(named)].sum() < by_count


def test_in_flash_a_room_shown_means_that_its_holder_lacks_the_suspect():
    state = flash.round_of(flash.position(), {0: ("olive", "dagger", "kitchen")})
    assert believed(state, "olive", 1) < 0.05 < 0.2 < counted(state, "olive", 1)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_rival_is_never_credited_with_more_than_it_could_know(players):
    state = positions.dealt(players, mode="quick")
    while not state.outcome:
        view = GAME.view(state, awaited(state))
        state = play(state, GAME.think(view, "normal", CHANCE.fork(state.question)))
    view = GAME.view(state, 0)
    hands = np.array(
        [[Deck(STANDARD).set_of(cards)] for cards in (*state.hands, state.envelope)], np.int32
    )
    for seat in range(players):
        knowledge = Knowledge(Deck(STANDARD), hands, seat, 0)
        at_first = knowledge.solutions()
        for said in evidence_of(view).said:
            knowledge.hear(said, np.array([said.shown], np.int32))
            knowledge.deduce()
            possible = {card for it in solutions(position_of(view, seat, said.time)) for card in it}
            assert not Deck(STANDARD).set_of(possible) & ~knowledge.candidates
        assert knowledge.solutions() < at_first


RIVALS_CLOSE_IN = (
    asked(2, ("rose", "revolver", "study")),
    asked(1, ("violet", "revolver", "hall")),
    asked(2, ("violet", "revolver", "kitchen")),
    asked(1, ("violet", "rope", "kitchen")),
)


def test_it_gambles_between_two_rooms_only_when_a_rival_may_be_about_to_win():
    known = sightings("library")
    pressed = after(*RIVALS_CLOSE_IN, *known, phase="end")
    action, reason = decision(pressed)
    assert isinstance(action, Accuse)
    assert reason.waiting < reason.odds < 1

    assert decision(replace(pressed, out=(1, 2))) == (End(), reasons.Unhurried())
    action, reason = decision(after(*known[:5], phase="end"))
    assert action == End()
    assert reason.odds <= reason.waiting


def test_only_a_proof_is_called_certain():
    assert decision(after(*sightings())) == (positions.RIGHT, reasons.Certain())


def test_it_goes_to_a_room_for_the_suggestion_that_it_then_makes():
    state = after(*sightings("library"))
    move, plan = decision(state)
    suspect, weapon, room = plan.cards
    assert move == Move(room)
    assert decision(play(state, move)) == (Suggest(suspect, weapon), plan)
    assert plan.own == (suspect, weapon)
    assert plan.unrefuted == pytest.approx(0.5, abs=0.05)


def test_it_shows_at_random_among_cards_that_the_suggester_has_not_seen():
    state = play(after(), Move("kitchen"), Suggest("leblanc", "rope"))
    assert moves(state, "expert") == {Show("leblanc"), Show("rope"), Show("kitchen")}
    assert decision(state).reason == reasons.Unseen()


def test_it_copes_with_a_long_game_of_senseless_suggestions():
    senseless = [asked(rival, ("rose", "rope", "hall")) for rival in (1, 2)] * 300
    with np.errstate(all="raise", under="ignore"):
        assert isinstance(decision(after(*senseless)).reason, reasons.Ask)


def test_if_no_deal_can_be_drawn_it_plays_on_and_still_accuses_when_sure(monkeypatch):
    monkeypatch.setattr(reading, "sample", lambda *_: None)
    expert._study.cache_clear()
    action, reason = decision(after(*sightings("library")))
    assert (action.to in ("library", "study"), reason) == (True, reasons.Tangled())
    assert decision(after(*sightings())).action == positions.RIGHT
    expert._study.cache_clear()
