"""The routes of channels, threads and their messages, with the permissions that each needs."""

import time

from discord import ChannelType

from simulation.fake_discord import messages, payloads
from simulation.fake_discord.components import Json
from simulation.fake_discord.errors import RateLimited, Rejection, unknown_message
from simulation.fake_discord.routing import Call, Routes
from simulation.fake_discord.world import BOT_ID, Channel, Message, World

OLD_AFTER = 3600.0
_OLD_EDIT_RETRY = 0.05


class Channels:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> Routes:
        channel = "/channels/{channel}"
        message = channel + "/messages/{message}"
        yield "POST", "/users/@me/channels", self._open_dms
        yield "GET", channel, lambda call: payloads.channel(self._channel(call))
        yield "PATCH", channel, self._archive
        yield "DELETE", channel, self._delete_channel
        yield "POST", channel + "/messages", self._post
        yield "GET", message, lambda call: payloads.message(self._message(call))
        yield "PATCH", message, self._edit
        yield "DELETE", message, lambda call: self._message(call).delete()
        yield "POST", channel + "/threads", self._open_thread
        yield "POST", message + "/threads", self._open_thread
        yield "PUT", channel + "/thread-members/@me", self._add_member
        yield "PUT", channel + r"/thread-members/{user:\d+}", self._add_member

    def _open_dms(self, call: Call) -> Json:
        return payloads.dm_channel(self._world.people[int(call.body["recipient_id"])])

    def _post(self, call: Call) -> Json:
        channel, nonce = self._channel(call), call.body.get("nonce")
        if channel.kind in (ChannelType.category, ChannelType.forum):
            raise Rejection(400, 50008, "Cannot send messages in a non-text channel")
        _require_sending(channel)
        if call.uploads:
            _require(channel, "attach_files")
        if call.body.get("enforce_nonce") and (first := channel.by_nonce.get(nonce)):
            if first.deleted:
                raise unknown_message()
            return payloads.message(first)
        message = Message(self._world.new_id(), channel)
        messages.write(self._world, message, call.body, call.uploads)
        if nonce is not None:
            channel.by_nonce[nonce] = message
        if channel.parent:
            channel.archived = False
            channel.members.add(BOT_ID)
        return payloads.message(message)

    def _edit(self, call: Call) -> Json:
        message = self._message(call)
        _require_active(message.channel)
        if call.uploads:
            _require(message.channel, "attach_files")
        if time.monotonic() - message.created_at > OLD_AFTER:
            if self._world.old_edits_left < 1:
                raise RateLimited(_OLD_EDIT_RETRY, everywhere=False, code=30046)
            self._world.old_edits_left -= 1
        return payloads.message(messages.write(self._world, message, call.body, call.uploads))

    def _open_thread(self, call: Call) -> Json:
        parent = self._channel(call)
        if parent.kind not in (ChannelType.text, ChannelType.news):
            raise Rejection(400, 50024, "Cannot execute action on this channel type")
        starter = self._message(call) if "message" in call.ids else None
        if starter and starter.id in self._world.channels:
            raise Rejection(400, 160004, "A thread has already been created for this message")
        private = not starter and call.body.get("type") != ChannelType.public_thread.value
        _require(parent, "create_private_threads" if private else "create_public_threads")
        thread = self._world.add_thread(parent, private=private, id=starter.id if starter else None)
        thread.name, thread.members = call.body["name"], {BOT_ID}
        if not (starter or private):
            parent.messages.append(Message(thread.id, parent, content=thread.name))
        self._world.events.append(("THREAD_CREATE", payloads.channel(thread)))
        return payloads.channel(thread)

    def _add_member(self, call: Call) -> None:
        thread = self._channel(call)
        if thread.parent is None:
            raise Rejection(400, 50024, "Cannot execute action on this channel type")
        _require_active(thread)
        _require_sending(thread)
        thread.members.add(call.ids.get("user", BOT_ID))

    def _archive(self, call: Call) -> Json:
        thread = self._channel(call)
        if thread.parent is None or thread.locked:
            _require(thread, "manage_threads" if thread.parent else "manage_channels")
        thread.archived = call.body.get("archived", thread.archived)
        return payloads.channel(thread)

    def _delete_channel(self, call: Call) -> Json:
        channel = self._channel(call)
        _require(channel, "manage_threads" if channel.parent else "manage_channels")
        self._world.remove_channel(channel)
        return payloads.channel(channel)

    def _channel(self, call: Call) -> Channel:
        channel = self._world.channels.get(call.ids["channel"])
        if channel is None:
            raise Rejection(404, 10003, "Unknown Channel")
        invited = BOT_ID in channel.members or channel.permissions.manage_threads
        shut_out = channel.kind is ChannelType.private_thread and not invited
        if shut_out or not channel.permissions.view_channel:
            raise Rejection(403, 50001, "Missing Access")
        return channel

    def _message(self, call: Call) -> Message:
        for message in reversed(self._channel(call).messages):
            if message.id == call.ids["message"]:
                return message
        raise unknown_message()


def _require(channel: Channel, permission: str) -> None:
    if not getattr(channel.permissions, permission):
        raise Rejection(403, 50013, "Missing Permissions")


def _require_sending(channel: Channel) -> None:
    if channel.locked and not channel.permissions.manage_threads:
        raise Rejection(403, 160005, "Thread is locked")
    _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")


def _require_active(channel: Channel) -> None:
    if channel.archived:
        raise Rejection(400, 50083, "Thread is archived")
