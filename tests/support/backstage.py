"""What Discord does and SimCord does not, and ways to set a scene behind the bot's back."""

import math
from datetime import datetime, timedelta
from fnmatch import fnmatch

import discord
import simcord

from hosting.demo.internals import simulator as demo
from simulation import simulator
from simulation.simulator import BackendError, Overwrite, ScriptedSimulator

press_unchecked = demo.press_unchecked
record_of = simulator.record_of
unsettled = ScriptedSimulator.unsettled
restart = ScriptedSimulator.replace_bot
ring_timers = ScriptedSimulator.ring_timers

ENTRY_POINT = 4


class Backstage:
    def __init__(self, env):
        self.locales = env.locales
        self.pictures_refused = 0
        # (method, path pattern) of requests that will succeed once, but be answered with a 502.
        self.lost_answers = []
        # Set it to have the next message whose answer is lost deleted at once, as by AutoMod.
        self.deletes_lost = False
        self._env = env
        # Discord does not say how many edits of old messages it allows, so a test chooses.
        self.old_edits_left = math.inf
        # Set to 0, it counts the edits that it refuses for keeping an attachment.
        self.keeps_refused = None
        # Any of "upload by edit", "new layout", "answer with files" and "any picture".
        self.refusing = set()
        self._sent = {}
        env.interceptor = self._dispatch_like_discord

    def _dispatch_like_discord(self, dispatch, backend, method, path, *, json=None, **arguments):
        body = json if isinstance(json, dict) else {}
        nonce = body.get("nonce")
        keeps = len(body.get("attachments", ())) > len(arguments.get("files") or ())
        if keeps and self.keeps_refused is not None:
            self.keeps_refused += 1
            raise BackendError(400, 50035, "Invalid Form Body")
        if self.refusing & set(_uncertain_calls(backend, method, path, body, arguments)):
            raise BackendError(400, 50035, "Invalid Form Body")
        if first := self._sent.get((path, nonce)):
            self._env.raise_injected_error(method, path)
            # Answers 10008 if it has been deleted.
            backend.get_message(int(first["channel_id"]), int(first["id"]))
            return first
        match method, path.split("/")[1:]:
            case "PUT", ["applications", _, "commands"]:
                _require_entry_point_kept(backend, json)
            case _, ["channels", channel_id, *rest] if int(channel_id) in backend.channels:
                channel = backend.get_channel(int(channel_id))
                if arguments.get("files"):
                    self._require_attach_files(backend, channel)
                if channel.is_thread:
                    _follow_thread_rules(backend, channel, method, rest)
                if method == "PATCH" and rest[:1] == ["messages"]:
                    self._count_old_edit(backend, backend.get_message(channel.id, int(rest[1])))
        answer = dispatch(backend, method, path, json=json, **arguments)
        if method == "POST" and path.endswith("/messages"):
            _add_the_mentioned(backend, int(answer["channel_id"]), answer["mentions"])
        if nonce:
            self._sent[path, nonce] = answer
        for lost in self.lost_answers:
            if lost[0] == method and fnmatch(path, lost[1]):
                self.lost_answers.remove(lost)
                if self.deletes_lost and nonce:
                    self.deletes_lost = False
                    backend.delete_message(int(answer["channel_id"]), int(answer["id"]))
                raise BackendError(502, 0, "Bad Gateway")
        return answer

    def _require_attach_files(self, backend, channel):
        if channel.guild_id is not None and not _permissions(backend, channel).attach_files:
            self.pictures_refused += 1
            raise BackendError(403, 50013, "Missing Permissions")

    def _count_old_edit(self, backend, message):
        age = datetime.fromisoformat(backend.now_iso()) - datetime.fromisoformat(message.timestamp)
        if age > timedelta(hours=1):
            if self.old_edits_left < 1:
                raise BackendError(429, 30046, "Maximum number of edits to old messages reached")
            self.old_edits_left -= 1


def _uncertain_calls(backend, method, path, body, arguments):
    """What this request does that Discord may turn out to refuse."""
    answers, last = path.endswith("/callback"), path.rpartition("/")[2]
    edits = method == "PATCH" or (answers and body.get("type") == 7)
    if arguments.get("files"):
        yield "any picture"
        yield from ["upload by edit"] * edits + ["answer with files"] * answers
    flags = (body.get("data") or {} if answers else body).get("flags", 0)
    if edits and flags & discord.MessageFlags.components_v2.flag:
        if answers or last == "@original":
            record = backend.interaction_by_token(path.split("/")[3])
            last = record.message_id or record.source_message_id
        messages = (by_id.get(int(last)) for by_id in backend.messages.values())
        if any(message and message.content for message in messages):
            yield "new layout"


