"""Every use that the tests make of SimCord's private names, and what it does not simulate."""

import math
from contextlib import asynccontextmanager
from fnmatch import fnmatch

import discord
import simcord
from simcord import _dpy_internals, actors, interactions
from simcord._runtime import _attach_bot
from simcord._settlement import _run_due_virtual_callbacks
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router
from simcord.results import ResponseMessage


class Backstage:
    def __init__(self, monkeypatch):
        self.locales = {}
        self.pictures_refused = 0
        # (method, path pattern) of requests that will succeed once, but be answered with a 502.
        self.lost_answers = []
        self._sent = {}
        self._base_payload, self._dispatch = interactions.base_payload, router.dispatch
        monkeypatch.setattr(interactions, "base_payload", self._localised_payload)
        monkeypatch.setattr(router, "dispatch", self._dispatch_like_discord)
        monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
        # A fixture and its test run in different contexts, and this tidies only the first's.
        monkeypatch.setattr(_dpy_internals, "reset_webhook_adapter", lambda token: None)

    def _localised_payload(self, backend, **arguments):
        record, payload = self._base_payload(backend, **arguments)
        return record, payload | {"locale": self.locales.get(record.user_id, "en-US")}

    def _dispatch_like_discord(self, backend, method, path, *, json=None, **arguments):
        nonce = json.get("nonce") if isinstance(json, dict) else None
        if (path, nonce) in self._sent:
            router._check_faults(backend, method, path)
            return self._sent[path, nonce]
        if path.startswith("/channels/") and arguments.get("files"):
            self._require_attach_files(backend, backend.get_channel(int(path.split("/")[2])))
        answer = self._dispatch(backend, method, path, json=json, **arguments)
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


@asynccontextmanager
async def unsettled(env):
    """Inside, actors do not wait for the bot, so all that they do reaches it at one instant."""

    async def at_once(**_):
        pass

    env._settle_internal = at_once
    try:
        yield
    finally:
        del env._settle_internal


async def restart(env, bot, *, down_for=0):
    """Without waiting for the old bot to finish what it is doing."""
    await env._detach_bot()
    env.backend.advance_clock(down_for)
    await _attach_bot(env, bot)


def ring_timers(env, seconds):
    env.backend.advance_clock(seconds)
    _run_due_virtual_callbacks(env._settlement_state(), math.inf)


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
    return ResponseMessage(env, message)


def record_of(result):
    return result._interaction


async def press_unchecked(actor, message, custom_id, values=None):
    """A press that the message no longer offers, or never did."""
    data = {"custom_id": custom_id, "component_type": 2}
    if values is not None:
        data |= {"component_type": 3, "values": values}
    return await actors._component_interaction(actor, message, data)


def deny_the_bot(env, channel, *permissions, announce=True):
    """Replaces what the bot is denied in a channel. Unannounced, its cache does not learn of it."""
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    overwrites = [Overwrite(env.backend.bot_user.id, 1, 0, denied)]
    if announce:
        env.backend.edit_channel(channel.id, {}, overwrites=overwrites)
    else:
        env.backend.get_channel(channel.id).overwrites = overwrites
