"""Reads all that the bot sends, and holds it against games that differ in every secret."""

import re
from dataclasses import replace

import discord

from cogs.table.presenter import Scene
from cogs.ui.screen import Aside, Picture
from cogs.ui.text import markdown_free
from cogs.ui.words import SHARED_LOCALES
from engine.chance import Chance
from simulation.fake_discord.components import walk
from storage import tables

EPHEMERAL = discord.MessageFlags(ephemeral=True).value


def replayed(table, moves):
    """Every state from the deal on."""
    characters = [seat.character for seat in table.seats]
    states = [table.game.start(table.options, characters, table.chance)]
    for move in moves:
        states.append(table.game.apply(states[-1], move.seat, move.action, table.chance))
    return states


def words_of(text):
    return set(re.findall(r"[^\W\d_]+", text))


def lines_of(blocks):
    for block in blocks:
        if isinstance(block, Aside):
            yield from lines_of([block.text, block.beside])
        elif isinstance(block, Picture):
            yield from (block.alt, *block.text.splitlines())
        elif isinstance(block, str):
            yield from block.splitlines()
        elif isinstance(block, list | tuple):
            yield from lines_of(block)


class Witness:
    def __init__(self, club, specimen):
        self.club, self.specimen = club, specimen
        self.states = []
        self._allowed = {}

    async def replay(self):
        """The state that the accepted actions lead to, from the deal."""
        table = await self.club.stored()
        moves = await tables.moves_of(self.club.env.bot.services.database.reader, table)
        self.states = replayed(table, moves)
        return self.states[-1]

    def check_names(self, guests):
        """A phone may show a mention as an unknown user, so the name must be there too."""
        for request in self.club.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            parts = [body, *walk(body.get("components") or ())]
            text = "\n".join(part.get("content") or "" for part in parts)
            assert all(guest.name in text for guest in guests if f"<@{guest.id}>" in text), text
            assert not text.strip() or body["allowed_mentions"]["parse"] == []

    async def check_every_message(self):
        table = await self.club.stored()
        context = self.club.env.bot.contexts.build(table, table.language)
        frame = words_of(
            " ".join([context.title, context.place, *(s.name for s in context.sitters)])
        )
        for file in SHARED_LOCALES.glob("*/*.ftl"):
            frame |= words_of(file.read_text())
        checked = 0
        turns = range(1, context.view.turn + 1)
        records = set(lines_of(context.presenter.record(context.scene, turn) for turn in turns))
        for viewer, line, ended in self._sent(table):
            # A message that shrinks after the end has been shown has no secret left to keep.
            if ended and line in records:
                continue
            # A notification opens on the game's title, then the presenter's own words.
            line = re.sub(r"^(Cluedo|Comme des mouches)(, a reminder)?: ", "", line)
            if words_of(line) - frame - {"t", "R"}:
                assert self._explains(context, viewer, line), f"{viewer} was told {line!r}"
                checked += 1
        return checked

    def _sent(self, table):
        """(viewer, line, ended) for the channel and for each DM, once the game has begun."""
        backend, ended = self.club.env.backend, False
        dms = {
            backend.dm_channels.get(s.person.id): n for n, s in enumerate(table.seats) if s.person
        }
        for request in self.club.env.http_requests:
            _, kind, id, *rest = request.path.split("/")
            body = request.json if isinstance(request.json, dict) else {}
            if kind == "interactions":
                answer, body = body["type"], body.get("data") or {}
                assert answer not in (4, 5) or body["flags"] & EPHEMERAL
                channel_id = self._pressed(rest[0]) if answer == 7 else None
            elif kind == "webhooks":
                assert request.method != "POST" or body["flags"] & EPHEMERAL
                channel_id = self._pressed(rest[0]) if rest[-1] == "@original" else None
            else:
                channel_id = int(id) if kind == "channels" else None
            parts = [body, *walk(body.get("components", ()))]
            if channel_id and not any(":t:join:" in part.get("custom_id", "") for part in parts):
                pictures = [
                    *body.get("attachments", ()),
                    *(i for p in parts for i in p.get("items", ())),
                ]
                lines = [
                    line for part in parts for line in (part.get("content") or "").splitlines()
                ]
                lines += [picture.get("description") or "" for picture in pictures]
                yield from ((dms.get(channel_id), line, ended) for line in lines)
                ended |= any(":t:rematch:" in part.get("custom_id", "") for part in parts)

    def _pressed(self, token):
        """The channel of the table that this token edits, if that is what it edits."""
        backend = self.club.env.backend
        record = backend.interactions[backend.interaction_tokens[token]]
        source = backend.messages[record.channel_id].get(record.source_message_id)
        own = record.message_id not in (None, record.source_message_id)
        public = record.guild_id and source and not source.is_ephemeral and not own
        return record.channel_id if public else None

    def _explains(self, context, viewer, line):
        if viewer not in self._allowed:
            self._allowed[viewer] = set(), self._innocent_lines(context, viewer)
        seen, unseen = self._allowed[viewer]
        while line not in seen and (more := next(unseen, None)) is not None:
            seen.add(more)
        return line in seen

    def _innocent_lines(self, context, viewer):
        """All that this viewer could be shown in a game with the same past and other secrets."""
        presenter, chance = context.presenter, Chance(b"witness")
        words = context.words if viewer is None else presenter.words("en")
        views = []
        for state in self.states:
            view = presenter.game.view(self.specimen.twin(state, viewer, chance), viewer)
            scene = Scene(view, words, context.sitters, table_words=context.words)
            views.append(scene)
            if viewer is not None:
                for habits in ((), ("end_after_show",)):
                    yield from lines_of(presenter.hand(replace(scene, habits=frozenset(habits))))
                if viewer in view.awaited:
                    yield markdown_free(presenter.alert(scene))
                continue
            yield from lines_of(presenter.board(scene, view.turn).body)
            ended = range(max(view.turn - 1, 1), view.turn + bool(view.outcome))
            yield from lines_of(presenter.record(scene, turn) for turn in ended)
        # Computers' turns may share a message.
        for scene in views if viewer is None else ():
            for first_turn in range(1, scene.view.turn):
                yield from lines_of(presenter.board(scene, first_turn).body)
