"""Reading a time as people type it: "21h", "9pm", "vendredi 20h30", "in 20 min".

A language's words become the tokens of `MEANINGS`, and Babel names its weekdays and months. A day
is found by trying each in turn against all the words typed, so none is ever ignored.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta, tzinfo

from babel import Locale

from engine.game import Refusal

FURTHEST = timedelta(days=90)
# By the attribute of the Fluent message `time-words` that lists the ways to say it.
MEANINGS = {
    "today": "+0",
    "tomorrow": "+1",
    "after-tomorrow": "+2",
    "tonight": "+0 evening",
    "noon": "12 h",
    "midnight": "24 h",
    "one-hour": "60 min",
    "half-hour": "30 min",
    "quarter-hour": "15 min",
    "hours": "h",
    "minutes": "min",
    "filler": "",
} | {word: word for word in ("evening", "am", "pm", "next", "in", "days")}

# By language: for each key of `MEANINGS`, its words, with commas between them.
Vocabularies = Mapping[str, Mapping[str, str]]

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_DELAY = re.compile(r"(in )?(?:(\d+(?:[.,]\d+)?) h ?)?(?:(\d+)( min)?)?")
_HOUR = re.compile(r"(?<!\S)(\d\d?)(?:(?:[:.]| h )(\d\d))?( h)?(?: ([ap])m)?(?!\S)")
# A bare "2h" may be a delay. In the evening, an hour before dawn is the next day's.
_LONGEST_BARE_DELAY, _DAWN = 6, 4
_SHORTEST_NAME = 3
# Each number is tried as the hour against a year of days, which a long text would make slow.
_MOST_WORDS = 9


def meanings(typed: str, now: float, zone: tzinfo, vocabularies: Vocabularies) -> list[int]:
    """Each Unix time that it may mean, soonest first, in the first language that can read it."""
    local, stamp = datetime.fromtimestamp(now, zone), _TIMESTAMP.fullmatch(typed.strip())
    readings = (
        sorted({round(at) for at in _read(_tokens(typed, words), local, language)})
        for language, words in vocabularies.items()
    )
    found = [int(stamp[1])] if stamp else next(filter(None, readings), [])
    if not (ahead := [at for at in found if at > now]):
        raise Refusal("time-past" if found else "time-unclear")
    require_ahead(ahead[0], now)
    return [at for at in ahead if at <= now + FURTHEST.total_seconds()]


def require_ahead(at: float, now: float) -> None:
    if at <= now:
        raise Refusal("time-past")
    if at > now + FURTHEST.total_seconds():
        raise Refusal("time-too-far", days=FURTHEST.days)


def _folded(text: str) -> str:
    """In lower case, without accents, and with a space for each mark between words."""
    letters = unicodedata.normalize("NFKD", text.lower().replace("’", "'"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub(r"(?<!\d)[-.,]|,(?!\d)", " ", bare).split())


def _tokens(typed: str, words: Mapping[str, str]) -> str:
    known = {_folded(it): MEANINGS[key] for key, ways in words.items() for it in ways.split(",")}
    ways = "|".join(map(re.escape, sorted(filter(None, known), key=len, reverse=True)))
    pattern = rf"(?<![^\W\d])({ways})(?![^\W\d])"
    text = re.sub(pattern, lambda it: f" {known[it[1]]} ", _folded(typed))
    return re.sub(r"\bin (\d+) days\b", r"+\1", " ".join(text.split()))


def _read(text: str, now: datetime, language: str) -> Iterator[float]:
    if delay := _DELAY.fullmatch(text):
        hours, minutes = float((delay[2] or "0").replace(",", ".")), int(delay[3] or 0)
        bare = not minutes and 0 < hours <= _LONGEST_BARE_DELAY and not text.startswith("0")
        if (hours or delay[4]) and (delay[1] or delay[4] or bare):
            yield now.timestamp() + 3600 * hours + 60 * minutes
    for hour in _HOUR.finditer(text) if len(text.split()) <= _MOST_WORDS else ():
        rest = f"{text[: hour.start()]} {text[hour.end() :]}".split()
        for since_midnight in _clock_times(hour, evening="evening" in rest):
            for at in _on_days(rest, since_midnight, now, language):
                # When clocks change, an hour may come twice.
                yield from (at.replace(fold=fold).timestamp() for fold in (0, 1))


def _clock_times(found: re.Match[str], *, evening: bool) -> list[timedelta]:
    hour, minute, half = int(found[1]), int(found[2] or 0), found[4]
    if hour > (12 if half else 24) or minute > 59:
        return []
    if evening and half != "p" and hour <= 12 and hour % 12 < _DAWN:
        hours = [24 + hour % 12]
    elif half or (evening and hour < 12):
        hours = [hour % 12 + 12 * (half != "a")]
    elif hour >= 12 or found[1].startswith("0") or "h" in found[0]:
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return [timedelta(hours=it, minutes=minute) for it in hours]


def _on_days(words: list[str], hour: timedelta, now: datetime, language: str) -> list[datetime]:
    today, locale = datetime.combine(now, time(), now.tzinfo), Locale.parse(language, sep="-")
    # "01.02." becomes "1/2".
    named = [re.sub(r"\b0(?=\d)", "", re.sub(r"[-.]", "/", it.rstrip("."))) for it in words]
    named = [it for it in named if it not in ("evening", "next")]
    days = ((n, today + timedelta(days=n)) for n in range("next" in words, 367))
    found = [day + hour for n, day in days if _names(named, day, n, locale)]
    ahead = [at for at in found if at > now] or found
    this_week = bool(ahead) and ahead[0].isocalendar()[:2] == now.isocalendar()[:2]
    two_ways = any("/" in it for it in named) or ("next" in words and this_week)
    return ahead[: 1 + two_ways]


def _names(words: list[str], day: date, from_now: int, locale: Locale) -> bool:
    """Whether each of these words is true of this day."""
    d, m, y = day.day, day.month, day.year
    figures = {f"+{from_now}", str(d), f"{y}/{m}/{d}"}
    figures |= {it + year for it in (f"{d}/{m}", f"{m}/{d}") for year in ("", f"/{y}")}
    names = [locale.days["format"]["wide"][day.weekday()]]
    if str(d) in words:
        names += [locale.months["format"]["wide"][m], str(y)]
    return all(
        word in figures
        or (len(word) >= _SHORTEST_NAME and any(_folded(it).startswith(word) for it in names))
        for word in words
    )
