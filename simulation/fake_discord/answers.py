"""The routes that an interaction's token opens."""

import time

from discord import InteractionResponseType as Answer
from discord import InteractionType, MessageFlags

from simulation.fake_discord import messages, payloads
from simulation.fake_discord.components import Json
from simulation.fake_discord.errors import Rejection, invalid_body, unknown_message
from simulation.fake_discord.routing import Call, Routes
from simulation.fake_discord.world import Interaction, Message, World

FIRST_ANSWER_TIME = 3.0
TOKEN_LIFE = 15 * 60.0
_EPHEMERAL = MessageFlags(ephemeral=True).value


class Answers:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> Routes:
        webhook = "/webhooks/{application}/{interaction}"
        yield "POST", "/interactions/{interaction}/{token}/callback", self._acknowledge
        yield "POST", webhook, self._follow_up
        for message in ("/messages/@original", r"/messages/{message:\d+}"):
            yield "GET", webhook + message, lambda call: payloads.message(self._message(call))
            yield "PATCH", webhook + message, self._edit
            yield "DELETE", webhook + message, lambda call: self._message(call).delete()

    def _acknowledge(self, call: Call) -> Json | None:
        made, now = self._world.interactions[call.ids["interaction"]], time.monotonic()
        if made.acknowledged_at is not None:
            raise Rejection(400, 40060, "Interaction has already been acknowledged.")
        if now - made.sent_at > FIRST_ANSWER_TIME:
            raise Rejection(404, 10062, "Unknown interaction")
        kind, data = Answer(call.body["type"]), call.body.get("data") or {}
        match kind:
            case Answer.modal if made.kind is not InteractionType.modal_submit:
                made.form = data
            case Answer.deferred_message_update if made.source:
                made.original = made.source
            case Answer.message_update if made.source:
                made.original = self._write(made, made.source, data, call.uploads)
            case Answer.deferred_channel_message:
                made.original = self._blank(made, data.get("flags", 0) & _EPHEMERAL)
            case Answer.channel_message:
                made.original = self._write(made, self._blank(made), data, call.uploads)
            case _:
                raise invalid_body("this interaction cannot be answered in that way")
        made.acknowledged_at = now
        made.channel.announce_change()
        wanted = call.query.get("with_response") in ("1", "true", "True")
        return payloads.callback(made, kind) if wanted else None

    def _follow_up(self, call: Call) -> Json:
        made = self._acknowledged(call)
        body, message = call.body, self._blank(made)
        if made.original and not made.original.written_at:
            # It takes the place of "thinking…", and is as public as that was.
            body, message = body | {"flags": body.get("flags", 0) & ~_EPHEMERAL}, made.original
        made.follow_ups[message.id] = self._write(made, message, body, call.uploads)
        return payloads.message(message)

    def _edit(self, call: Call) -> Json:
        made, message = self._acknowledged(call), self._message(call)
        return payloads.message(self._write(made, message, call.body, call.uploads))

    def _blank(self, made: Interaction, flags: int = 0) -> Message:
        return Message(self._world.new_id(), made.channel, flags)

    def _write(self, made: Interaction, message: Message, body: Json, uploads: int) -> Message:
        if message.deleted:
            raise unknown_message()
        messages.write(self._world, message, body, uploads)
        if message.private:
            made.screen = message
        return message

    def _message(self, call: Call) -> Message:
        made = self._acknowledged(call)
        message = made.original
        if "message" in call.ids and not (message and message.id == call.ids["message"]):
            message = made.follow_ups.get(call.ids["message"])
        if message is None or message.deleted:
            raise unknown_message()
        return message

    def _acknowledged(self, call: Call) -> Interaction:
        made = self._world.interactions[call.ids["interaction"]]
        if made.acknowledged_at is None:
            raise Rejection(404, 10015, "Unknown Webhook")
        if time.monotonic() - made.sent_at > TOKEN_LIFE:
            raise Rejection(401, 50027, "Invalid Webhook Token")
        return made
