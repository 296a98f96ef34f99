"""Every reason that a hint gives is held against the game itself, secrets included."""

import re
from typing import get_args

import pytest
from msgspec.structs import replace

from cogs.cluedo.presenter import PRESENTER as CLUEDO_SCREENS
from cogs.mouches.presenter import PRESENTER as MOUCHES_SCREENS
from cogs.ui.words import LANGUAGES
from engine.cluedo import coach as cluedo_coach
from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.computers import expert
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import deduce
from engine.cluedo.standard import CARDS, ROOMS
from engine.mouches import coach as mouches_coach
from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.computers.forecast import Forecast
from engine.mouches.computers.habits import learn
from engine.mouches.computers.minds import with_stocks_counted
from engine.mouches.computers.planner import Planner
from engine.mouches.computers.worth import Worth
from tests.specimens import CLUEDO, MOUCHES
from tests.support.cluedo import scenes as cluedo_scenes
from tests.support.hints import lot, positions
from tests.support.mouches import scenes as mouches_scenes


def check_cluedo(state):
    game, view = CLUEDO.game, CLUEDO.game.view(state, 0)
    action, why, blocked, unseen, odds = cluedo_coach.advise(view, lot())
    after = game.apply(state, 0, action, lot())
    assert after == game.apply(state, 0, game.think(view, "expert", lot()), lot())
    assert odds is None or state.notes == "deduce"

    said = [(turn.player, turn.suggestion) for turn in state.turns if turn.suggestion]
    seen = {*state.hands[0], *state.face_up, *(it.shown for by, it in said if by == 0)}
    unshowable = {*state.hands[0], *state.face_up}
    place = after.pawns.get(state.characters[0])
    simply = why in ("tangled", "unhurried")
    match action:
        case Show(card):
            asker, asked = said[-1]
            held = set(asked.cards) & set(state.hands[0])
            before = {it.shown for by, it in said if (by, it.refuter) == (asker, 0)}
            truths = {
                "only-card": held == {card},
                "shown-before": card in before,
                "none-shown": not held & before,
            }
        case Suggest(suspect, weapon, room=room):
            cards = {suspect, weapon, room or place}
            assert simply or (set(blocked), set(unseen)) == (cards & unshowable, cards - seen)
            truths = {
                "all-unseen": not cards & seen,
                "narrowed": blocked and unseen and cards == {*blocked, *unseen},
                "some-unseen": unseen,
                "all-seen": cards <= seen,
            }
        case Move() | Passage():
            named = action.to if isinstance(action, Move) else view.passages[view.place]
            assert (place == named) != (why == "closer") or simply
            truths = {
                "room-unseen": place not in seen,
                "room-blocked": place in unshowable,
                "room-seen": place in seen,
                "closer": place not in ROOMS,
            }
        case Roll():
            others = {type(move) for move in game.actions(view)} - {Roll, End, Accuse}
            truths = {"only-dice": not others, "explore": others}
        case _:
            deduction = deduce(position_of(view))
            possible = {card for card in CARDS if deduction.odds(card)}
            guess, waiting = odds or (0.5, 0.5)
            accuses = isinstance(action, Accuse)
            named = accuses and {action.suspect, action.weapon, action.room}
            truths = {
                "certain": named == possible == set(state.envelope),
                "gamble": accuses and len(possible) > 3 and guess >= waiting,
                "wait": action == End() and len(possible) > 3 and guess <= waiting,
            }
    truths["unhurried"] = view.contenders == (0,)
    truths["tangled"] = expert.believe(expert.evidence_of(view)) is None if why == "tangled" else 0
    assert truths[why], (why, action)
    return why


