"""Each kind of request that play depends on, made in one channel."""

import secrets

import discord

from hosting import Problem
from hosting.doctor import samples
from hosting.doctor.leftovers import Leftovers
from hosting.doctor.presses import PressChecks
from hosting.doctor.report import Remedies, Report

Place = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

_MISSING_ACCESS, _MISSING_PERMISSIONS = 50001, 50013
_REMEDIES = {
    10003: "no channel has this id; turn on Developer Mode, and use the channel's Copy Channel ID",
    _MISSING_ACCESS: "invite the bot to that server and give it View Channel there; in a private"
    " thread, mention it to let it in",
    160005: "the thread is locked; unlock it, or try another",
    200000: "AutoMod blocked the message; exempt the bot's role from the rule",
}
_REPORT_IT = "report this line, since games depend on it"


def _needing(permission: str) -> Remedies:
    return _REMEDIES | {_MISSING_PERMISSIONS: f"in this channel, give the bot {permission}"}


class ChannelChecks:
    _channel: Place
    _table: discord.Message

    def __init__(self, report: Report, client: discord.Client, *, press: bool) -> None:
        self._press = press
        self._report = report
        self._client = client
        self._made = Leftovers()

    async def run(self, channel_id: int) -> None:
        if not await self._report.check("channel", self._find(channel_id), _REMEDIES):
            self._report.skip("the rest", "they need the channel")
            return
        try:
            await self._make_requests()
        finally:
            await self._made.remove(self._report)

    async def _make_requests(self) -> None:
        check, skip = self._report.check, self._report.skip
        in_thread = isinstance(self._channel, discord.Thread)
        sending = _needing("Send Messages in Threads" if in_thread else "Send Messages")
        if not await check("a message", self._post_text(), sending):
            skip("the rest", "the bot cannot post here")
            return
        attaching = _needing("Attach Files (or games are played in text)")
        pictures = await check("a table with a picture", self._post_table(), attaching)
        edits = {"an edit with a new upload": self._upload, "an edit that keeps one": self._keep}
        for name, edit in edits.items():
            if pictures and samples.picture_id(self._table):
                await check(name, edit(), attaching)
            else:
                skip(name, "there is no picture to edit")
        await check("a notification", self._notify(pictures), sending)
        await check("a repeated nonce", self._repeat_nonce(), sending)
        if self._channel.type is discord.ChannelType.text:
            threading = _needing("Create Public Threads and Send Messages in Threads")
            await check("a thread", self._open_thread(), threading)
        else:
            skip("a thread", "games open one only in a plain text channel")
        if self._press:
            await PressChecks(self._report, self._client, self._made).run(self._channel)
        else:
            skip("a press and a DM", "they need you: stop the bot, and add --press")

    async def _find(self, channel_id: int) -> str:
        channel = await self._client.fetch_channel(channel_id)
        if not isinstance(channel, Place):
            raise Problem(
                "no table can be posted in this kind of channel: give the id of a server's text"
                " channel, of a thread or of a forum's post"
            )
        self._channel = channel
        return f"#{channel.name}"

    async def _post_text(self) -> None:
        view = samples.table("A table in text", with_picture=False)
        await self._made.post(self._channel, view=view, silent=True)

    async def _post_table(self) -> None:
        view, file = samples.table("A table with a picture"), samples.picture("teal")
        self._table = await self._made.post(self._channel, view=view, file=file, silent=True)
        if samples.picture_id(self._table) is None:
            raise Problem(f"it came back without its picture's id: {_REPORT_IT}")

    async def _upload(self) -> None:
        before, view = samples.picture_id(self._table), samples.table("A new picture")
        self._table = await self._table.edit(view=view, attachments=[samples.picture("gold")])
        if samples.picture_id(self._table) in (None, before):
            raise Problem(f"the picture was not replaced: {_REPORT_IT}")

    async def _keep(self) -> None:
        before, view = samples.picture_id(self._table), samples.table("The same picture")
        edited = await self._table.edit(view=view, attachments=[samples.kept(before or 0)])
        if samples.picture_id(edited) != before:
            raise Problem(f"the picture was not kept: {_REPORT_IT}")

    async def _notify(self, pictures: bool) -> None:
        """An ordinary message, which then becomes a table. The bot mentions only itself."""
        bot = self._client.user
        assert bot
        message = await self._made.post(
            self._channel,
            content=f"{bot.mention} {samples.TEXT}",
            view=samples.buttons(),
            files=[samples.picture("teal")] if pictures else [],
            allowed_mentions=discord.AllowedMentions(users=[bot], everyone=False, roles=False),
        )
        if bot.id not in (user.id for user in message.mentions):
            raise Problem(f"its mention was not taken for one: {_REPORT_IT}")
        view = samples.table("A notification, now a table", with_picture=pictures)
        await message.edit(content=None, view=view, attachments=message.attachments)

    async def _repeat_nonce(self) -> None:
        same = {"content": samples.TEXT, "nonce": secrets.token_hex(12), "silent": True}
        first = await self._made.post(self._channel, **same)
        if (await self._made.post(self._channel, **same)).id != first.id:
            raise Problem(f"the message was posted twice: {_REPORT_IT}")

    async def _open_thread(self) -> None:
        assert isinstance(self._channel, discord.TextChannel)
        assert self._client.user
        thread = await self._made.open_thread(self._channel, "Fine Mouche doctor")
        await self._made.post(thread, content=samples.TEXT, silent=True)
        await thread.add_user(self._client.user)
