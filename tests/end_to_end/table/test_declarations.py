"""What a game may declare: options, seats that follow one, and preferences."""

from dataclasses import replace

import pytest

from engine.game import Variant
from tests.morra.cog import PRESENTER, MorraCommands

EXTRAS = ("a", "b", "c", "d")
MESSAGES = """
command-settings-hide_for_me = hide_for_me
    .description = Always hide one finger
set-hide_for_me = Hide for me
    .note = One finger.
hide_for_me-off = I hide
hide_for_me-on = Hide for me
"""


@pytest.fixture
def club_with(open_club, monkeypatch, tmp_path):
    """Morra, with more declared."""
    (tmp_path / "en").mkdir()
    options = "".join(f"option-{x} = {x}\n{x}-no = No\n{x}-yes = Yes\n" for x in EXTRAS)
    text = (PRESENTER.locales / "en" / "morra.ftl").read_text() + MESSAGES + options
    (tmp_path / "en" / "morra.ftl").write_text(text)

    def declare(**declared):
        game = replace(PRESENTER.game, **declared)
        monkeypatch.setattr(
            MorraCommands, "presenter", replace(PRESENTER, game=game, locales=tmp_path)
        )
        return open_club()

    return declare


async def test_options_that_one_form_cannot_hold_go_on_in_another(club_with):
    options = {**PRESENTER.game.options, **dict.fromkeys(EXTRAS, ("no", "yes"))}
    async with club_with(options=options) as club:
        ana = club.guest()
        await ana.slash("morra start")
        first, second = await ana.press("Options"), await ana.menu("More options")
        assert [*first.form, *second.form] == ["length", "a", "pace", "level", "language", *"bcd"]
        shared = {"pace": ["relaxed"], "level": ["easy"], "language": ["en"]}
        await ana.submit(first, length=["short"], a=["no"], **shared)
        await ana.submit(second, b=["no"], c=["no"], d=["yes"])
        table = await club.stored()
        assert (table.options["d"], table.pace) == ("yes", "relaxed")


async def test_seats_follow_an_option_which_cannot_be_changed_from_under_them(club_with):
    variants = {("length", "endless"): Variant(seats=range(2, 8))}
    async with club_with(seats=range(2, 5), variants=variants) as club:
        ana = club.guest()
        assert "0 to 3" in (await ana.slash("morra start", computers=6)).text
        await ana.slash("morra start", computers=6, length="endless")
        answer = await ana.press_id(club.custom_id(await club.stored(), "t", "option:length:short"))
        assert "at most 4" in answer.text
        await ana.press("Begin")
        assert len((await club.stored()).state.hidden) == 7


async def test_a_games_own_preference_is_offered_kept_and_followed(club_with):
    async with club_with(
        preferences={"hide_for_me": ("off", "on")},
        by_habit=lambda view, habits: 1 if "hide_for_me" in habits else None,
    ) as club:
        ana, ben = club.guests(2)
        await club.begin("morra", [ana, ben])
        assert "I hide" in (await ana.slash("games settings", hide_for_me="on")).screen.labels
        await club.restart()
        await ben.press("2")
        assert (await club.stored()).state.hidden == (1, None)
