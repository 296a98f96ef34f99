import re
from pathlib import Path

import pytest

from cogs.mouches.presenter import PRESENTER
from cogs.ui.screen import Kind, Menu
from engine.mouches import refusals
from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from engine.mouches.state import Phase, Player
from tests.cogs.mouches.scenes import buttons, hand, pictures, random_game, scene, table, text
from tests.mouches.positions import FRESH, betting, move, playing, position, with_mireille

STATES = [state for seed in range(8) for state in random_game(seed)]
CARD_NAMES = [PRESENTER.words("en")(f"card-{card}") for card in Card]


def record(state, number=1, **how):
    return text([PRESENTER.record(scene(state, **how), number)])


def moves_offered(view, blocks):
    controls = [button.control for button in buttons(blocks)]
    return {PRESENTER.action(view, c.choice, {}) for c in controls if c.kind is Kind.MOVE}


def test_one_line_of_a_live_table_names_the_round_and_its_card():
    for state in STATES:
        shown = text(table(state, first_turn=1))
        lines = [line for line in shown.splitlines() if "round" in line.lower()]
        if state.outcome:
            assert not lines
        else:
            [line] = lines
            assert f"Round {state.turn}/" in line
            assert [name for name in CARD_NAMES if name in line] == [
                PRESENTER.words("en")(f"card-{state.card}")
            ]
        assert not re.search("wins|Waiting for", shown)


def test_the_hand_offers_exactly_the_moves_that_are_the_players_to_make():
    assert {state.phase for state in STATES} == set(Phase)
    for state in STATES[::2] + [state for state in STATES if state.phase is Phase.WHISTLE]:
        for seat in state.seats:
            view, blocks = GAME.view(state, seat), hand(state, seat)
            offered = moves_offered(view, blocks)
            for button in buttons(blocks):
                if button.label.endswith(("Mireille", "back")):
                    offered |= moves_offered(view, thrown(state, seat, button.control))
            for menu in (block for block in blocks if isinstance(block, Menu)):
                assert menu.most == min(state.players[seat].charges, len(menu.choices))
                offered |= {a for a in GAME.actions(view) if len(getattr(a, "targets", ())) > 1}
            assert offered == set(GAME.actions(view))


def thrown(state, seat, switch):
    """The hand once Mireille's switch has been pressed."""
    if switch.kind is Kind.PAGE:
        return PRESENTER.page(scene(state, seat), switch.choice, {})
    return hand(move(state, seat, PRESENTER.action(None, switch.choice, {})), seat)


def test_call_buttons_and_the_lines_above_them_do_not_move_as_calls_come_in():
    state = betting(position(Card.JAM, race=True), 1, 1, 1)
    before = table(state)
    after = table(move(move(state, 2, Call(7)), 0, Call(4)))
    assert buttons(after) == buttons(before)
    assert [button.label for button in buttons(after)] == [str(total) for total in range(16)]
    assert text(after).count("\n") == text(before).count("\n")
    assert re.findall(r"(\w+) calls (\d+)", text(after)) == [("Cy", "7"), ("Ana", "4")]


def test_the_table_shows_scores_flies_whistles_charges_the_reserve_and_who_has_yet_to_bet():
    players = (with_mireille(1, whistles=1, points=-2), Player(3, points=1, charges=2), Player(0))
    shown = text(table(move(position(Card.JAM, players=players), 0, Bet(1))))
    assert shown.splitlines()[2:8] == [
        "✊ Ana · −2 pts · 1 fly + 🎀",
        "💭 Bob · 1 pt · 3 flies",
        "✊ Cy · 0 pts · no flies",
        "-# 🎀 Ana has Mireille, 1 whistle",
        "-# ☠️ Bob has the spray, 2 charges",
        "-# Reserve: 11 flies",
    ]


def test_a_record_has_every_fist_the_total_the_closest_call_and_the_tie():
    state = playing(position(Card.COWPAT), (2, 0, 3), (9, 6, 4))
    assert record(state) == (
        "Round 1 · 💩 Cowpat · Total: 5. Bob is closest with 6, and takes the Cowpat (+4)."
        " Cy was as close, but the earlier call breaks the tie.\n"
        "-# Ana bet 2, called 9 · Bob bet 0, called 6 · Cy bet 3, called 4"
    )


def test_a_record_tells_what_was_sprayed_whistled_refunded_and_given():
    players = (with_mireille(), Player(5, charges=2), FRESH)
    state = playing(position(Card.SPIDER, players=players), (Bet(2, True), 1, 4), (3, 4, 7))
    state = move(move(move(state, 1, Spray(frozenset({2}))), 0, Whistle()), 0, Give(2))
    for fact in (
        "Total: 3.",
        "Ana is spot on, and gives the Spider to Cy (−3).",
        "Bob sprayed Cy.",
        "Ana whistled Mireille home",
        "Ana gets a fly back.",
        "Ana bet 2 + Mireille, called 3",
        "Cy bet 4 (sprayed), called 7",
    ):
        assert fact in record(state)
    assert "Ana fait mouche et refile l’Araignée à Cy" in record(state, language="fr")


