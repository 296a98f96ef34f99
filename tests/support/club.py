"""The real bot on SimCord, with a server, a channel, and guests who type and press."""

import asyncio
import re
from collections import Counter
from contextlib import asynccontextmanager

import discord

from cogs.table.delivery import tokens
from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import Control, Kind
from cogs.ui.words import LANGUAGES, language_of, words_in
from engine.table import audiences
from storage import deliveries, standings, tables
from storage.database import value
from tests.support import backstage
from tests.support.shown import Answer, Shown

MY_HAND = {words_in(language)("button-hand") for language in LANGUAGES}
# A locale of Discord's for each language.
LOCALE_OF = {language_of(it.value): it.value for it in discord.Locale} | {"en": "en-US"}
NAMES = ("Ana", "Ben", "Chloé", "David", "Emma", "Farid", "Gina")


class Club:
    def __init__(self, env, stagehand, create_bot):
        self.env = env
        self.backstage = stagehand
        self.guild = env.create_guild("The Club")
        self.channel = self.guild.create_text_channel("games")
        # Set it to restart the bot after everything that a guest does.
        self.restarting = False
        self.answers = []
        # The id that a message would have had when a restart or a long wait last ended all tokens.
        self.tokens_lost_at = 0
        self._create_bot = create_bot
        self._guests = 0

    def guest(self, name=None, *, moderator=False, french=False, language=None):
        name = name or NAMES[self._guests % len(NAMES)]
        self._guests += 1
        powers = discord.Permissions(manage_messages=True, manage_guild=True)
        roles = [self.guild.create_role("moderator", permissions=powers)] if moderator else []
        member = self.guild.add_member(self.env.create_user(name), roles=roles)
        if locale := "fr" if french else LOCALE_OF.get(language):
            self.backstage.locales[member.id] = locale
        return Guest(self, member)

    def guests(self, count):
        return [self.guest() for _ in range(count)]

    async def begin(self, game, guests, *, where=None, **options):
        """Opens a table with these options of `start`, seats everyone, and begins."""
        host, *others = guests
        await host.slash(f"{game} start", where=where, **{"thread": False} | options)
        for guest in others:
            await guest.slash(f"{game} join", where=where)
        await host.slash(f"{game} begin", where=where)

    def messages(self, where=None):
        """What everyone sees in the channel, oldest first."""
        every = self.env.backend.messages.get((where or self.channel).id, {}).values()
        return [Shown(self.env, message) for message in every if not message.is_ephemeral]

    def table_in(self, where):
        return next(message for message in reversed(self.messages(where)) if message.framed)

    @property
    def table(self):
        return self.table_in(self.channel)

    @property
    def has_table(self):
        return any(message.framed for message in self.messages())

    @property
    def seconds_left(self):
        """Until the deadline that the table shows."""
        [due] = re.findall(r"<t:(\d+):R>", self.table.line("Waiting for"))
        return int(due) - round(self.env.now().timestamp())

    def delete(self, shown):
        self.env.backend.delete_message(shown.message.channel_id, shown.id)

    async def moves_by_people(self):
        query = "SELECT count(*) FROM moves WHERE mover = 'person'"
        return await value(self.env.bot.services.database.reader, query)

    async def stored(self, where=None):
        """The channel's latest table, as the database has it."""
        services = self.env.bot.services
        [(table_id,)] = await services.database.reader.execute_fetchall(
            "SELECT id FROM tables WHERE channel_id = ? ORDER BY rowid DESC LIMIT 1",
            ((where or self.channel).id,),
        )
        return await services.store.read(table_id)

    async def wait(self, seconds):
        if seconds >= tokens.LIFETIME:
            self.tokens_lost_at = self.env.backend.snowflake()
        await self.env.advance_time(seconds)

    async def pass_time_without_settling(self, seconds, loop_turns):
        """Rings the timers that fall due, and lets the bot get only so far with them."""
        backstage.ring_timers(self.env, seconds)
        for _ in range(loop_turns):
            await asyncio.sleep(0)

    async def until(self, condition):
        """For use while the bot cannot settle."""
        for _ in range(6000):
            if condition():
                return
            await asyncio.sleep(0.005)
        raise AssertionError("it never happened")

    @staticmethod
    def custom_id(table, kind, choice, question=None):
        return custom_id.write(Address(table.id, question), Control(Kind(kind), choice))

    async def restart(self, *, down_for=0, database_path=None):
        self.tokens_lost_at = self.env.backend.snowflake()
        await backstage.restart(self.env, self._create_bot(database_path), down_for=down_for)

    async def rig(self, change, where=None):
        """Saves `change(table, moment)` behind the bot's back, and restarts it."""
        services, before = self.env.bot.services, await self.stored(where)
        with self.env.as_the_bot():
            after = change(before, services.clock.moment())
            month = services.standings.months.now(after.guild_id)
        async with services.database.transaction() as connection:
            await tables.save(connection, after, before)
            await standings.keep_result(connection, after, before, month)
            await deliveries.owe(connection, after.id, audiences.owed(before, after))
        await self.restart()

    @asynccontextmanager
    async def at_once(self, *, settle=True):
        """What guests do inside reaches the bot at the same instant, in the order written."""
        async with backstage.unsettled(self.env):
            yield
        if settle:
            await self.env.settle(idle=0.001)

    def notifications(self):
        """How many times each person's phone has rung: for a ping, or a DM that is not silent."""
        reader = {channel: person for person, channel in self.env.backend.dm_channels.items()}
        heard = Counter()
        for request in self.paced_requests():
            if request.method == "POST" and request.path.endswith("/messages"):
                body, channel = request.json, int(request.path.split("/")[2])
                if not discord.MessageFlags(suppress_notifications=True).value & body.get(
                    "flags", 0
                ):
                    assert body["content"], "a phone shows no text for this notification"
                    pinged = map(int, body["allowed_mentions"].get("users", ()))
                    heard.update([reader[channel]] if channel in reader else pinged)
        return heard

    def paced_requests(self):
        """Those that count against Discord's global limit."""
        exempt = ("/interactions/", "/webhooks/")
        return [r for r in self.env.http_requests if not r.path.startswith(exempt)]


