"""Many live tables at once, each making one interaction every ten seconds, and what that costs."""

import asyncio
import gc
import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.load import seeding
from tests.fake_discord.players import Party, make_parties
from tests.fake_discord.process import LIMITS_LIFTED, BotProcess, connected
from tests.fake_discord.server import FakeDiscord, serving
from tests.fake_discord.world import Message

INTERVAL = 10.0
# Played but not measured, while the pictures' caches fill and the tables drift apart.
WARM_UP = 30.0
# What has not been answered this long after the end counts as never answered.
COOL_DOWN = 3.0
# A table that shows nothing new for this long has stalled, and fails the run.
STALLED_AFTER = 120.0


@dataclass
class Evening:
    tables: int
    seconds: float
    # Seconds from each move to the table's edit, and from each interaction to its first answer.
    edits: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    # Requests that count against the global limit, and turns begun, by game and number of players.
    requests: Counter[tuple[str, int]] = field(default_factory=Counter)
    turns: Counter[tuple[str, int]] = field(default_factory=Counter)
    # The bot's resident megabytes, once a second.
    memory: list[float] = field(default_factory=list)
    cpu_seconds: float = 0.0
    counted_requests: int = 0
    uploaded_bytes: int = 0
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


async def run(folder: Path, tables: int, seconds: float, lag: float) -> Evening:
    database, evening = folder / f"{tables}-tables.db", Evening(tables, seconds)
    async with serving(global_limit=None, lag=lag) as fake:
        parties = make_parties(fake, tables)
        await seeding.games_in_play(database, parties)
        async with connected(fake, database, **LIMITS_LIFTED) as bot:
            # A pause of ours would be counted as the bot's.
            gc.disable()
            try:
                await _play(fake, parties, bot, evening)
            finally:
                gc.enable()
        evening.warnings = bot.warnings()
    return evening


async def _play(
    fake: FakeDiscord, parties: Sequence[Party], bot: BotProcess, evening: Evening
) -> None:
    turns_begun: dict[Message, float] = {}

    def note_turn(message: Message) -> None:
        if message.pinged and message.is_table and "Waiting for" in message.text:
            turns_begun.setdefault(message, message.written_at)

    fake.world.watchers.append(note_turn)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(_play_on(party, seed)) for seed, party in enumerate(parties)]
        for party in parties:
            await party.seated()
        await asyncio.sleep(WARM_UP)
        start, cpu_before = time.monotonic(), bot.cpu_seconds()
        end = start + evening.seconds
        while time.monotonic() < end:
            evening.memory.append(bot.megabytes())
            await asyncio.sleep(1)
        evening.cpu_seconds = bot.cpu_seconds() - cpu_before
        await asyncio.sleep(COOL_DOWN)
        for task in playing:
            task.cancel()

    _count_requests(fake, parties, turns_begun, evening)
    measured = [request for request in fake.requests if start <= request.at < end]
    evening.counted_requests = sum(request.counted for request in measured)
    evening.uploaded_bytes = sum(request.size for request in measured)
    for made in fake.world.interactions.values():
        if start <= made.sent_at < end:
            evening.answers.append((made.acknowledged_at or math.inf) - made.sent_at)
    for party in parties:
        evening.edits += (m.delay for m in party.moves if start <= m.interaction.sent_at < end)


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
