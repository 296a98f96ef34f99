"""Reading a time as people type it: "21h", "9pm", "vendredi 20h30", "in 20 min".

dateparser reads days and delays. It takes "21h" for a delay and never says that it had to guess,
so the hour is read here, and a doubtful day is tried each way.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta, tzinfo

from engine.game import Refusal
from service import threads

FURTHEST = timedelta(days=90)

_WEEK = timedelta(days=7)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_DELAY = re.compile(r"^(in|dans|d'ici) |^\d+ ?(min\w*|mn|m|hours?)$")
_LONG_DELAY = re.compile(r"(\d+) ?(?:h|heures?) ?(\d\d)$")
_HOUR = re.compile(
    r"(?<![\d/.:-])(?P<at>\b(?:at|à|a|vers) )?(?P<hour>\d{1,2})"
    r"(?: ?(?P<mark>heures?|h|:|\.(?=\d\d ?[ap]))(?: ?(?P<minute>\d\d))?)?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?(?![\w/.:-])"
)
_EVENING = re.compile(r"\b(du soir|soir|in the evening|evening|night)\b")
_NEXT = re.compile(r"\b(next|prochain)\b")
_NUMERIC_DAY = re.compile(r"(?<![\d/.-])\d{1,2}[/.-]\d{1,2}\b")
# What dateparser does not know, in words that it does.
_REWORDED = {
    r"\b(tonight|this evening|ce soir)\b": "today evening",
    r"\b(noon|midi)\b(?<!après-midi)": "12h",
    r"\b(midnight|minuit)\b": "24h",
    r"\b(half an hour|une demi[- ]heure)\b": "30 min",
    r"\b(a quarter of an hour|un quart d'heure)\b": "15 min",
    r"(?<=\d) ?mn\b": " min",
    r"\b(this|ce|on|le|o'clock)\b|,": "",
    r"^mar\b\.?(?= \d+ ?[h:])": "mardi",
    r"^d'ici\b": "dans",
}
# A bare "2h" may be a delay.
_LONGEST_BARE_DELAY = 6


async def read_time(typed: str, now: float, zone: tzinfo, languages: Sequence[str]) -> list[int]:
    """Each Unix time that it may mean, soonest first. The library is slow to load and to run."""
    return await threads.play(meanings, typed, now, zone, languages)


def meanings(typed: str, now: float, zone: tzinfo, languages: Sequence[str]) -> list[int]:
    try:
        found = sorted(set(map(round, _meanings(typed, now, zone, languages))))
    except (OverflowError, ValueError):
        found = []
    ahead = [at for at in found if at > now]
    if not ahead:
        raise Refusal("time-past" if found else "time-unclear")
    if ahead[0] > now + FURTHEST.total_seconds():
        raise Refusal("time-too-far", days=FURTHEST.days)
    return [at for at in ahead if at <= now + FURTHEST.total_seconds()]


def _meanings(typed: str, now: float, zone: tzinfo, languages: Sequence[str]) -> Iterator[float]:
    if stamp := _TIMESTAMP.fullmatch(typed.strip()):
        yield int(stamp[1])
        return
    text = " ".join(typed.lower().replace("’", "'").split())
    for pattern, words in _REWORDED.items():
        text = re.sub(pattern, words, text).strip()
    local = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    if _DELAY.search(text) and not re.search(r"\b(days?|jours?|weeks?|semaines?)\b", text):
        spelt_out = _LONG_DELAY.sub(lambda it: f"{int(it[1]) * 60 + int(it[2])} min", text)
        base = datetime.fromtimestamp(now, UTC).replace(tzinfo=None)
        if later := _parse(spelt_out, base, languages):
            yield now + (later - base).total_seconds()
        return
    text, evening = _EVENING.subn("", text)
    text = text.strip()
    if (hour := _find_hour(text, languages)) is None:
        if _parse(text, local, languages):
            raise Refusal("time-no-hour")
        return
    day = f"{text[: hour.start()]} {text[hour.end() :]}"
    clock = _clock_times(hour, evening=bool(evening))
    if hour[0] == text and hour["mark"] == "h" and 0 < int(hour["hour"]) <= _LONGEST_BARE_DELAY:
        yield now + clock[0].total_seconds()
    for since_midnight in clock:
        for at in _on_days(day.strip(), since_midnight, local, languages):
            # When clocks change, an hour may come twice.
            yield from (at.replace(tzinfo=zone, fold=n).timestamp() for n in (0, 1))


def _find_hour(text: str, languages: Sequence[str]) -> re.Match[str] | None:
    numbers = list(_HOUR.finditer(text))
    if marked := next((it for it in numbers if it["at"] or it["mark"] or it["half"]), None):
        return marked
    if not numbers or numbers[-1].end() < len(text):
        return None
    # A number at the end is an hour in "friday 9", but not in "december 9".
    before = text[: numbers[-1].start()]
    winter, summer = (_parse(before, datetime(2001, month, 9), languages) for month in (1, 7))
    return None if winter and summer and winter.month == summer.month else numbers[-1]


def _clock_times(found: re.Match[str], *, evening: bool) -> list[timedelta]:
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if hour > (12 if half else 24) or minute > 59:
        return []
    if half:
        hours = [hour % 12 + 12 * (half == "p")]
    elif evening and hour < 12:
        hours = [hour + (12 if hour > 3 else 24)]
    elif hour >= 12 or found["hour"].startswith("0") or (found["mark"] or "").startswith("h"):
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return [timedelta(hours=it, minutes=minute) for it in hours]


def _on_days(
    day: str, since_midnight: timedelta, now: datetime, languages: Sequence[str]
) -> Iterator[datetime]:
    today = datetime.combine(now, time())
    if not day:
        at = today + since_midnight
        yield at if at > now else at + timedelta(days=1)
        return
    day, says_next = _NEXT.subn("", day)
    for order in ("DMY", "MDY") if _NUMERIC_DAY.search(day) else (None,):
        if (found := _parse(day, today, languages, order)) is None:
            continue
        at = datetime.combine(found, time()) + since_midnight
        later_today = today + since_midnight > now and found >= today + _WEEK
        if later_today and not says_next and _names_today(day, today, languages, order):
            yield today + since_midnight
        elif says_next and found.isocalendar()[:2] == today.isocalendar()[:2]:
            yield from (at, at + _WEEK)
        else:
            yield at


def _names_today(day: str, today: datetime, languages: Sequence[str], order: str | None) -> bool:
    """The library takes "Friday" on a Friday for next week's, and today's date for next year's."""
    found = _parse(day, today - timedelta(days=1), languages, order)
    return found is not None and found.date() == today.date()


def _parse(
    text: str, base: datetime, languages: Sequence[str], order: str | None = None
) -> datetime | None:
    # It takes 20 MB, which a bot that is never given a time can do without.
    import dateparser
    from dateparser.data import language_order

    settings = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC"}
    settings |= {"DATE_ORDER": order} if order else {}
    known = [language for language in languages if language in language_order]
    found: datetime | None = dateparser.parse(text, languages=known, settings=settings)
    # Words such as "est" also name zones, so none is believed.
    return None if found and found.tzinfo else found
