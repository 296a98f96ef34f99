"""Cluedo's screens at their largest keep to their share of a message, in both languages."""

import re
import unicodedata
from functools import cache, partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from cogs.cluedo.presenter import PRESENTER
from cogs.table.screens import private, public
from cogs.ui.render import render
from cogs.ui.screen import Kind
from cogs.ui.words import LANGUAGES
from engine.cluedo import legality
from engine.cluedo.actions import End, Move, Show, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.history import Accusation
from engine.cluedo.standard import CARDS
from engine.cluedo.state import Pencilled
from simulation.fake_discord.components import walk
from tests.support.cluedo import scenes
from tests.support.cluedo.limits import assert_can_notify, assert_fits
from tests.support.cluedo.positions import RIGHT, play, position, random_game
from tests.support.cluedo.scenes import form, hand, page, scene, spoken, table, text

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
# Each of these characters takes three once escaped.
LONGEST_NAMES = tuple(letter + "@" * 31 for letter in "ABCDEF")
PAGES = (
    "notebook",
    "odds",
    "column:0",
    "column:2",
    "history",
    "history:from:1",
    "text:0",
    "confirm",
    "suspects",
    "weapons:rose:stay",
)


def assert_form_fits(opened):
    assert len(opened.title) <= 45
    assert len(opened.fields) <= 5
    for field in (field for field in opened.fields if not isinstance(field, str)):
        assert len(field.label) <= 45
        assert len(field.hint or "") <= 100
        assert 1 <= field.most <= len(field.choices) <= 25
        assert all(len(choice.note or "") <= 100 for choice in field.choices)


@cache
def marathon(notes):
    """Each phase of turn 1,001 at six, in which every suggestion goes round the whole table."""
    state = position(6, mode="quick", notes=notes)
    card = state.hands[5][0]
    opening = (Move("study"), Suggest("violet", card))
    longest = play(state, *opening, Show(card)).turns[0]
    # No game has a wrong accusation in every turn, but a few in a row are possible.
    longest = replace(
        longest, accusation=Accusation(("moutarde", "wrench", "billiard_room"), False)
    )
    marks = tuple(
        Pencilled(card, holder, mark)
        for card in CARDS
        for holder, mark in zip((1, 2, 3, 4, 5, None), ("yes", "no", "maybe") * 2, strict=True)
    )
    states = [replace(state, turns=(*[longest] * 1000, *state.turns), marks=(marks,) * 6)]
    for action in (*opening, Show(card), RIGHT):
        states.append(play(states[-1], action))
    return states


@pytest.mark.parametrize("notes", ["facts", "deduce"])
def test_no_screen_of_a_thousand_turns_passes_a_limit(language, notes):
    reader = {"language": language, "names": LONGEST_NAMES}
    states = marathon(notes)
    for state in states:
        assert_can_notify(table(state, 1, **reader))
        assert len(PRESENTER.record(scene(state, None, **reader), 1)) <= 1000
        for seat in (0, 5):
            assert_can_notify(hand(state, seat, **reader))
    entered = states[1]
    trio = {"suspect": ["leblanc"], "weapon": ["rope"], "room": ["billiard_room"]}
    for choice in PAGES:
        assert_fits(page(entered, 0, choice, trio, **reader))
    assert_form_fits(form(entered, 0, "note", **reader))


async def test_the_largest_screens_fit_a_message_with_their_frame(language, club):
    await club.begin("cluedo", [club.guest(name) for name in LONGEST_NAMES])
    stored = await club.stored()
    for state in marathon("deduce")[:-1]:
        rigged = replace(stored, state=state)
        for draw, seat in (
            (partial(public.screen, first_turn=1), None),
            (private.hand, 0),
            (private.hand, 5),
        ):
            context = club.env.bot.contexts.build(rigged, language, seat)
            view = (await render(draw(context), context.address)).view
            parts = [*walk(view.to_components())]
            assert 0 < sum(len(part.get("content", "")) for part in parts) <= 4000
            assert len(parts) <= 40


@pytest.mark.parametrize(("players", "mode"), [(2, "classic"), (4, "quick"), (6, "classic")])
def test_every_screen_of_a_random_game_fits_and_is_calm(language, players, mode):
    reader = {"language": language, "names": LONGEST_NAMES}
    for state in random_game(players, 2, mode=mode, notes="deduce"):
        assert not re.search(r"\bwins\b|Waiting for|<@", text(table(state, **reader)))
        seat = next(iter(GAME.view(state, None).awaited), 0)
        for screen in (table(state, **reader), hand(state, seat, **reader)):
            assert_can_notify(screen)
            for line in spoken(screen).splitlines():
                assert sum(unicodedata.category(sign) == "So" for sign in line) <= 1
                assert line.count(" · ") <= 1


def turned_pages(state, choice, key, language, names):
    """The text of a page, and of each that the button with this wording leads to."""
    while choice:
        screen = page(state, 0, choice, language=language, names=names)
        yield text(screen)
        following = scenes.control(screen, PRESENTER.words(language)(key))
        choice = following and following.kind is Kind.PAGE and following.choice


@pytest.mark.parametrize("names", [scenes.NAMES, LONGEST_NAMES], ids=["short", "long"])
def test_history_is_paged_both_ways_without_losing_a_clue(language, names):
    state = position(6, mode="quick")
    clue = play(state, Move("study"), Suggest("violet", "revolver"), End())
    state = replace(state, turns=(*clue.turns * 35, *state.turns))

    def turns(pages):
        return [
            int(number) for shown in pages for number in re.findall(r"^\*\*\w+ (\d+)", shown, re.M)
        ]

    backwards = list(turned_pages(state, "history", "history.older", language, names))
    forwards = turned_pages(state, "history:from:1", "history.newer", language, names)
    assert turns(reversed(backwards)) == turns(forwards) == list(range(1, 71, 2))


def test_the_notebook_as_text_is_paged_without_losing_a_card(language):
    state = marathon("deduce")[0]
    pages = list(turned_pages(state, "text:0", "details.more", language, LONGEST_NAMES))
    assert len(pages) > 1
    assert sum(line.startswith("- ") for shown in pages for line in shown.splitlines()) == 21 + 1


def test_every_refusal_is_worded(language):
    source = Path(legality.__file__).read_text(encoding="utf-8")
    raised = " ".join(re.findall(r"raise Refusal\(.*", source))
    reasons = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', raised))
    assert len(reasons) > 20
    for reason in reasons:
        assert PRESENTER.words(language)(f"refused-{reason}", square="H12", steps=7)


@pytest.mark.parametrize("mode", GAME.options["mode"])
def test_the_rules_fit_and_follow_the_options(language, mode):
    rules = PRESENTER.rules(PRESENTER.words(language), {"mode": mode, "notes": "deduce"})
    assert_fits(rules)
    assert ("🎲" in text(rules)) == (mode == "classic")
