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
        """A phone may show a mention that is not allowed as an unknown user, so it needs a name."""
        for request in self.club.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            parts = [body, *walk(body.get("components") or ())]
            text = "\n".join(part.get("content") or "" for part in parts)
            allowed = [*map(int, (body.get("allowed_mentions") or {}).get("users", ()))]
            mentioned = (guest for guest in guests if f"<@{guest.id}>" in text)
            assert all(guest.id in allowed or guest.name in text for guest in mentioned), text
            assert not text.strip() or body["allowed_mentions"]["parse"] == []

    async def check_every_message(self):
        table = await self.club.stored()
        context = self.club.env.bot.contexts.build(table, table.language)
        frame = words_of(
            " ".join(
                [context.title, context.place, "turn round", *(s.name for s in context.sitters)]
            )
        )
        for file in SHARED_LOCALES.glob("*/*.ftl"):
            frame |= words_of(file.read_text())
        # Flash has its own words for this line of the frame.
        frame |= words_of(context.words("note-late", names="", count=1))
        checked = 0
        turns = range(1, context.view.turn + 1)
        records = set(lines_of(context.presenter.record(context.scene, turn) for turn in turns))
        for viewer, line, ended in self._sent(table):
            # A message that shrinks after the end has been shown has no secret left to keep.
            if ended and line in records:
                continue
            # A DM opens on the game's title and the turn, then the presenter's own words.
            line = re.sub(r"^(Cluedo|Comme des mouches), (turn|round) \d+: ", "", line)
            line = line.removeprefix("Reminder! ")
            if words_of(line) - frame - {"t", "R"}:
                assert self._explains(context, viewer, line), f"{viewer} was told {line!r}"
                checked += 1
        return checked

    def _sent(self, table):
        """(viewer, line, ended) for the channel, each DM and each live hand, once it has begun."""
        backend, ended = self.club.env.backend, False
        seats = {s.person.id: n for n, s in enumerate(table.seats) if s.person}
        dms = {backend.dm_channels.get(id): seat for id, seat in seats.items()}
        for request in self.club.env.http_requests:
            _, kind, id, *rest = request.path.split("/")
            body = request.json if isinstance(request.json, dict) else {}
            answer = body["type"] if kind == "interactions" else None
            body = (body.get("data") or {}) if answer else body
            parts = [body, *walk(body.get("components") or ())]
            controls = " ".join(part.get("custom_id", "") for part in parts)
            if kind == "channels":
                viewer = dms.get(int(id))
            elif kind in ("interactions", "webhooks"):
                record = backend.interactions[backend.interaction_tokens[rest[0]]]
                posts = answer in (4, 5) if answer else request.method == "POST"
                assert not (posts and record.guild_id) or body["flags"] & EPHEMERAL
                if not posts and rest[-1] in ("callback", "@original") and self._on_table(record):
                    viewer = None
                elif ":t:menu:" in controls and ":h:mine:" not in controls:
                    viewer = seats[record.user_id]
                else:
                    # The other private pages have tests of their own.
                    continue
            else:
                continue
            if ":t:join:" not in controls:
                pictures = [
                    *body.get("attachments", ()),
                    *(i for p in parts for i in p.get("items", ())),
                ]
                lines = [
                    line for part in parts for line in (part.get("content") or "").splitlines()
                ]
                lines += [picture.get("description") or "" for picture in pictures]
                yield from ((viewer, line, ended) for line in lines)
                ended |= ":t:rematch:" in controls

    def _on_table(self, record):
        """Whether this interaction's token edits a public message."""
        source = self.club.env.backend.messages[record.channel_id].get(record.source_message_id)
        own = record.message_id not in (None, record.source_message_id)
        return record.guild_id and source and not source.is_ephemeral and not own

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
        words = context.words if viewer is None else presenter.words_at(context.table, "en")
        views = []
        for state in self.states:
            view = presenter.game.view(self.specimen.twin(state, viewer, chance), viewer)
            scene = Scene(view, words, context.sitters, table_words=context.words)
            views.append(scene)
            if viewer is not None:
                for habits in ((), ("end_after_show",)):
                    yield from lines_of(presenter.hand(replace(scene, habits=frozenset(habits))))
                helped = presenter.secrets(replace(scene, habits=frozenset({"show_for_me"})), 0)
                for secret in (*presenter.secrets(scene, 0), *helped, *presenter.catch_up(scene)):
                    yield from lines_of([secret.text, secret.picture])
                if viewer in view.awaited:
                    yield markdown_free(presenter.alert(scene))
                continue
            yield from lines_of(presenter.board(scene, view.turn).body)
            if view.outcome and (offer := presenter.other_rematch(view)):
                yield "-# " + words("rematch-{}-{}.why".format(*offer))
            ended = range(max(view.turn - 1, 1), view.turn + bool(view.outcome))
            yield from lines_of(presenter.record(scene, turn) for turn in ended)
        # Computers' turns may share a message.
        for scene in views if viewer is None else ():
            for first_turn in range(1, scene.view.turn):
                yield from lines_of(presenter.board(scene, first_turn).body)
