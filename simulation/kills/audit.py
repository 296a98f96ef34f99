"""Holds a database to what people pressed and were shown."""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import aiosqlite
from discord import ComponentType

import bot
from cogs.table.presenter import Picks
from cogs.ui import custom_id
from cogs.ui.screen import Kind
from engine.game import Refusal
from engine.table.model import Move as StoredMove
from engine.table.model import Table
from simulation.fake_discord.components import parts
from simulation.fake_discord.controls import position
from simulation.fake_discord.players import Move, Party
from simulation.fake_discord.world import Interaction, Message
from storage import tables
from storage.database import column

_PRESENTERS = {cog.presenter.game.id: cog.presenter for cog in bot.GAMES}
_GAMES = {id: presenter.game for id, presenter in _PRESENTERS.items()}


class Decision(NamedTuple):
    table_id: str
    question: int | None
    person_id: int


@dataclass
class Findings:
    games_finished: int = 0
    moves_stored: int = 0
    moves_shown: int = 0
    # Of the moves last pressed and not yet shown: those that were stored, and those that were not.
    caught_after_commit: int = 0
    caught_before_commit: int = 0
    problems: list[str] = field(default_factory=list)


class Auditor:
    """Must be made before the parties play, since it reads every message as it is written."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self._parties = parties
        self._latest_question: Counter[str] = Counter()
        parties[0].fake.world.watchers.append(self._read)

    async def audit(self, database: Path) -> Findings:
        """On a copy, so that recovering from the crash is left to the bot."""
        with TemporaryDirectory(dir=database.parent) as folder:
            for file in (database, Path(f"{database}-wal")):
                if file.exists():
                    shutil.copy(file, folder)
            async with aiosqlite.connect(Path(folder, database.name)) as connection:
                findings = Findings()
                for check in ("integrity_check", "foreign_key_check"):
                    faults = await column(connection, f"PRAGMA {check}")
                    findings.problems += (f"{check}: {fault}" for fault in faults if fault != "ok")
                games = []
                for id in await column(connection, "SELECT id FROM tables"):
                    table = await tables.load(connection, _GAMES, id)
                    assert table
                    games.append((table, await tables.moves_of(connection, table)))
        self._compare(games, findings)
        return findings

    def _read(self, message: Message) -> None:
        for button in message.buttons.values():
            if (read := custom_id.read(button["custom_id"])) and read[0].question:
                latest = self._latest_question
                latest[read[0].table_id] = max(latest[read[0].table_id], read[0].question)

    def _compare(self, games: list[tuple[Table, list[StoredMove]]], findings: Findings) -> None:
        pressed: dict[Decision, list[Interaction]] = {}
        for move in (move for party in self._parties for move in party.moves):
            if decision := _decision(move.interaction):
                pressed.setdefault(decision, []).append(move.interaction)

        stored: Counter[Decision] = Counter()
        for table, moves in games:
            findings.problems += (
                f"{table.id}: {p}" for p in _replay(table, moves, pressed, stored)
            )
            findings.games_finished += table.status == "over"
        findings.moves_stored = stored.total()

        shown = set()
        for party in self._parties:
            now, here = (
                position(party.table),
                [t for t, _ in games if t.channel_id == party.channel.id],
            )
            for move in party.moves:
                decision = _decision(move.interaction)
                kept = decision in stored if decision else _seating_kept(move.interaction, here)
                if move.before != now or self._shown_in_private(move, decision):
                    shown.add(decision)
                    if not kept:
                        findings.problems.append(f"shown, then lost: {move.interaction.data}")
                elif move is party.moves[-1]:
                    findings.caught_after_commit += kept
                    findings.caught_before_commit += not kept
        findings.moves_shown = len(shown - {None})

    def _shown_in_private(self, move: Move, decision: Decision | None) -> bool:
        """By the hand that answered it, or by anyone's that asks a later question."""
        if decision is None:
            return False
        hand = move.interaction.screen
        moved_on = self._latest_question[decision.table_id] > (decision.question or 0)
        return moved_on or (hand is not None and hand.framed)


def _replay(
    table: Table,
    moves: Sequence[StoredMove],
    pressed: dict[Decision, list[Interaction]],
    stored: Counter[Decision],
) -> Iterator[str]:
    """Plays a game again from its seed, counts its decisions in `stored`, and yields its faults."""
    if table.state is None:
        return
    game = table.game
    state = game.start(table.options, [seat.character for seat in table.seats], table.chance)
    unmatched: dict[Decision, list[Interaction]] = {}
    for number, move in enumerate(moves):
        view, person = game.view(state, move.seat), table.seats[move.seat].person
        decision = Decision(table.id, view.question, person.id if person else 0)
        stored[decision] += 1
        presses = unmatched.setdefault(decision, list(pressed.get(decision, ())))
        # A press that a kill left unanswered may be followed by another choice.
        while presses and move.action != _meaning(presses[0], table, view):
            passed_over = presses.pop(0)
            if passed_over.screen is not None:
                yield f"move {number} is {move.action}, though {passed_over.data} was answered"
        if not presses:
            yield f"move {number} is stored, but was not pressed: {move.action}"
        del presses[:1]
        try:
            state = game.apply(state, move.seat, move.action, table.chance)
        except Refusal:
            yield f"move {number} is against the rules"
            return
    if state != table.state or len(moves) != table.moves:
        yield "the game differs from the replay of its moves"


def _decision(made: Interaction) -> Decision | None:
    """None for what is not a move in a game."""
    read = custom_id.read(made.data.get("custom_id", ""))
    if read is None or read[1].kind is Kind.TABLE:
        return None
    return Decision(read[0].table_id, read[0].question, made.person.id)


def _meaning(made: Interaction, table: Table, view: Any) -> Any:
    read = custom_id.read(made.data["custom_id"])
    assert read
    fields = parts(made.data.get("components", ()), ComponentType.select)
    picks: Picks = {field["custom_id"]: field["values"] for field in fields}
    return _PRESENTERS[table.game.id].action(view, read[1].choice, picks)


def _seating_kept(made: Interaction, in_channel: Sequence[Table]) -> bool:
    read = custom_id.read(made.data.get("custom_id", ""))
    if read is None:
        return bool(in_channel)
    table_id, verb = read[0].table_id, read[1].choice
    if verb == "rematch":
        return any(table.rematch_of == table_id for table in in_channel)
    return any(
        table.state is not None if verb == "begin" else table.find(made.person.id) is not None
        for table in in_channel
        if table.id == table_id
    )
