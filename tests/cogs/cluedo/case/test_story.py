"""The stories of the daily case."""

import re

import pytest

from cogs.cluedo.case import story
from cogs.cluedo.vocabulary import LOCALES
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.case.making import CASTS
from engine.cluedo.standard import CARDS, SUSPECTS

THREE_MONTHS = 92
DAYS = range(1, 400)


@pytest.fixture(params=LANGUAGES)
def words(request):
    return words_in(request.param, LOCALES)


def test_no_title_opening_or_confession_comes_back_within_three_months(words):
    last_seen = {}
    for number in DAYS:
        confessions = [story.confession(words, number, suspect) for suspect in SUSPECTS]
        # The motive must be new too, whoever gives it.
        motive = words(f"case-plot-{number % story.PLOTS}.motive")
        assert all(motive in confession for confession in confessions)
        for told in (story.title(words, number), story.opening(words, number), motive):
            assert number - last_seen.get(told, -THREE_MONTHS) > THREE_MONTHS, told
            last_seen[told] = number


def test_an_opening_names_no_card(words):
    cards = "|".join(words(f"card-{card}.short") for card in CARDS)
    told = [f"{story.title(words, n)} {story.opening(words, n)}" for n in DAYS]
    told += [words(f"case-cast-{cast}") for cast in range(CASTS + 1)]
    assert not [text for text in told if re.search(rf"\b({cards})\b", text, re.IGNORECASE)]
