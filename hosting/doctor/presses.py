"""The checks that need a person: answers to their presses, and a DM to them."""

import asyncio
import secrets

import discord

from hosting import Problem, connection
from hosting.doctor import samples
from hosting.doctor.leftovers import Leftovers
from hosting.doctor.report import Report, asking_discord

# Seconds that the host has for each press.
PRESS_TIME = 120.0

_DMS_CLOSED = "allow direct messages in this server's Privacy Settings, as players must"
_DM_REMEDIES = {
    50007: _DMS_CLOSED,
    50278: _DMS_CLOSED,
    20026: "Discord has barred this bot from opening DMs; ask its developer support",
}


class PressChecks:
    def __init__(self, report: Report, client: discord.Client, made: Leftovers) -> None:
        self._report = report
        self._client = client
        self._made = made

    async def run(self, channel: discord.abc.Messageable) -> None:
        """Presses come through the gateway, which takes one of the day's logins."""
        gateway = asyncio.create_task(self._client.connect(reconnect=False))
        try:
            if await self._report.check("gateway", self._connected(gateway)):
                await self._try_presses(channel)
        finally:
            gateway.cancel()
            await asyncio.gather(gateway, return_exceptions=True)

    async def _connected(self, gateway: asyncio.Task[None]) -> None:
        ready = asyncio.ensure_future(self._client.wait_for("connect"))
        await asyncio.wait([ready, gateway], return_when=asyncio.FIRST_COMPLETED)
        if gateway.done():
            ready.cancel()
            await gateway
            raise connection.Unreachable(ConnectionError())

    async def _try_presses(self, channel: discord.abc.Messageable) -> None:
        check, button = self._report.check, secrets.token_hex(8)
        try:
            async with asking_discord():
                view = samples.table("Press the button", with_picture=False, button=button)
                await self._made.post(channel, view=view, silent=True)
        except Problem as problem:
            self._report.fail("a press", problem)
            return
        if not (first := await self._wait_for("a press", button, "in the channel")):
            return
        button = secrets.token_hex(8)
        if await check("an answer with a picture", _answer(first, button)):
            if second := await self._wait_for("a second press", button, "in the private answer"):
                await check("an answer with a new picture", _answer_in_place(second))
            await check("a later edit of an answer", _edit_and_delete(first))
        await check("a DM", self._send_dm(first.user), _DM_REMEDIES)

    async def _wait_for(self, name: str, button: str, where: str) -> discord.Interaction | None:
        def is_ours(interaction: discord.Interaction) -> bool:
            return dict(interaction.data or {}).get("custom_id") == button

        self._report.say("waiting", f"press the button {where}, within {PRESS_TIME:.0f} s")
        try:
            press = await self._client.wait_for("interaction", check=is_ours, timeout=PRESS_TIME)
        except TimeoutError:
            self._report.fail(name, "none came; if you did press, see `interactions endpoint`")
            return None
        self._report.succeed(name)
        return press

    async def _send_dm(self, person: discord.abc.Messageable) -> None:
        await self._made.post(person, view=samples.table("A DM"), file=samples.picture("teal"))


async def _answer(press: discord.Interaction, button: str) -> None:
    view = samples.table("Press this one too", button=button)
    await press.response.send_message(view=view, file=samples.picture("teal"), ephemeral=True)


async def _answer_in_place(press: discord.Interaction) -> None:
    view = samples.table("A new picture")
    await press.response.edit_message(view=view, attachments=[samples.picture("gold")])


async def _edit_and_delete(press: discord.Interaction) -> None:
    view = samples.table("A third picture")
    await press.edit_original_response(view=view, attachments=[samples.picture("navy")])
    await press.delete_original_response()