@pytest.mark.parametrize(
    ("calls", "answer", "told"),
    [
        ((1, 5, 5), Pass(), "Mireille flies home to Ana."),
        ((5, 1, 5), Pass(), "Ana loses Mireille for good."),
        ((5, 1, 5), Spray(frozenset({0})), "Ana loses Mireille to the spray."),
    ],
)
def test_a_record_tells_what_became_of_mireille(calls, answer, told):
    players = (with_mireille(whistles=0), Player(5, charges=1), FRESH)
    state = playing(position(Card.JAM, players=players), (Bet(0, True), 0, 0), calls)
    assert told in record(move(state, 1, answer))


def test_a_record_tells_how_the_baby_flies_were_shared():
    assert "Cy +3, Bob +1." in record(playing(position(Card.BABIES), (2, 2, 0), (9, 7, 5)))
    assert "nothing hatches" in record(playing(position(Card.BABIES), (0, 0, 0), (9, 7, 5)))


def test_whoever_may_whistle_is_told_what_each_answer_would_do():
    players = (with_mireille(), FRESH, FRESH)
    state = playing(position(Card.JAM, players=players), (Bet(1, True), 1, 1), (3, 4, 9))
    shown = text(table(state))
    assert "Ana bet 1 + Mireille · Bob bet 1 · Cy bet 1" in shown
    assert pictures(hand(state, 0)) == pictures(table(state))
    assert "Total: 4, unless Ana whistles" in shown
    assert "leaving 3, and Ana takes the card" in shown
    assert "Pass: Bob takes the card, and she is gone for good" in shown


def test_the_count_heads_the_next_round_until_its_bets_are_in():
    state = playing(position(Card.JAM, Card.COW), (1, 1, 1), (3, 4, 5))
    assert pictures(table(state))[0].filename == "count-1.png"
    assert "Total: 3" in text(hand(state, 0))
    assert [p.filename for p in pictures(table(betting(state, 0, 0, 0)))] == ["cow-en.png"]


def test_the_count_stays_through_the_calls_for_someone_who_had_no_bet_to_make():
    state = betting(playing(position(Card.JAM, Card.COW), (5, 1, 1), (3, 4, 5)), 0, 0, 0)
    assert state.phase is Phase.CALL
    assert pictures(table(state))[0].filename == "count-1.png"
    assert "Total: 7" in text(hand(state, 0))


def test_the_last_table_shows_the_last_count_and_why_a_tie_went_as_it_did():
    players = (Player(5, points=2), Player(4, points=4), FRESH)
    blocks = table(playing(position(Card.JAM, players=players, last=True), (2, 0, 0), (3, 7, 8)))
    assert pictures(blocks)[0].filename == "count-12.png"
    assert re.findall(r"([🥇🥈🥉]) (\w+)", text(blocks)) == [
        ("🥇", "Bob"),
        ("🥈", "Ana"),
        ("🥉", "Cy"),
    ]
    assert "the flies left decide it" in text(blocks)


def test_a_stopped_game_opens_its_fists_and_awards_no_medal():
    state = GAME.abandon(move(position(Card.JAM), 1, Bet(3)))
    assert "Left in the fists: Bob bet 3." in text(table(state))
    assert "🥇" not in text(table(state))
    assert "stopped before the count" in record(state)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_game_stopped_in_any_phase_can_be_shown(language):
    for state in {state.phase: state for state in STATES}.values():
        stopped = GAME.abandon(state)
        assert "Ana" in text(table(stopped, language=language))
        assert "Ana" in text(hand(stopped, 0, language=language))
        assert str(state.turn) in record(stopped, state.turn, language=language)


def test_namesakes_are_told_apart_on_the_buttons():
    state = playing(position(Card.SPIDER), (0, 0, 0), (0, 1, 2))
    labels = [button.label for button in buttons(table(state, names=("Ana", "Bob", "Bob")))]
    assert labels == ["Bob (2) · 0 pts", "Bob (3) · 0 pts"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_reason_that_the_rules_give_is_worded(language):
    source = Path(refusals.__file__).read_text(encoding="utf-8")
    raised = re.findall(r'Refusal\("([a-z-]+)"(?:, (\w+)=)?', source)
    assert len(raised) == source.count("raise Refusal")
    for reason, detail in raised:
        line = PRESENTER.words(language)(f"refused-{reason}", **({detail: 7} if detail else {}))
        assert ("7" in line) == bool(detail)
