import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from cogs.mouches.presenter import PRESENTER
from cogs.mouches.talk import remarks
from cogs.ui.screen import Kind, Picture, Row
from cogs.ui.words import LANGUAGES
from engine.mouches import refusals
from engine.mouches.actions import Bet, Call, Claim, Pass, Taunt
from engine.mouches.cards import Card
from engine.mouches.computers.minds import JIBES
from engine.mouches.game import GAME
from engine.mouches.moves import plays, table_talk
from engine.mouches.rounds import Player
from engine.mouches.state import Phase
from engine.table.lobby import COMPUTER_NAMES
from tests.support.blocks import buttons, labels, menus, pictures
from tests.support.mouches.positions import FRESH, betting, move, position, with_mireille
from tests.support.mouches.scenes import hand, random_game, scene, table, text, words

STATES = [state for seed in range(8) for state in random_game(seed)]
CARD_NAMES = [PRESENTER.words("en")(f"card-{card}") for card in Card]


def record(state, number=1, **how):
    return words(PRESENTER.record(scene(state, **how), number))


def moves_offered(view, blocks):
    controls = [button.control for button in buttons(blocks)]
    return {PRESENTER.action(view, c.choice, {}) for c in controls if c.kind is Kind.MOVE}


def test_one_line_of_a_live_table_names_the_round_and_its_card():
    for state in STATES:
        shown = text(table(state, first_turn=1))
        lines = [line for line in shown.splitlines() if "Round" in line]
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
    for state in STATES[::3] + [state for state in STATES if state.phase is Phase.WHISTLE]:
        for seat in state.seats:
            view, blocks = GAME.view(state, seat), hand(state, seat)
            offered = moves_offered(view, blocks)
            for button in buttons(blocks):
                if button.label.endswith(("Mireille", "back")):
                    offered |= moves_offered(view, thrown(state, seat, button.control))
            talk = PRESENTER.page(scene(state, seat), "talk", {})
            for menu in menus([*blocks, *talk]):
                values = [choice.value for choice in menu.choices]
                for size in range(1, menu.most + 1):
                    for picked in combinations(values, size):
                        offered.add(PRESENTER.action(view, menu.control.choice, {"picked": picked}))
            # A bluff is called with no name only by command.
            early = [Pass()] if view.may_decline_spray else []
            assert offered == {*plays(view), *table_talk(view), *early} - {Taunt("bluff")}


def thrown(state, seat, switch):
    """The hand once Mireille's switch has been pressed."""
    if switch.kind is Kind.PAGE:
        return PRESENTER.page(scene(state, seat), switch.choice, {})
    return hand(move(state, seat, PRESENTER.action(None, switch.choice, {})), seat)


def test_the_table_leads_to_the_hand_which_has_every_call():
    state = betting(position(Card.JAM, players=(FRESH,) * 4), 5, 5, 5, 5)
    assert labels(table(state)) == ["Guess the total…"]
    assert labels(hand(state, 0)) == [*map(str, (*range(5, 21), *range(5))), "Say something…"]


def test_call_buttons_and_the_lines_above_them_do_not_move_as_calls_come_in():
    state = betting(position(Card.JAM, race=True), 1, 1, 1)
    before, after = table(state), table(move(move(state, 2, Call(7)), 0, Call(4)))
    assert buttons(after) == buttons(before)
    assert text(after).count("\n") == text(before).count("\n")
    assert "Cy 7, Ana 4, Bob …" in text(after)


def test_the_buttons_of_a_race_are_grey_until_it_opens_and_never_disabled():
    state = betting(position(Card.JAM, race=True), 1, 1, 1)
    ruled_out = {"0", "12", "13", "14", "15"}
    for counting_down, style in ((True, "secondary"), (False, "primary")):
        shown = [
            *buttons(table(state, counting_down=counting_down)),
            *(
                it
                for it in buttons(hand(state, 1, counting_down=counting_down))
                if it.label not in ruled_out
            ),
        ]
        assert {(it.style, it.disabled) for it in shown if it.label.isdigit()} == {(style, False)}


def kinds(blocks):
    return [type(block) for block in blocks if not isinstance(block, str)]


def test_a_second_tap_on_a_bet_lands_on_that_bet_or_on_a_picture():
    """A chat is anchored at its foot, so what counts is the distance from the bottom."""
    opening = position(Card.JAM, players=(FRESH,) * 4)
    placed = move(opening, 0, Bet(0))
    for blocks in (hand(opening, 0), hand(placed, 0)):
        assert labels(blocks[-2:]) == [*"012345"]
    for blocks in (hand(betting(placed, 0, 0, 0, 0), 0), hand(betting(position(), 0, 0, 0), 0)):
        assert Row in kinds(blocks)
        assert Row not in kinds(blocks)[kinds(blocks).index(Picture) :]


def test_the_bet_screen_says_that_flies_are_spent_and_how_long_the_rest_must_last():
    state = position(Card.JAM, Card.COW, Card.EGG, players=(Player(4), Player(0), FRESH), last=True)
    assert "You have 4 flies for 3 rounds." in text(hand(state, 0))
    assert "You lose the flies that you bet" in text(hand(state, 0))
    assert "That leaves 1 fly for 2 more rounds." in text(hand(move(state, 0, Bet(3)), 0))
    assert "You have no flies left" in text(hand(state, 1))
    assert "You have no flies left" in text(hand(betting(state, 0, 0, 0), 1))


