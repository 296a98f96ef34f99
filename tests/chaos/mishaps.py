"""What goes wrong in the chaos test."""

import asyncio

from cogs.ui import custom_id
from cogs.ui.screen import Kind


def _moves_on(screen):
    ids = (button["custom_id"] for button in screen.buttons)
    return [id for id in ids if custom_id.read(id)[1].kind is Kind.MOVE]


async def _asked(club, guests):
    table = await club.stored()
    return [guest for guest in guests if table.wait_of(table.seat_of(guest.id))]


class Mishaps:
    def __init__(self, club, guests, chance):
        self.club, self.guests, self.chance = club, guests, chance
        self.old_buttons = []

    async def strike(self):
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
        ]
        await self.chance.choice(mishaps)()

    async def restart(self):
        await self.club.restart(down_for=self.chance.choice((0, 5, 3600)))

    async def crash_in_mid_move(self):
        """Anywhere from before the acknowledgement to between a send and its record."""
        moves, asked = _moves_on(self.club.table), await _asked(self.club, self.guests)
        if not (moves and asked):
            return
        requests = self.club.env.http_requests
        last_request = len(requests) + self.chance.below(5)
        async with self.club.at_once(settle=False):
            await asked[0].press_id(self.chance.choice(moves))
        # A dead bot answers nothing.
        self.club.answers.pop()
        for _ in range(500):
            if len(requests) >= last_request:
                break
            await asyncio.sleep(0)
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
