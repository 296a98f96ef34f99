"""Many live tables at once, each making one interaction every ten seconds, and what that costs."""

import asyncio
import gc
import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from benchmarks.load import checkouts
from simulation.fake_discord import route_limits
from simulation.fake_discord.faults import GLOBAL_LIMIT
from simulation.fake_discord.players import Party, make_parties
from simulation.fake_discord.process import LIMITS_LIFTED, PROJECT, BotProcess, connected
from simulation.fake_discord.server import FakeDiscord, serving
from simulation.fake_discord.world import Interaction, Message

INTERVAL = 10.0
# What has not been answered this long after the end counts as never answered.
COOL_DOWN = 3.0
# A table that shows nothing new for this long has stalled, and fails the run.
STALLED_AFTER = 120.0
# The seconds within which a crowd opens the daily case.
RUSH = 10.0


@dataclass(frozen=True)
class Plan:
    tables: int
    seconds: float
    # Played but not measured, while the pictures' caches fill and the tables drift apart.
    warm_up: float = 30.0
    lag: float = 0.0
    checkout: Path = PROJECT
    # Under Discord's limits and at the bot's own pace, rather than with neither.
    limited: bool = False
    # People who open the daily case, a third of the way through.
    crowd: int = 0


@dataclass
class Evening:
    tables: int
    seconds: float
    # Seconds from each move to the table's edit, and to the first change that its maker saw.
    edits: list[float] = field(default_factory=list)
    changes: list[float] = field(default_factory=list)
    # From each interaction to its first answer, and from each `case` to its screen.
    answers: list[float] = field(default_factory=list)
    cases: list[float] = field(default_factory=list)
    # Requests that count against the global limit, and turns begun, by game and number of players.
    requests: Counter[tuple[str, int]] = field(default_factory=Counter)
    turns: Counter[tuple[str, int]] = field(default_factory=Counter)
    # The bot's resident megabytes, once a second.
    memory: list[float] = field(default_factory=list)
    cpu_seconds: float = 0.0
    counted_requests: int = 0
    rate_limited: int = 0
    uploaded_bytes: int = 0
    turns_begun: int = 0
    late_cases: int = 0
    # What the log says gave way, and its other warnings.
    bent: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Tempo:
    """Keeps one table to its average. Nobody waits so long as to be sent a reminder."""

    def __init__(self, party: Party, luck: Random) -> None:
        self._luck = luck
        # In mid-round, the time that hurried bets have saved is still in hand.
        saved = INTERVAL * len(party.people) if party.game == "mouches" else 0
        self._due = time.monotonic() + luck.uniform(-INTERVAL, saved)

    async def __call__(self, party: Party) -> None:
        buttons = party.table.buttons if party.table else {}
        on_one_clock = 2 * len(party.people) if "Bet" in buttons else 1 + ("Show a card" in buttons)
        patience = self._luck.uniform(20, 26) / on_one_clock
        self._due += self._luck.uniform(0.5, 1.5) * INTERVAL
        await asyncio.sleep(min(max(self._due - time.monotonic(), 0.5), patience))


async def run(folder: Path, *plans: Plan) -> list[Evening]:
    """All at the same time, so that whatever else the machine does slows each."""
    all_seated = asyncio.Barrier(len(plans))
    # A pause of ours would be counted as a bot's.
    gc.disable()
    try:
        async with asyncio.TaskGroup() as group:
            evenings = [group.create_task(_run(folder, plan, all_seated)) for plan in plans]
    finally:
        gc.enable()
        gc.collect()
    return [evening.result() for evening in evenings]


async def _run(folder: Path, plan: Plan, all_seated: asyncio.Barrier) -> Evening:
    database = Path(mkdtemp(dir=folder), "games.db")
    async with serving(global_limit=GLOBAL_LIMIT if plan.limited else None, lag=plan.lag) as fake:
        parties, settings = make_parties(fake, plan.tables), dict(LIMITS_LIFTED)
        if plan.limited:
            fake.route_limits.limits |= route_limits.DISCORDS
            del settings["REQUESTS_PER_SECOND"]
        await checkouts.games_in_play(plan.checkout, database, parties)
        async with connected(fake, database, plan.checkout, **settings) as bot:
            evening = await _play(fake, parties, bot, plan, all_seated)
        evening.bent, evening.warnings = bot.gave_way(), bot.warnings()
    return evening


