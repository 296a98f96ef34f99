"""A night as it is told in one language: all that its screens are drawn from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cogs.games.frame import LOCALES
from cogs.table.presenter import AnyPresenter, Sitter
from cogs.table.screens import names
from cogs.ui.screen import Button, Control, Kind
from cogs.ui.text import escaped, timestamp
from cogs.ui.words import Words, words_in
from engine.night.model import TITLE_LENGTH, Night
from engine.night.points import Rank
from engine.table.model import Seat

MOST_NAMED = 14
# Fluent takes no longer argument, and a message has little more room.
_LONGEST_LIST = 700


@dataclass(frozen=True)
class NightScene:
    night: Night
    presenters: Mapping[str, AnyPresenter]
    language: str
    # What to add to a play time to tell it as a Unix time.
    lost_time: float = 0

    @property
    def words(self) -> Words:
        return words_in(self.language, LOCALES)

    def game_words(self, game: str) -> Words:
        return self.presenters[game].words(self.language)

    @property
    def emoji(self) -> str:
        """Of the game that is being played, or that comes first."""
        return self.presenters[self.night.game_at(max(len(self.night.rounds) - 1, 0))].emoji

    @property
    def games(self) -> str:
        return self.words.join(self.game_words(game)("title") for game in self.night.line_up)

    @property
    def title(self) -> str:
        if self.night.title:
            return escaped(self.night.title, TITLE_LENGTH)
        return self.words(
            "night-title.both" if self.night.second_game else "night-title", game=self.games
        )

    @cached_property
    def sitters(self) -> dict[int, Sitter]:
        """By player number. Namesakes are told apart, as at a table."""
        players = sorted(self.night.people)
        seats = [Seat(person=self.night.people[player]) for player in players]
        return dict(zip(players, names.sitters(seats, self.words), strict=True))

    def names(self, players: Iterable[int], most: int = MOST_NAMED) -> str:
        every = [self.sitters[player].name for player in players if player in self.sitters]
        named = every[:most]
        while len(", ".join(named)) > _LONGEST_LIST:
            named.pop()
        others = len(every) - len(named)
        return self.words.join(
            [*named, self.words("night-others", count=others)] if others else named
        )

    def ids(self, players: Iterable[int]) -> list[int]:
        return [self.night.people[player].id for player in players if player in self.night.people]

    def mentions(self, players: Iterable[int]) -> str:
        return " ".join(f"<@{person_id}>" for person_id in self.ids(players))

    def ranks(self, ranks: Sequence[Rank]) -> list[str]:
        return [
            f"{place}\\. {self.words('night-rank', name=self.sitters[player].name, points=points)}"
            for place, player, points, _ in ranks
        ]

    def button(self, verb: str, *arguments: object, primary: bool = False) -> Button:
        label = self.words(f"night-button.{verb}")
        return Button(label, self.control(verb, *arguments), "primary" if primary else "secondary")

    def control(self, verb: str, *arguments: object) -> Control:
        return Control.of(Kind.PUBLIC, f"night-{verb}", self.night.id, *arguments, lasting=True)

    def link(self, channel_id: int, message_id: int | None = None) -> str:
        ids = (self.night.guild_id, channel_id, message_id)
        return "https://discord.com/channels/" + "/".join(str(id) for id in ids if id)


def ended(words: Words, night: Night) -> str:
    """Why it is over."""
    return words(f"night-ended.{night.cause}", date=timestamp(night.starts_at or 0, "D"))
