"""What Discord does and SimCord does not, and ways to set a scene behind the bot's back."""

from fnmatch import fnmatch

import discord
import simcord

from hosting.demo.internals import simulator
from hosting.demo.internals.simulator import BackendError, Overwrite, Simulator

press_unchecked = simulator.press_unchecked
record_of = simulator.record_of
unsettled = Simulator.unsettled
restart = Simulator.replace_bot
ring_timers = Simulator.ring_timers


class Backstage:
    def __init__(self, env):
        self.locales = env.locales
        self.pictures_refused = 0
        # (method, path pattern) of requests that will succeed once, but be answered with a 502.
        self.lost_answers = []
        self._env = env
        self._sent = {}
        env.interceptor = self._dispatch_like_discord

    def _dispatch_like_discord(self, dispatch, backend, method, path, *, json=None, **arguments):
        nonce = json.get("nonce") if isinstance(json, dict) else None
        if (path, nonce) in self._sent:
            self._env.raise_injected_error(method, path)
            return self._sent[path, nonce]
        if path.startswith("/channels/") and arguments.get("files"):
            self._require_attach_files(backend, backend.get_channel(int(path.split("/")[2])))
        answer = dispatch(backend, method, path, json=json, **arguments)
        if nonce:
            self._sent[path, nonce] = answer
        for lost in self.lost_answers:
            if lost[0] == method and fnmatch(path, lost[1]):
                self.lost_answers.remove(lost)
                raise BackendError(502, 0, "Bad Gateway")
        return answer

    def _require_attach_files(self, backend, channel):
        if channel.guild_id is not None:
            granted = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
            if not discord.Permissions(granted).attach_files:
                self.pictures_refused += 1
                raise BackendError(403, 50013, "Missing Permissions")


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


def deny_the_bot(env, channel, *permissions, announce=True):
    """Replaces what the bot is denied in a channel. Unannounced, its cache does not learn of it."""
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    overwrites = [Overwrite(env.backend.bot_user.id, 1, 0, denied)]
    if announce:
        env.backend.edit_channel(channel.id, {}, overwrites=overwrites)
    else:
        env.backend.get_channel(channel.id).overwrites = overwrites