def check_mouches(state):
    game, view = MOUCHES.game, MOUCHES.game.view(state, 0)
    action, why, hidden, rival = mouches_coach.advise(view, lot())
    assert isinstance(action, Bet) or action == game.think(view, "expert", lot())
    game.apply(state, 0, action, lot())

    counted, players = with_stocks_counted(view), state.players
    habits = learn(len(players), counted.rounds)
    match action:
        case Bet(flies, mireille):
            values = Planner(counted, habits).bets()
            least = max(values.values()) - 0.15 * Worth(counted).card
            good = [bet for bet, value in values.items() if value >= least]
            assert action in good
            assert action != Bet(0) or good == [Bet(0)]
            last = state.turn == len(state.deck)
            truths = {
                "mireille": mireille,
                "no-flies": not players[0].flies,
                "last-card": last,
                "save": not flies and not mireille and not last,
                "hide": flies and not last,
            }
        case Call(total):
            worlds = {n: w.bit_count() for n, w in Forecast(counted, habits).hidden().items()}
            assert worlds[hidden] == max(worlds.values())
            guess = state.fists[0].size + hidden
            truths = {
                "likeliest": total == guess,
                "taken": total != guess
                and (rival, guess) in [(c.seat, c.total) for c in state.calls],
                "outplay": total != guess,
            }
        case Give(target):
            rivals, worth = players[1:], Worth(counted)
            strength = [player.points + worth.flies(player.held) for player in players]
            truths = {
                "leader": sum(it.points >= players[target].points for it in rivals) == 1,
                "threat": strength[target] == max(strength[1:]),
            }
        case Spray() | Pass() if state.phase == "spray":
            values = Planner(counted, habits).sprays()
            truths = {
                "spray": values[action] > values[Pass()],
                "keep-charge": action == Pass() and values[action] == max(values.values()),
            }
        case _:
            silent = game.apply(state, 0, Pass(), lot()).rounds[-1]
            truths = {
                "winning": action == Pass() and silent.mireille_fate == "returned",
                "rescue": action == Whistle()
                and (silent.winner, silent.mireille_fate) == (rival, "lost"),
            }
    assert truths[why], (why, action)
    return why


def worded(presenter, scenes, specimen, state):
    """The hint in each language, which is the same in a game with other secrets."""
    twin = specimen.twin(state, 0, lot())
    for language in LANGUAGES:
        hint = presenter.hint(scenes.scene(state, 0, language), lot())
        assert hint == presenter.hint(scenes.scene(twin, 0, language), lot())
        assert re.fullmatch(r"💡 [^\n.]*\*\*.+\*\*\s?: [^\n.]+\.", hint)
        yield hint


# These games need not meet them. The first two have a test of their own.
RARE = {"tangled", "unhurried", "all-seen", "some-unseen", "room-seen"}
CLUEDO_GAMES = [
    ({"mode": "classic"}, 0, "easy"),
    ({"mode": "classic", "notes": "deduce"}, 1, "easy"),
    ({"mode": "quick"}, 8, None),
    ({"mode": "quick"}, 13, "easy"),
    ({"mode": "quick", "notes": "deduce"}, 3, "easy"),
    ({"mode": "flash"}, 4, "easy"),
    ({"mode": "flash", "notes": "deduce"}, 5, "normal"),
]


def test_every_hint_at_cluedo_is_true_and_gives_odds_only_where_notes_deduce():
    met = set()
    for options, seed, mind in CLUEDO_GAMES:
        for state in positions(CLUEDO, options, seed, mind):
            why = check_cluedo(state)
            if (why, state.notes, state.mode) not in met:
                for hint in worded(CLUEDO_SCREENS, cluedo_scenes, CLUEDO, state):
                    assert ("%" in hint) == (state.notes == "deduce" and why in ("gamble", "wait"))
            met.add((why, state.notes, state.mode))
    assert set(get_args(cluedo_coach.Why)) - {why for why, *_ in met} <= RARE


@pytest.mark.parametrize("why", ["tangled", "unhurried"])
def test_an_expert_that_plays_simply_says_so(why, monkeypatch):
    state = next(positions(CLUEDO, {"mode": "quick"}, why, "easy"))
    if why == "tangled":
        monkeypatch.setattr(expert, "believe", lambda evidence: None)
    else:
        state = replace(state, out=(1, 2))
    assert check_cluedo(state) == why
    assert len([*worded(CLUEDO_SCREENS, cluedo_scenes, CLUEDO, state)]) == len(LANGUAGES)


def test_every_hint_at_comme_des_mouches_is_true():
    met = set()
    for seed, rules in enumerate(("standard", "swarm", "original")):
        for state in positions(MOUCHES, {"rules": rules}, seed, "normal"):
            if (why := check_mouches(state)) not in met:
                assert len([*worded(MOUCHES_SCREENS, mouches_scenes, MOUCHES, state)]) == len(
                    LANGUAGES
                )
            met.add(why)
    assert met == set(get_args(mouches_coach.Why))
