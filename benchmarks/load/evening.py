"""Many live tables of four at once, under Discord's limits, and what is seen of the bot."""

import asyncio
import gc
import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from benchmarks.load import checkouts
from simulation.fake_discord import route_limits
from simulation.fake_discord.controls import doing, making, turn_of
from simulation.fake_discord.players import Party, make_parties
from simulation.fake_discord.process import BotProcess, connected
from simulation.fake_discord.server import FakeDiscord, serving
from simulation.fake_discord.world import Channel, Message, Person

PLAYERS = 4
# Seconds between the taps of one decision.
TAP = 1.5
# What has not come this long after the end counts as never having come.
COOL_DOWN = 6.0
# A decision that takes longer than this has stalled, and its table plays no more.
STALLED_AFTER = 120.0
# Beyond the time that each table's first message takes, at ten a second.
_TIME_TO_START = 60.0


@dataclass(frozen=True)
class Plan:
    tables: int
    seconds: float
    # Played but not measured. It begins once every table has been posted.
    warm_up: float
    # Seconds before a decision, on average.
    think: float
    # How many of the four play from their DMs.
    in_dms: int
    lag: float
    # Whether one Cluedo table in four is of the grand edition.
    grand: bool = True


@dataclass
class Evening:
    """What happened after the warm-up. Delays are in seconds, and infinite if nothing came."""

    tables: int
    seconds: float = 0.0
    # From each interaction to its first answer, and from each move to the table's edit.
    answers: list[float] = field(default_factory=list)
    edits: list[float] = field(default_factory=list)
    # From each move that makes a secret to the next thing written in its owner's DMs.
    secrets: list[float] = field(default_factory=list)
    presses_in_dms: int = 0
    screens_without_picture: int = 0
    stalled_tables: int = 0
    # By game: requests that count against the global limit, and turns or rounds begun.
    requests: Counter[str] = field(default_factory=Counter)
    turns: Counter[str] = field(default_factory=Counter)
    rate_limited: int = 0
    uploaded_bytes: int = 0
    cpu_seconds: float = 0.0
    # The bot's resident megabytes, by the second.
    memory: dict[float, float] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


class Tempo:
    """How long one table's players take."""

    def __init__(self, party: Party, think: float, luck: Random) -> None:
        self._party, self._think, self._luck = party, think, luck

    async def think(self) -> None:
        table, moves = self._party.table, self._party.moves
        # Everyone thinks about their bet at the same time, so the rest follow the first closely.
        if table and "Bet" in table.buttons and moves and moves[-1].verb == "bet":
            await self.read()
        else:
            await asyncio.sleep(self._think * self._luck.uniform(0.7, 1.3))

    async def read(self) -> None:
        await asyncio.sleep(TAP * self._luck.uniform(0.5, 1.5))


class Observer:
    """Notes when things happen that cannot be read from the messages afterwards."""

    def __init__(self, parties: Sequence[Party]) -> None:
        grand = [party for party in parties if "edition" in party.options]
        self._grand = {it.channel for it in grand} | {p.dms for it in grand for p in it.people}
        self.turns_begun: list[tuple[float, Channel]] = []
        self.without_picture: list[float] = []
        self.secrets: list[tuple[float, Person]] = []
        self._turns: dict[Channel, int] = {}
        self._dms: defaultdict[Channel, list[float]] = defaultdict(list)

    def note_message(self, message: Message) -> None:
        at, channel = message.written_at, message.channel
        if channel.guild_id is None:
            self._dms[channel].append(at)
        in_play = not message.private and message.is_table and message.mentions("Waiting for")
        if in_play and self._turns.get(channel) != turn_of(message):
            self._turns[channel] = turn_of(message)
            self.turns_begun.append((at, channel))
        # By design, these may have no picture: the rooms of quick mode, the lists of an accusation,
        # and a crowded start of a turn in the grand edition.
        crowded = channel in self._grand and making(message, "roll")
        plain = doing(message, "move") or message.selects or crowded
        is_hand = message.private and "Menu" in message.buttons and not plain
        if (in_play or is_hand) and not message.attachments:
            self.without_picture.append(at)

    def note_move(self, party: Party) -> None:
        at = party.moves[-1].interaction.sent_at
        self.secrets += ((at, person) for person in _told_a_secret(party))

    def dm_delay(self, since: float, person: Person) -> float:
        return next((at for at in self._dms[person.dms] if at > since), math.inf) - since