def test_with_hidden_stocks_someone_with_no_flies_is_told_so_and_bets_nothing():
    blocks = hand(position(Card.JAM, players=(Player(0), FRESH), rules="original"), 0)
    assert "You have no flies left" in text(blocks)
    assert labels(blocks) == ["0"]
    assert "Ana: 0 pts, no flies.\nBob: 0 pts.\nStill to come" in words(blocks)


def test_what_everyone_owns_is_drawn_and_is_listed_only_without_pictures():
    players = (with_mireille(1, whistles=1, points=-2), Player(3, points=1, charges=2), Player(0))
    blocks = table(position(Card.JAM, Card.SPIDER, Card.SPRAY, players=players, last=True))
    assert "pt" not in text(blocks)
    lines = [
        "Ana: −2 pts, 1 fly, Mireille (1 whistle).",
        "Bob: 1 pt, 3 flies, the spray (2 charges).",
        "Cy: 0 pts, no flies.",
        "Reserve: 11 flies.",
        "Still to come: −3, Fly Spray.",
    ]
    assert words(blocks).splitlines()[1:6] == lines
    assert " ".join(lines) in pictures(blocks)[0].alt.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("card", "use"), [(Card.MIREILLE, "Twice, after the fists"), (Card.SPRAY, "In later rounds")]
)
def test_a_special_card_says_what_it_does_in_later_rounds_if_there_are_any(card, use):
    assert use in text(table(position(card)))
    assert "It is too late to" in text(table(position(card, last=True)))


def test_talk_is_quoted_on_the_table_and_is_never_a_bare_number():
    state = betting(position(Card.JAM), 1, 1, 1)
    [menu] = menus(hand(state, 1))
    assert [choice.label for choice in menu.choices][:6] == [f"I have {n}" for n in range(6)]
    assert "Bob: *“I have 2”*" in text(table(move(state, 1, Claim(2))))
    assert "Flies they say they hid: Bob 2" in text(hand(move(state, 1, Claim(2)), 0))
    assert not menus(hand(move(state, 1, Claim(2)), 1))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_computer_says_all_that_it_can_in_its_own_voice(language):
    state = betting(position(Card.JAM), 1, 1, 1)
    for talk in (Claim(2), *map(Taunt, JIBES)):
        viewed, heard = scene(move(state, 0, talk), language=language), set()
        for persona in (None, *range(COMPUTER_NAMES)):
            sitters = (replace(viewed.sitters[0], persona=persona), *viewed.sitters[1:])
            heard.update(remarks(replace(viewed, sitters=sitters)))
        assert len(heard) == 1 + COMPUTER_NAMES


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "in 12 rounds"),
        ({"rules": "swarm"}, "you get 3 when you run out"),
        ({"rules": "original"}, "You cannot see how many"),
        ({"rounds": "6"}, "ends on a treat"),
        ({"calls": "race"}, "when the table says Go"),
    ],
)
def test_the_rules_are_those_of_the_table(options, said):
    assert said in text(PRESENTER.rules(PRESENTER.words("en"), options))
    assert text(PRESENTER.rules(PRESENTER.words("fr"), options))


def test_french_numbers_stay_with_their_units():
    for state in STATES[::7]:
        shown = [*table(state, language="fr"), *hand(state, 0, language="fr")]
        raw = "\n".join(it.text if isinstance(it, Picture) else str(it) for it in shown)
        assert not re.search(r"\d (mouche|manche|pt|point|dose|coup)", raw)


def test_a_stopped_game_opens_its_fists():
    state = GAME.abandon(move(position(Card.JAM), 1, Bet(3)))
    assert "When the game stopped: Bob bet 3." in text(table(state))
    assert "stopped before the flies were counted" in record(state)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_stopped_in_any_phase_can_be_shown(language):
    for state in {state.phase: state for state in STATES}.values():
        stopped = GAME.abandon(state)
        assert "Ana" in words(table(stopped, language=language))
        assert "Ana" in words(hand(stopped, 0, language=language))
        assert str(state.turn) in record(stopped, state.turn, language=language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_that_the_rules_give_is_worded(language):
    source = Path(refusals.__file__).read_text(encoding="utf-8")
    raised = re.findall(r'Refusal\("([a-z-]+)"(?:, (\w+)=)?', source)
    assert len(raised) == source.count("raise Refusal")
    for reason, detail in raised:
        line = PRESENTER.words(language)(f"refused-{reason}", **({detail: 7} if detail else {}))
        assert ("7" in line) == bool(detail)


def test_the_table_has_no_buttons_for_a_gift_that_a_computer_is_to_make():
    state = next(state for state in STATES if state.phase is Phase.GIVE)
    people = scene(state)
    computers = tuple(replace(sitter, computer=True) for sitter in people.sitters)
    assert PRESENTER.board(people, state.turn).controls
    assert not PRESENTER.board(replace(people, sitters=computers), state.turn).controls
