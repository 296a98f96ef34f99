"""What a person sees: a message, and the answer to something that they did."""

import re
from dataclasses import dataclass

import discord

from simulation.fake_discord.components import parts
from tests.support import backstage


class NoSuchButton(LookupError):
    """The screen does not offer the move: it is out of date, or we forgot a button."""


def of_type(components, kind):
    return list(parts(components, kind))


class Shown:
    """A message as it is now: it follows later edits."""

    def __init__(self, env, message):
        self._env = env
        self.message = message
        self.id = message.id

    def __eq__(self, other):
        return isinstance(other, Shown) and other.id == self.id

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"

    @property
    def text(self):
        texts = of_type(self.message.components, discord.ComponentType.text_display)
        return "\n".join(filter(None, [self.message.content, *(text["content"] for text in texts)]))

    def line(self, containing):
        """The one line that has these words."""
        [line] = [line for line in self.text.splitlines() if containing in line]
        return line

    def mentions(self, containing):
        return [int(id) for id in re.findall(r"<@(\d+)>", self.line(containing))]

    @property
    def buttons(self):
        """Those that can be pressed, links aside."""
        buttons = of_type(self.message.components, discord.ComponentType.button)
        return [b for b in buttons if "custom_id" in b and not b.get("disabled")]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    def custom_id(self, label):
        [button] = [button for button in self.buttons if button["label"] == label]
        return button["custom_id"]

    @property
    def menus(self):
        return of_type(self.message.components, discord.ComponentType.select)

    @property
    def pictures(self):
        """(file name, alt text, bytes) of each."""
        cdn = self._env.backend.cdn
        return [
            (file["filename"], file.get("description"), cdn.get(file["url"]))
            for file in self.message.attachments
        ]

    @property
    def framed(self):
        """A whole screen, such as a table or a hand."""
        return bool(of_type(self.message.components, discord.ComponentType.container))

    @property
    def ordinary(self):
        """The kind whose words a phone shows in its notification."""
        return bool(self.message.content)

    @property
    def pinged(self):
        """Whose phone it rang."""
        return [] if self.silent else list(self.message.ping_user_ids)

    @property
    def silent(self):
        return discord.MessageFlags._from_value(self.message.flags).silent

    @property
    def ephemeral(self):
        return self.message.is_ephemeral


@dataclass
class Answer:
    env: object
    result: object
    # Who acted: a member, or the same person in their DMs.
    actor: object

    @property
    def messages(self):
        """The private messages that it showed or changed, in order."""
        record, backend = backstage.record_of(self.result), self.env.backend
        in_channel = backend.messages[record.channel_id]
        ids = [
            id
            for id in dict.fromkeys(
                (record.source_message_id, record.message_id, *record.followup_ids)
            )
            if id in in_channel
        ]
        edits = (f"/{record.token}/messages/@original", f"/{record.token}/callback")
        if not any(
            request.path.endswith(edits)
            and (request.method == "PATCH" or (request.json or {}).get("type") == 7)
            for request in reversed(backend.http_requests[-200:])
        ):
            ids = [id for id in ids if id != record.source_message_id]
        shown = [Shown(self.env, in_channel[id]) for id in ids]
        return [message for message in shown if message.ephemeral or record.guild_id is None]

    @property
    def screen(self):
        """The last private message."""
        if not self.messages:
            raise NoSuchButton("nothing was shown")
        return self.messages[-1]

    @property
    def text(self):
        """All that was said in private; "" if nothing was."""
        return "\n".join(message.text for message in self.messages)

    @property
    def form(self):
        """The options of each field of the form that opened, by its name; None without one."""
        if self.result.modal is None:
            return None
        selects = of_type(self.result.modal["components"], discord.ComponentType.select)
        return {select["custom_id"]: select["options"] for select in selects}
