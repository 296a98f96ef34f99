"""Whether the bot can post a table here, and answers that claim only what it has posted."""

import discord

from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from engine.game import Refusal
from engine.table.model import Table
from service.outbox import Outbox


def require_member(request: Request) -> None:
    if request.invite_link:
        raise Refusal("not-a-member", link=request.invite_link)


def require_permissions(request: Request, reply: Reply) -> None:
    require_member(request)
    if not request.in_server:
        return
    channel, granted = request.channel, request.bot_permissions
    in_thread = isinstance(channel, discord.Thread)
    if missing := channels.missing_permissions(granted, in_thread=in_thread):
        names = channels.permission_names(reply.words, missing)
        raise Refusal("missing-permissions", permissions=names)
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        raise Refusal("thread-locked")


async def was_posted(outbox: Outbox, request: Request, reply: Reply, table: Table) -> bool:
    """Waits for the table's new message. If there is none, the answer says why."""
    posting = await outbox.posting(table)
    if posting == "refused":
        private = isinstance(request.channel, discord.Thread) and request.channel.is_private()
        raise Refusal("private-thread" if private else "post-refused")
    if posting == "delayed":
        await reply.tell(reply.words("post-delayed"))
    return posting == "posted"
