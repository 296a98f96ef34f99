"""The routes of Discord's HTTP API that the bot uses."""

import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from discord import InteractionResponseType, MessageFlags

from tests.fake_discord import payloads
from tests.fake_discord.gateway import Gateway
from tests.fake_discord.world import Channel, Interaction, Json, Message, World

FIRST_ANSWER_TIME = 3.0
_EPHEMERAL = MessageFlags(ephemeral=True).value

# Takes the ids in the path, by name, and the request's JSON.
Route = Callable[[Mapping[str, int], Any], object]


class Rejection(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status = status
        self.body: Json = {"code": code, "message": message}
        self.headers: dict[str, str] = {}


class Api:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self._world = world
        self._gateway = gateway

    def routes(self) -> Iterator[tuple[str, str, Route]]:
        commands = "/applications/{application}/commands"
        messages = "/channels/{channel}/messages"
        webhook = "/webhooks/{application}/{interaction}"
        yield "GET", "/users/@me", lambda *_: payloads.BOT
        yield "GET", "/oauth2/applications/@me", lambda *_: payloads.APPLICATION
        yield "GET", "/gateway/bot", lambda *_: self._gateway.describe()
        yield "GET", commands, lambda *_: self._world.commands
        yield "PUT", commands, self._set_commands
        yield "POST", "/users/@me/channels", self._open_dms
        yield "GET", "/channels/{channel}", lambda ids, _: payloads.text_channel(self._channel(ids))
        yield "POST", messages, self._post
        yield "PATCH", messages + "/{message}", self._edit
        yield "DELETE", messages + "/{message}", self._delete
        yield "POST", "/interactions/{interaction}/{token}/callback", self._acknowledge
        yield "POST", webhook, self._follow_up
        yield "PATCH", webhook + "/messages/@original", self._edit_answer
        yield "PATCH", webhook + r"/messages/{message:\d+}", self._edit_answer

    def _set_commands(self, _: Mapping[str, int], commands: list[Json]) -> list[Json]:
        new_id = self._world.new_id
        self._world.commands = [c | {"id": str(new_id()), "version": "1"} for c in commands]
        return self._world.commands

    def _open_dms(self, _: Mapping[str, int], body: Json) -> Json:
        return payloads.dm_channel(self._world.people[int(body["recipient_id"])])

    def _post(self, ids: Mapping[str, int], body: Json) -> Json:
        channel = self._channel(ids)
        if body.get("enforce_nonce") and body["nonce"] in channel.by_nonce:
            return payloads.message(channel.by_nonce[body["nonce"]])
        pinged = [int(id) for id in body.get("allowed_mentions", {}).get("users", ())]
        message = Message(self._world.new_id(), channel, pinged=pinged)
        channel.messages.append(message)
        if "nonce" in body:
            channel.by_nonce[body["nonce"]] = message
        return payloads.message(self._world.write(message, body))

    def _edit(self, ids: Mapping[str, int], body: Json) -> Json:
        return payloads.message(self._world.write(self._message(ids), body))

    def _delete(self, ids: Mapping[str, int], _: None) -> None:
        self._channel(ids).messages.remove(self._message(ids))

    def _acknowledge(self, ids: Mapping[str, int], body: Json) -> Json:
        interaction, now = self._world.interactions[ids["interaction"]], time.monotonic()
        if interaction.acknowledged_at is not None:
            raise Rejection(400, 40060, "Interaction has already been acknowledged.")
        if now - interaction.sent_at > FIRST_ANSWER_TIME:
            raise Rejection(404, 10062, "Unknown interaction")
        match InteractionResponseType(body["type"]):
            case InteractionResponseType.modal:
                interaction.form = body["data"]
            case InteractionResponseType.deferred_message_update:
                interaction.original = interaction.source
            case InteractionResponseType.deferred_channel_message:
                flags = body.get("data", {}).get("flags", 0)
                interaction.original = Message(self._world.new_id(), interaction.channel, flags)
            case _:
                raise Rejection(400, 50035, "The fake Discord knows no such answer")
        interaction.acknowledged_at = now
        interaction.channel.announce_change()
        return {"interaction": {"id": str(interaction.id)}}

    def _follow_up(self, ids: Mapping[str, int], body: Json) -> Json:
        interaction = self._acknowledged(ids)
        message = Message(self._world.new_id(), interaction.channel)
        interaction.screen = interaction.follow_ups[message.id] = message
        if not body.get("flags", 0) & _EPHEMERAL:
            interaction.channel.messages.append(message)
        return payloads.message(self._world.write(message, body))

    def _edit_answer(self, ids: Mapping[str, int], body: Json) -> Json:
        interaction = self._acknowledged(ids)
        follow_ups, original = interaction.follow_ups, interaction.original
        message = follow_ups.get(ids["message"]) if "message" in ids else original
        if message is None:
            raise Rejection(404, 10008, "Unknown Message")
        if message.flags & _EPHEMERAL or message.channel.guild_id is None:
            interaction.screen = message
        return payloads.message(self._world.write(message, body))

    def _channel(self, ids: Mapping[str, int]) -> Channel:
        if ids["channel"] not in self._world.channels:
            raise Rejection(404, 10003, "Unknown Channel")
        return self._world.channels[ids["channel"]]

    def _message(self, ids: Mapping[str, int]) -> Message:
        for message in reversed(self._channel(ids).messages):
            if message.id == ids["message"]:
                return message
        raise Rejection(404, 10008, "Unknown Message")

    def _acknowledged(self, ids: Mapping[str, int]) -> Interaction:
        interaction = self._world.interactions[ids["interaction"]]
        if interaction.acknowledged_at is None:
            raise Rejection(404, 10015, "Unknown Webhook")
        return interaction
