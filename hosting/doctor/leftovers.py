"""All that the doctor makes in a channel, so that it can be removed again."""

from contextlib import suppress
from typing import Any

import discord

from hosting import Problem
from hosting.doctor.report import Report, asking_discord

_CHECK = "tidying up"


class Leftovers:
    def __init__(self) -> None:
        self._thread: discord.Thread | None = None
        self._messages: dict[int, discord.PartialMessage] = {}
        # Discord announces a new thread in its channel, in a message with the thread's id.
        self._notice: discord.PartialMessage | None = None
        # Posts that got no clear answer, and so may have been made.
        self._unsure = 0

    async def post(self, channel: discord.abc.Messageable, **message: Any) -> discord.Message:
        self._unsure += 1
        try:
            posted = await channel.send(**message)
        except discord.HTTPException as error:
            self._unsure -= error.status < 500
            raise
        self._unsure -= 1
        self._messages[posted.id] = posted
        return posted

    async def open_thread(self, channel: discord.TextChannel, name: str) -> discord.Thread:
        thread = self._thread = await channel.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=60
        )
        self._notice = channel.get_partial_message(thread.id)
        return thread

    async def remove(self, report: Report) -> None:
        left, problem = [], None
        for message in self._messages.values():
            try:
                await _delete(message)
            except Problem as raised:
                left.append(f"the message {message.jump_url}")
                problem = raised
        if problem:
            report.fail(_CHECK, problem)
        else:
            report.succeed(_CHECK)
        if self._thread and (state := await _remove_thread(self._thread)):
            link = self._thread.jump_url
            left.append(f"the {state} thread {link} (deleting one takes Manage Threads)")
        if self._notice:
            try:
                await _delete(self._notice)
            except Problem:
                left.append("the line that announces the thread")
        if self._unsure:
            left.append("perhaps a message that Discord did not confirm")
        report.say("left to delete by hand", "; ".join(left) or "nothing")


async def _delete(made: discord.PartialMessage | discord.Thread) -> None:
    async with asking_discord():
        with suppress(discord.NotFound):
            await made.delete()


async def _remove_thread(thread: discord.Thread) -> str | None:
    """Returns the state in which it stays, if it does. The invite asks for no right to delete."""
    try:
        await _delete(thread)
    except Problem:
        with suppress(Problem):
            async with asking_discord():
                await thread.edit(archived=True)
            return "archived"
        return "open"
    return None