class Guest:
    def __init__(self, club, member):
        self.club = club
        self.member = member
        self.id = member.id
        self.name = member.name

    def __repr__(self):
        return self.name

    async def slash(self, command, /, *, where=None, **options):
        result = await self.member.slash(where or self.club.channel, command, **options)
        return await self._answer(result, self.member)

    async def complete(self, command, option, typed):
        return await self.member.autocomplete(self.club.channel, command, option, typed)

    async def press(self, label, on=None):
        """A button of the table, or of the message given: a hand, a page or a DM."""
        on = on or self.club.table
        actor = self._actor(on)
        return await self._answer(await actor.click(self._handle(on), label=label), actor)

    async def pick(self, *values, on=None, menu=0):
        on = on or self.club.table
        actor, custom_id = self._actor(on), on.menus[menu]["custom_id"]
        result = await actor.select(self._handle(on), list(values), custom_id=custom_id)
        return await self._answer(result, actor)

    async def submit(self, opened, /, **fields):
        """Fills in the form that an earlier answer opened."""
        return await self._answer(
            await opened.actor.submit_modal(opened.result, fields), opened.actor
        )

    async def press_id(self, custom_id, on=None, values=None):
        """A press on a button that is no longer there, or never was."""
        on = on or self.club.table
        actor = self._actor(on)
        result = await backstage.press_unchecked(actor, on.message, custom_id, values)
        return await self._answer(result, actor)

    async def hand(self, on=None):
        """Presses My hand, in whichever language the table speaks."""
        on = on or self.club.table
        return (await self.press(next(iter(MY_HAND & {*on.labels}), "My hand"), on)).screen

    async def live_hand(self, table):
        """The hand that they have open under this table, or else a new one."""
        every = self.club.env.backend.messages[table.message.channel_id].values()
        own = [Shown(self.club.env, m) for m in every if m.is_ephemeral and m.visible_to(self.id)]
        below = [it for it in own if it.id > table.id and it.framed and "Menu" in it.labels]
        # A page has its way back to the hand, and a restart leaves a hand behind.
        usable = below and not MY_HAND & {*below[-1].labels}
        fresh = usable and below[-1].id > self.club.tokens_lost_at
        return below[-1] if fresh else await self.hand(table)

    async def menu(self, label, on=None):
        """Presses Menu, then one of its buttons."""
        return await self.press(label, (await self.press("Menu", on)).screen)

    @property
    def dms(self):
        return self.club.messages(self.member.user.dm_channel)

    def screen_for(self, way, where=None):
        """`way` is "table", "dm", or the very screen to play from."""
        if way == "table":
            return self.club.table_in(where or self.club.channel)
        return self.dms[-1] if way == "dm" else way

    def close_dms(self):
        path = f"/channels/{self.member.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=50007, times=None)

    def _actor(self, on):
        in_dm = self.club.env.backend.get_channel(on.message.channel_id).guild_id is None
        return self.member.user if in_dm else self.member

    def _handle(self, on):
        return backstage.handle(self.club.env, on.message)

    async def _answer(self, result, actor):
        answer = Answer(self.club.env, result, actor)
        self.club.answers.append(answer)
        if self.club.restarting:
            await self.club.restart()
        return answer