def _told_a_secret(party: Party) -> Iterator[Person]:
    """By the last move: the deal, a card to show, a card shown, or a bet."""
    assert party.table
    move = party.moves[-1]
    match move.verb:
        case "begin" if party.game == "cluedo":
            yield from party.people
        case "suggest" if "Show a card" in party.table.buttons:
            yield from party.awaited
        case "show":
            yield from (m.interaction.person for m in party.moves[-2:] if m.verb == "suggest")
        case "bet":
            yield move.interaction.person


async def run(folder: Path, plan: Plan, *versions: Path) -> list[Evening]:
    """Each checkout's bot at the same time, so that whatever else the machine does slows each."""
    all_seated = asyncio.Barrier(len(versions))
    async with asyncio.TaskGroup() as group:
        evenings = [group.create_task(_run(folder, plan, v, all_seated)) for v in versions]
    gc.unfreeze()
    return [evening.result() for evening in evenings]


async def _run(folder: Path, plan: Plan, checkout: Path, all_seated: asyncio.Barrier) -> Evening:
    database = Path(mkdtemp(dir=folder), "games.db")
    async with serving(lag=plan.lag) as fake:
        fake.route_limits.limits |= route_limits.DISCORDS
        parties = make_parties(fake, plan.tables, PLAYERS, grand=plan.grand)
        await checkouts.games_in_play(checkout, database, parties)
        settings = {"PAUSE_SCALE": "0", "MAX_LIVE_TABLES": str(2 * plan.tables)}
        async with connected(fake, database, checkout, **settings) as bot:
            evening = await _play(fake, parties, bot, plan, all_seated)
        evening.warnings = bot.warnings()
    return evening


async def _play(
    fake: FakeDiscord,
    parties: Sequence[Party],
    bot: BotProcess,
    plan: Plan,
    all_seated: asyncio.Barrier,
) -> Evening:
    evening, observer = Evening(plan.tables), Observer(parties)
    fake.world.watchers.append(observer.note_message)
    async with asyncio.TaskGroup() as group:
        playing = [
            group.create_task(_play_on(party, plan, Random(number), observer))
            for number, party in enumerate(parties)
        ]
        async with asyncio.timeout(_TIME_TO_START + plan.tables / 10):
            for party in parties:
                await party.seated()
        await all_seated.wait()
        await asyncio.sleep(plan.warm_up)
        _collect_garbage()
        start, cpu_before = time.monotonic(), bot.cpu_seconds()
        while (elapsed := time.monotonic() - start) < plan.seconds:
            evening.memory[elapsed] = bot.megabytes()
            await asyncio.sleep(1)
            _collect_garbage()
        evening.seconds, evening.cpu_seconds = elapsed, bot.cpu_seconds() - cpu_before
        await asyncio.sleep(COOL_DOWN)
        evening.stalled_tables = sum(task.done() for task in playing)
        for task in playing:
            task.cancel()
    _measure(fake, parties, observer, start, evening)
    return evening


def _collect_garbage() -> None:
    """Keeps our own collections short, since a pause of ours would be counted as the bot's."""
    gc.collect()
    gc.freeze()


async def _play_on(party: Party, plan: Plan, luck: Random, observer: Observer) -> None:
    """Returns only if the table stalls."""
    tempo = Tempo(party, plan.think, luck)
    party.think, party.read = tempo.think, tempo.read
    party.in_dms = luck.sample(party.people, plan.in_dms)
    await party.seated()
    # The tables are posted in a burst, and must not go on in step.
    await asyncio.sleep(luck.uniform(0, plan.think))
    while True:
        try:
            async with asyncio.timeout(STALLED_AFTER):
                await party.move()
        except TimeoutError:
            return
        observer.note_move(party)


def _measure(
    fake: FakeDiscord, parties: Sequence[Party], observer: Observer, start: float, evening: Evening
) -> None:
    def measured(at: float) -> bool:
        return start <= at < start + evening.seconds

    game_in: dict[int | None, str] = {
        channel.id: party.game
        for party in parties
        for channel in (party.channel, *(person.dms for person in party.people))
    }
    for request in fake.requests:
        if measured(request.at):
            evening.requests[game_in.get(request.channel_id, "")] += request.counted
            evening.rate_limited += request.status == 429
            evening.uploaded_bytes += request.size
    for made in fake.world.interactions.values():
        if measured(made.sent_at):
            evening.answers.append((made.acknowledged_at or math.inf) - made.sent_at)
            evening.presses_in_dms += made.channel.guild_id is None
    evening.edits = [m.delay for p in parties for m in p.moves if measured(m.interaction.sent_at)]
    evening.secrets = [observer.dm_delay(at, to) for at, to in observer.secrets if measured(at)]
    evening.turns.update(game_in[c.id] for at, c in observer.turns_begun if measured(at))
    evening.screens_without_picture = sum(map(measured, observer.without_picture))
