"""A night's state. Like a game's, it names players by number, and never a person."""

from typing import Literal

from msgspec import Struct

from engine.chance import Chance
from engine.table.model import Person

MOST_PLAYERS = 60
MOST_GAMES = 10
USUAL_GAMES = 3
TITLE_LENGTH = 40
# The weeks between two nights.
REPEATS = {"never": 0, "weekly": 1, "biweekly": 2}

Status = Literal["signup", "playing", "over"]
# The last four: the bot has no room for its tables; no thread can be opened; the server's setup
# forbids it; the channel is no more.
EndCause = Literal[
    "played", "stopped", "skipped", "too_few", "idle", "full", "blocked", "forbidden", "gone"
]


class Score(Struct, frozen=True):
    player: int
    points: int
    won: bool = False


class NightTable(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One table of one game. Its id is chosen before it opens, so it can open only once."""

    id: str
    players: tuple[int, ...]
    thread_id: int | None = None
    # Those who lost their seat here, since they sit at as many tables as a person may.
    left_out: tuple[int, ...] = ()
    # In play time: when it opened, and from when it counts as keeping the night waiting.
    opened_at: float | None = None
    slow_since: float | None = None
    # Its host has been offered to stop it.
    overdue: bool = False
    # None until it has ended.
    scores: tuple[Score, ...] | None = None


class Plan(Struct, frozen=True, kw_only=True):
    """What a host chooses, and what the next night of a series keeps."""

    game: str
    # Those of its tables, their language among them.
    options: dict[str, str]
    # What is played every other time.
    second_game: str | None = None
    second_options: dict[str, str] = {}
    games: int
    # As its host typed it.
    title: str = ""
    # Until the next night of its series.
    weeks: int = 0

    @property
    def language(self) -> str:
        return self.options["language"]

    @property
    def line_up(self) -> tuple[str, ...]:
        return (self.game, self.second_game) if self.second_game else (self.game,)

    def game_at(self, number: int) -> str:
        return self.line_up[number % len(self.line_up)]

    def options_of(self, game: str) -> dict[str, str]:
        own = self.options if game == self.game else self.second_options
        return own | {"language": self.language}


class StoredNight(Plan, frozen=True, kw_only=True):
    """The part of a night that is stored as one document."""

    id: str
    guild_id: int
    channel_id: int
    seed: bytes
    # Unix times. Without `starts_at`, the host begins.
    opened_at: float
    starts_at: float | None = None
    # The time that was planned, on the server's clocks, which a series keeps to.
    local_time: str = ""
    # How many times its time was changed, and how many nights before it nobody came to.
    moves: int = 0
    misses: int = 0
    # Its players have been asked who is there. If `hurried`, it begins once all have answered.
    reminded: bool = False
    hurried: bool = False
    # What it lacks, though it is due: a second player, or room for its tables.
    lacks: Literal["", "players", "room"] = ""
    # By player, the Unix time at which they last joined or said that they were there.
    seen: dict[int, float] = {}
    # The role that its sign-up pings.
    role_id: int | None = None
    status: Status = "signup"
    cause: EndCause | None = None
    stopped_by: int | None = None
    # How many have ever signed up, and which of them will play the next game.
    arrivals: int = 0
    staying: tuple[int, ...] = ()
    # Those who may not join again.
    removed: tuple[int, ...] = ()
    # The tables of each game that has begun.
    rounds: tuple[tuple[NightTable, ...], ...] = ()
    # When the break between two games ends, in play time.
    resumes_at: float | None = None
    reposts: int = 0


class Night(StoredNight, frozen=True, kw_only=True):
    # By player number. Stored apart, so that forgetting a person touches no night.
    people: dict[int, Person] = {}

    def __repr__(self) -> str:
        # The default would put the seed, and so every deal, in a log.
        return f"<Night {self.id} {self.game} {self.status}>"

    @property
    def plan(self) -> Plan:
        return Plan(**{name: getattr(self, name) for name in Plan.__struct_fields__})

    @property
    def chance(self) -> Chance:
        return Chance(self.seed)

    @property
    def players(self) -> list[int]:
        """Those who will play the next game, in order of signing up."""
        return sorted(player for player in self.staying if player in self.people)

    @property
    def host_number(self) -> int | None:
        """Its author or, once they have gone, whoever signed up next. The author of a series may
        miss a night.
        """
        stays = self.weeks and 0 in self.people and 0 not in self.removed
        return 0 if stays else next(iter(self.players), None)

    @property
    def host(self) -> Person | None:
        return None if self.host_number is None else self.people[self.host_number]

    @property
    def tables(self) -> tuple[NightTable, ...]:
        """Those of the latest game."""
        return self.rounds[-1] if self.rounds else ()

    def find(self, person_id: int) -> int | None:
        return next((n for n, person in self.people.items() if person.id == person_id), None)