def _add_the_mentioned(backend, channel_id, mentions):
    """Discord adds to a thread whoever is mentioned there."""
    if backend.get_channel(channel_id).is_thread:
        for user in mentions:
            backend.add_thread_member(channel_id, int(user["id"]))


def _permissions(backend, channel):
    granted = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
    return discord.Permissions(granted)


def _follow_thread_rules(backend, thread, method, rest):
    state, may = thread.thread_metadata, _permissions(backend, thread)
    invited = backend.bot_user.id in thread.thread_members or may.manage_threads
    if thread.type == discord.ChannelType.private_thread.value and not invited:
        raise BackendError(403, 50001, "Missing Access")
    match method, rest:
        case "POST", ["messages"] if state.locked and not may.manage_threads:
            raise BackendError(403, 160005, "Thread is locked")
        case "POST", ["messages"] if state.archived and may.send_messages_in_threads:
            backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
        case ("PATCH", ["messages", _]) | ("PUT", ["thread-members", _]) if state.archived:
            raise BackendError(400, 50083, "Thread is archived")


def _require_entry_point_kept(backend, sent):
    had_one = any(kind == ENTRY_POINT for _, kind in backend.commands.get(None, {}))
    if had_one and all(command.get("type") != ENTRY_POINT for command in sent):
        raise BackendError(400, 50240, "You cannot remove this app's Entry Point command in bulk")


def recreate(env, places, people):
    """A server, channels and members with the ids that a stored database has for them."""

    def with_id(id, create, name):
        env.backend.snowflake = lambda: id
        try:
            return create(name)
        finally:
            del env.backend.snowflake

    guild = env.backend.guilds.get(places[0][0]) and env.guild
    guild = guild or env.create_guild("Thawed", id=places[0][0])
    channels = [with_id(id, guild.create_text_channel, "thawed") for _, id in places]
    members = [guild.add_member(with_id(id, env.create_user, name)) for id, name in people]
    # Later ids must not run into these.
    env.backend.advance_clock(1)
    return guild, channels, members


def handle(env, message):
    return simcord.ResponseMessage(env, message)


def add_entry_point(env):
    """The command that Discord makes by itself for an application with an Activity."""
    launch = {"name": "launch", "description": "", "type": ENTRY_POINT, "handler": 2}
    others = env.backend.commands.get(None, {})
    env.backend.register_commands(None, [launch])
    env.backend.commands[None] |= others


def set_thread(env, thread_id, **state):
    """Such as `archived=True`, or `locked=True`."""
    env.backend.edit_channel(thread_id, {}, thread_metadata=state)


def deny_the_bot(env, channel, *permissions, announce=True):
    """Replaces what the bot is denied in a channel. Unannounced, its cache does not learn of it."""
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    overwrites = [Overwrite(env.backend.bot_user.id, 1, 0, denied)]
    if announce:
        env.backend.edit_channel(channel.id, {}, overwrites=overwrites)
    else:
        env.backend.get_channel(channel.id).overwrites = overwrites


def step_the_date(patch, seconds):
    """As when someone sets the machine's clock: no time passes. `patch` is pytest's monkeypatch."""
    utcnow = discord.utils.utcnow
    patch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(seconds=seconds))


async def dispatch(env, event, *arguments):
    """One of discord.py's events, which SimCord's gateway never causes."""
    with env.as_the_bot():
        env.bot.dispatch(event, *arguments)
    await env.settle()


async def set_available(env, guild, *, available):
    if available:
        payload = demo.serializers.guild_create_payload(
            env.backend, env.backend.get_guild(guild.id)
        )
        env.backend.emit("GUILD_CREATE", {**payload, "unavailable": False})
    else:
        env.backend.emit("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
    await env.settle()


def hide_from_the_bot(env, channel):
    """Discord goes on listing such a channel, under a name that says nothing."""
    deny_the_bot(env, channel, "view_channel", announce=False)
    env.backend.edit_channel(channel.id, {"name": "___hidden___"})


def open_thread(env, channel, owner, *, private=False):
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    thread = env.backend.create_thread(channel.id, "ours", owner.id, type=kind.value)
    return next(handle for handle in channel.threads if handle.id == thread.id)