async def _play(
    fake: FakeDiscord,
    parties: Sequence[Party],
    bot: BotProcess,
    plan: Plan,
    all_seated: asyncio.Barrier,
) -> Evening:
    evening = Evening(plan.tables, plan.seconds)
    turns_begun: dict[Message, float] = {}

    def note_turn(message: Message) -> None:
        public = message.channel.guild_id and not message.ephemeral
        if public and message not in turns_begun and message.mentions("Waiting for"):
            turns_begun[message] = message.written_at

    fake.world.watchers.append(note_turn)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(_play_on(party, seed)) for seed, party in enumerate(parties)]
        for party in parties:
            await party.seated()
        await all_seated.wait()
        await asyncio.sleep(plan.warm_up)
        start, cpu_before = time.monotonic(), bot.cpu_seconds()
        end = start + plan.seconds
        rush = group.create_task(_open_cases(fake, parties, plan))
        while time.monotonic() < end:
            evening.memory.append(bot.megabytes())
            await asyncio.sleep(1)
        end, evening.cpu_seconds = time.monotonic(), bot.cpu_seconds() - cpu_before
        cases = await rush
        await asyncio.sleep(COOL_DOWN)
        for task in playing:
            task.cancel()

    evening.seconds = end - start
    evening.cases = [made.screen_delay for made in cases]
    evening.late_cases = sum(made.acknowledged_at is None for made in cases)
    evening.turns_begun = sum(start <= at < end for at in turns_begun.values())
    _count_requests(fake, parties, turns_begun, evening)
    _measure(fake, parties, start, end, evening)
    return evening


async def _open_cases(fake: FakeDiscord, parties: Sequence[Party], plan: Plan) -> list[Interaction]:
    async def open_case(number: int, party: Party) -> Interaction:
        await asyncio.sleep(plan.seconds / 3 + RUSH * number / plan.crowd)
        person = fake.world.add_person(f"Detective {number}", "en-US" if number % 3 else "fr")
        return await fake.command(person, party.channel, "cluedo case")

    return await asyncio.gather(*map(open_case, range(plan.crowd), cycle(parties)))


def _measure(
    fake: FakeDiscord, parties: Sequence[Party], start: float, end: float, evening: Evening
) -> None:
    requests = [request for request in fake.requests if start <= request.at < end]
    evening.counted_requests = sum(request.counted for request in requests)
    evening.rate_limited = sum(request.status == 429 for request in requests)
    evening.uploaded_bytes = sum(request.size for request in requests)
    for made in fake.world.interactions.values():
        if start <= made.sent_at < end:
            evening.answers.append((made.acknowledged_at or math.inf) - made.sent_at)
    moves = [m for party in parties for m in party.moves if start <= m.interaction.sent_at < end]
    evening.edits = [move.delay for move in moves]
    evening.changes = [move.felt_delay for move in moves]


def _count_requests(
    fake: FakeDiscord, parties: Sequence[Party], turns_begun: dict[Message, float], evening: Evening
) -> None:
    """Over whole turns only. The ends of games, lobbies and deals between them count too."""
    counted: defaultdict[int | None, list[float]] = defaultdict(list)
    for request in fake.requests:
        if request.counted:
            counted[request.channel_id].append(request.at)
    for party in parties:
        starts = [turns_begun[m] for m in party.channel.messages if m in turns_begun]
        if len(starts) > 1:
            kind = party.game, len(party.people)
            channels = party.channel, *(person.dms for person in party.people)
            times = (at for channel in channels for at in counted[channel.id])
            evening.requests[kind] += sum(starts[0] < at <= starts[-1] for at in times)
            evening.turns[kind] += len(starts) - 1


async def _play_on(party: Party, seed: int) -> None:
    # Not `wait_for`: in Python 3.11 it swallows a cancellation that comes as its task ends.
    async with asyncio.timeout(STALLED_AFTER):
        await party.seated()
    party.hesitate = Tempo(party, Random(f"tempo {seed}"))
    while True:
        async with asyncio.timeout(STALLED_AFTER):
            await party.move()
