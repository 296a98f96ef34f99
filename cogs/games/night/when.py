"""Choosing a night's time. Its weekday, date and hour are always seen before they count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from babel import Locale
from babel.dates import format_date, format_time

from cogs.games.frame import ACCENT, LOCALES, personal
from cogs.ui.screen import Aside, Block, Button, Choice, Menu, Row, Screen
from cogs.ui.text import timestamp
from cogs.ui.words import LANGUAGES, Words, words_in
from engine.game import Refusal
from service import limits
from service.night import times

_DAYS_OFFERED = 25
_USUAL_HOUR = 20


def suggested(typed: str) -> int | None:
    """The time, if it was picked among the suggestions of autocomplete."""
    return int(typed[1:]) if re.fullmatch(r"@[0-9]{1,11}", typed) else None


@dataclass(frozen=True)
class TimePicker:
    words: Words
    zone: tzinfo
    now: float
    # The verb that takes the time, and the arguments that come before it.
    then: Sequence[object] = ()

    def suggestions(self, typed: str) -> dict[str, str]:
        """For autocomplete: each label, by its value."""
        try:
            found = self._read(typed) if typed else [round(self._usual().timestamp())]
        except Refusal:
            found = []
        local = {at: datetime.fromtimestamp(at, self.zone) for at in found}
        return {f"@{at}": f"{self._day(it)}, {self._hour(it)}" for at, it in local.items()}

    def asking_about(self, typed: str) -> Screen:
        try:
            found = self._read(typed)
        except Refusal as refusal:
            return self.menus(None, self.words(f"refused-{refusal.reason}", **refusal.details))
        another = Button(self.words("night-button.time"), personal("night-pick", 0, *self.then))
        if len(found) == 1:
            return self.menus(found[0])
        blocks: list[Block] = [self.words("night-which-time")]
        for at in found:
            label = f"{datetime.fromtimestamp(at, self.zone):%H:%M}"
            blocks.append(Aside(timestamp(at, "F"), Button(label, personal(*self._taking(at)))))
        return Screen([*blocks, Row((another,)), self._zone_note()], ACCENT)

    def menus(self, at: float | None, why: str = "") -> Screen:
        """Each choice is a whole time, so the screen holds no other state."""
        local = self._usual() if at is None else datetime.fromtimestamp(at, self.zone)
        blocks: list[Block] = [why, self.words("night-pick")]
        if at is not None:
            blocks = [self.words("night-pick.chosen", date=timestamp(at, "F"), soon=timestamp(at))]
        for part, offered in self._parts(local):
            # An hour that the clocks skip is the same instant as the next.
            labels = {round(it.timestamp()): label for it, label in offered}
            choices = [Choice(str(it), label, chosen=it == at) for it, label in labels.items()]
            control = personal("night-pick", part, *self.then)
            blocks.append(Menu(self.words(f"night-pick.{part}"), control, choices))
        if at is not None:
            label = self.words("night-button.confirm")
            blocks.append(Row((Button(label, personal(*self._taking(at)), "primary"),)))
        return Screen([*blocks, self._zone_note()], ACCENT)

    def _parts(self, at: datetime) -> Iterator[tuple[str, list[tuple[datetime, str]]]]:
        today = datetime.fromtimestamp(self.now, self.zone).date()
        first = max((today - at.date()).days, -(_DAYS_OFFERED // 2))
        days = [at + timedelta(days=first + n) for n in range(_DAYS_OFFERED)]
        yield "day", [(it, self._day(it)) for it in days]
        hours = [at.replace(hour=hour) for hour in range(24)]
        yield "hour", [(it, self._hour(it)) for it in hours]
        minutes = [at.replace(minute=minute) for minute in sorted({0, 15, 30, 45, at.minute})]
        yield "minute", [(it, self.words("night-pick.past", minutes=f"{it:%M}")) for it in minutes]

    def _read(self, typed: str) -> list[int]:
        if len(typed) > limits.TYPED_LENGTH:
            raise Refusal("too-long", most=limits.TYPED_LENGTH)
        vocabularies = {
            language: {it: words_in(language, LOCALES)(f"time-words.{it}") for it in times.MEANINGS}
            for language in (self.words.language, *LANGUAGES)
        }
        return times.meanings(typed, self.now, self.zone, vocabularies)

    def _usual(self) -> datetime:
        now = datetime.fromtimestamp(self.now, self.zone)
        evening = now.replace(hour=_USUAL_HOUR, minute=0, second=0, microsecond=0)
        return evening + timedelta(days=evening <= now)

    def _taking(self, at: float) -> tuple[str, ...]:
        return (*map(str, self.then), str(round(at)))

    def _day(self, at: datetime) -> str:
        return format_date(at, "full", Locale.parse(self.words.language, sep="-"))

    def _hour(self, at: datetime) -> str:
        return format_time(at, "short", locale=Locale.parse(self.words.language, sep="-"))

    def _zone_note(self) -> str:
        return "-# " + self.words("night-zone", zone=str(self.zone).replace("_", " "))
