"""What goes wrong in the chaos test."""

import asyncio
import sqlite3
from contextlib import closing

from cogs.table import gateway_pulse
from cogs.ui import custom_id
from cogs.ui.screen import Kind
from storage import database
from storage.database import value
from tests.support import backstage

UNCERTAIN_CALLS = ("upload by edit", "new layout", "answer with files", "any picture")


def _moves_on(screen):
    ids = (button["custom_id"] for button in screen.buttons)
    return [id for id in ids if custom_id.read(id)[1].kind is Kind.MOVE]


async def _asked(club, guests):
    table = await club.stored()
    return [guest for guest in guests if table.wait_of(table.seat_of(guest.id))]


class Mishaps:
    def __init__(self, club, guests, chance, patch, errors):
        self.club, self.guests, self.chance = club, guests, chance
        self.patch, self.errors = patch, errors
        self.old_buttons = []
        # By guest, the DM on which they last played, if nothing has gone wrong since.
        self.live_hands = {}

    async def strike(self):
        self.live_hands.clear()
        self.old_buttons += _moves_on(self.club.table)
        mishaps = [
            self.restart,
            self.crash_in_mid_move,
            self.double_press,
            self.double_press,
            self.stale_press,
            self.stale_press,
            self.close_dms,
            self.delete_the_table,
            self.fail_before_a_send,
            self.fail_after_a_send,
            self.walk_away,
            self.step_the_date,
            self.kill_the_gateway,
            self.make_the_server_unavailable,
            self.lock_the_database,
            self.throttle_dms,
            self.delete_a_send_before_its_retry,
            self.refuse_an_uncertain_call,
            self.refuse_old_edits,
            self.fail_to_sync,
        ]
        await self.chance.choice(mishaps)()

    async def restart(self):
        await self.club.restart(down_for=self.chance.choice((0, 5, 3600)))

    async def crash_in_mid_move(self):
        """Anywhere from before the acknowledgement to between a send and its record."""
        moves, asked = _moves_on(self.club.table), await _asked(self.club, self.guests)
        if moves and asked:
            await self.crash_during(asked[0].press_id(self.chance.choice(moves)), within=5)

    async def crash_during(self, deed, within=12):
        """After fewer than so many requests."""
        requests = self.club.env.http_requests
        last_request = len(requests) + self.chance.below(within)
        async with self.club.at_once(settle=False):
            await deed
        # A dead bot answers nothing.
        self.club.answers.pop()
        # First a turn of the loop at a time, and then long enough for its threads.
        for pause in [0] * 500 + [0.001] * 100:
            if len(requests) < last_request:
                await asyncio.sleep(pause)
        await self.club.restart()

    async def double_press(self):
        moves, asked = _moves_on(self.club.table), await _asked(self.club, self.guests)
        if not (moves and asked):
            return
        move, before = self.chance.choice(moves), await self.club.moves_by_people()
        async with self.club.at_once():
            await asked[0].press_id(move)
            await asked[0].press_id(move)
        assert await self.club.moves_by_people() <= before + 1

    async def stale_press(self):
        question = (await self.club.stored()).view().question
        stale = [id for id in self.old_buttons if custom_id.read(id)[0].question != question]
        if stale:
            before = await self.club.moves_by_people()
            await self.chance.choice(self.guests).press_id(self.chance.choice(stale))
            assert await self.club.moves_by_people() == before

    async def close_dms(self):
        self.chance.choice(self.guests).close_dms()

    async def delete_the_table(self):
        self.club.delete(self.club.table)

    async def fail_before_a_send(self):
        method, path = self.chance.choice(
            (("POST", "/channels/*/messages"), ("PATCH", "/channels/*"), ("GET", "/channels/*"))
        )
        status = self.chance.choice((429, 500, 503))
        self.club.env.inject_error(method, path, status=status, times=1 + self.chance.below(3))

    async def fail_after_a_send(self):
        self.club.backstage.lost_answers.append(("POST", "/channels/*/messages"))

    async def walk_away(self):
        live = (await self.club.stored()).pace == "live"
        await self.club.wait(self.chance.choice((0.6, 1.1, 2.1)) * (60 if live else 86400))

    async def step_the_date(self):
        before = await self._missed_decisions()
        backstage.step_the_date(self.patch, self.chance.choice((3 * 3600, -3600)))
        await self.club.restart()
        assert await self._missed_decisions() == before

    async def kill_the_gateway(self):
        env = self.club.env
        await backstage.dispatch(env, "socket_raw_receive", "its last words")
        # For so long it is still taken to be alive.
        await self.club.wait(gateway_pulse.RECENT + 1)
        before = await self._missed_decisions()
        await self.club.wait(60)
        await backstage.dispatch(env, "shard_disconnect", 0)
        await backstage.dispatch(env, "socket_raw_receive", "hello")
        await backstage.dispatch(env, "shard_resumed", 0)
        assert await self._missed_decisions() == before
        # SimCord has no heartbeats, so this bot would take its gateway for dead from now on.
        await self.club.restart()

    async def make_the_server_unavailable(self):
        before = await self._missed_decisions()
        await backstage.set_available(self.club.env, self.club.guild, available=False)
        await self.club.wait(self.chance.choice((30, 3600, 2 * 86400)))
        await backstage.set_available(self.club.env, self.club.guild, available=True)
        assert await self._missed_decisions() == before

    async def lock_the_database(self):
        moves, asked = _moves_on(self.club.table), await _asked(self.club, self.guests)
        if not (moves and asked):
            return
        self.patch.setattr(database, "PATIENCE_MILLISECONDS", 1)
        before, reader = (
            await self.club.moves_by_people(),
            self.club.env.bot.services.database.reader,
        )
        path = await value(reader, "SELECT file FROM pragma_database_list")
        with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            await asked[0].press_id(self.chance.choice(moves))
        assert await self.club.moves_by_people() == before
        assert all("SQLITE_BUSY" in error for error in self.errors.pop())

    async def throttle_dms(self):
        path = f"/channels/{self.chance.choice(self.guests).member.user.dm_channel.id}/messages"
        times = 1 + self.chance.below(6)
        self.club.env.inject_error("POST", path, status=400, code=40003, times=times)

    async def delete_a_send_before_its_retry(self):
        self.club.backstage.deletes_lost = True
        await self.fail_after_a_send()

    async def refuse_an_uncertain_call(self):
        self.club.backstage.refusing = {self.chance.choice((*UNCERTAIN_CALLS, "none"))}

    async def refuse_old_edits(self):
        self.club.backstage.old_edits_left = self.chance.below(3)

    async def fail_to_sync(self):
        self.club.env.inject_error("GET", "/applications/*/commands", status=503)
        await self.club.restart()

    async def _missed_decisions(self):
        query = "SELECT count(*) FROM moves WHERE mover = 'clock'"
        return await value(self.club.env.bot.services.database.reader, query)
