from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.games.frame import LOCALES
from cogs.ui.words import LANGUAGES, words_in
from engine.game import Refusal
from service.night.times import MEANINGS, meanings

PARIS = ZoneInfo("Europe/Paris")
# A Wednesday.
NOW = datetime(2026, 12, 23, 18, 30, tzinfo=PARIS)
WORDS = {
    language: {it: words_in(language, LOCALES)(f"time-words.{it}") for it in MEANINGS}
    for language in LANGUAGES
}


def read(typed, now=NOW):
    found = meanings(typed, now.timestamp(), PARIS, WORDS)
    return [f"{datetime.fromtimestamp(at, PARIS):%d/%m %H:%M}" for at in found]


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        ("23/12 21:00", ["21h", "9pm", "9 PM", "21:00", "à 21 h", "21", "ce soir 21h", "9 p.m."]),
        ("23/12 21:00", ["tonight at 9", "9h du soir", "mercredi 21h", "23/12 21h", "21 heures"]),
        ("23/12 21:00", ["<t:1798056000:R>", "<t:1798056000>", "aujourd’hui 21h", "tonight 9"]),
        (
            "25/12 20:30",
            ["vendredi 20h30", "friday 8:30pm", "Fri at 8.30pm", "ce vendredi à 20h30"],
        ),
        ("25/12 20:30", ["25 décembre 20h30", "dec 25, 8:30pm", "2026-12-25 20:30"]),
        ("25/12 20:30", ["in 2 days at 20:30", "après-demain 20h30", "vendredi 25 décembre 20h30"]),
        ("23/12 18:50", ["in 20 min", "dans 20 minutes", "20 min", "dans 20mn", "in 20m"]),
        ("23/12 20:00", ["dans 1h30", "in 1h30", "in 90 minutes", "in 1 hour 30 minutes"]),
        ("23/12 19:00", ["in half an hour", "dans une demi-heure"]),
        ("23/12 19:30", ["in an hour", "dans une heure", "in einer Stunde", "en una hora"]),
        ("24/12 21:00", ["demain 21h", "tomorrow 9pm", "9pm tomorrow", "demain soir 9h"]),
        ("24/12 00:00", ["minuit", "midnight"]),
        ("24/12 12:00", ["midi", "tomorrow noon"]),
        ("24/12 18:00", ["18h"]),
        ("29/12 21:00", ["mar 21h", "mardi prochain 21h"]),
        ("30/12 18:00", ["wednesday 6pm", "30/12 18h"]),
        ("23/12 20:00", ["heute Abend um 8", "20 Uhr", "8 Uhr abends", "in 1,5 Stunden"]),
        ("24/12 20:00", ["morgen 20 Uhr", "24.12. 20 Uhr", "am 24. Dezember um 20 Uhr"]),
        ("24/12 09:00", ["morgen um 9 Uhr morgens"]),
        ("25/12 20:30", ["Freitag 20:30", "übermorgen 20 Uhr 30", "in 2 Tagen um 20.30 Uhr"]),
        ("23/12 18:50", ["in 20 Minuten", "in 20 Min."]),
        ("23/12 19:00", ["in einer halben Stunde"]),
        ("23/12 21:00", ["hoy 21:00", "esta noche a las 9", "a las 9 p. m.", "21 hs"]),
        ("24/12 21:00", ["mañana a las 9 de la noche", "mañana por la noche a las 9"]),
        ("24/12 10:00", ["mañana a las 10 de la mañana", "manana 10am"]),
        ("24/12 17:00", ["el jueves a las 5 de la tarde"]),
        ("24/12 12:00", ["mañana al mediodía", "mañana a las 12 del mediodía"]),
        ("25/12 20:00", ["pasado mañana a las 20h", "25 de diciembre a las 20:00"]),
        ("25/12 20:30", ["viernes 20:30", "viernes, 25 de diciembre de 2026, 20:30"]),
        ("23/12 18:50", ["en 20 minutos", "dentro de 20 min"]),
        ("23/12 19:00", ["en media hora"]),
    ],
)
def test_a_time_is_read_as_people_type_it_in_the_server_s_zone(meant, ways):
    assert {typed: read(typed) for typed in ways} == {typed: [meant] for typed in ways}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9", ["23/12 21:00", "24/12 09:00"]),
        ("friday 8:30", ["25/12 08:30", "25/12 20:30"]),
        ("1/2 20h", ["02/01 20:00", "01/02 20:00"]),
        ("next friday 9pm", ["25/12 21:00", "01/01 21:00"]),
        ("2h", ["23/12 20:30", "24/12 02:00"]),
    ],
)
def test_what_is_ambiguous_has_each_of_its_meanings(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("le 3 à 21h", "03/02 21:00"),
        ("après demain 20h", "30/01 20:00"),
        ("tomorrow night 12:30", "30/01 00:30"),
        ("tonight at 1am", "29/01 01:00"),
        ("dans 1,5h", "28/01 20:00"),
        ("sat 7th 8pm", "07/02 20:00"),
        ("thurs 20.30", "29/01 20:30"),
        ("Friday, January 30, 2026, 8:00\u202fPM", "30/01 20:00"),
    ],
)
def test_every_word_that_is_typed_counts(typed, meant):
    assert read(typed, datetime(2026, 1, 28, 18, 30, tzinfo=PARIS)) == [meant]


def test_another_language_needs_only_its_words():
    german = {"de": {"hours": "Uhr", "filler": "am, um", "after-tomorrow": "übermorgen"}}
    for typed in ("am Freitag um 20:30 Uhr", "übermorgen 20 Uhr 30", "25.12. 20:30"):
        [at] = meanings(typed, NOW.timestamp(), PARIS, german)
        assert f"{datetime.fromtimestamp(at, PARIS):%d/%m %H:%M}" == "25/12 20:30"


def test_a_change_of_the_clocks_moves_neither_an_hour_nor_a_delay():
    eve = datetime(2027, 3, 27, 23, 0, tzinfo=PARIS)
    assert read("demain 21h", eve) == ["28/03 21:00"]
    assert read("in 4 hours", eve) == ["28/03 04:00"]


@pytest.mark.parametrize(
    ("reason", "ways"),
    [
        ("time-unclear", ["vendredi", "tomorrow", "31 décembre", "december 24", "ce soir"]),
        ("time-unclear", ["21h FR", "yesterday 9pm", "samedi après-midi 15h", "jeudi 25/12 21h"]),
        ("time-unclear", ["übermorgen", "heute Abend", "morgen halb 8"]),
        ("time-unclear", ["mañana", "mañana por la mañana", "hoy a las 9 y media"]),
        ("time-past", ["today 9am", "<t:5>"]),
        ("time-too-far", ["14 juillet 21h", "<t:99999999999>", "in 99999999999 hours"]),
        (
            "time-unclear",
            [
                "",
                "soon",
                "25h",
                "friday 9pm EST",
                "13pm",
                "21h75",
                "@everyone",
            ],
        ),
    ],
)
def test_what_cannot_be_a_night_s_time_says_why(reason, ways):
    for typed in ways:
        with pytest.raises(Refusal) as refused:
            read(typed)
        assert (typed, refused.value.reason) == (typed, reason)
