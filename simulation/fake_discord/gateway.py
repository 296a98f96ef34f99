"""One shard of Discord's gateway, uncompressed. It can be made to go away, and to come back."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from aiohttp import WSMsgType, web
from discord.gateway import DiscordWebSocket as Op

from simulation.fake_discord import payloads
from simulation.fake_discord.components import Json
from simulation.fake_discord.world import World

_HEARTBEAT_MILLISECONDS = 41_250
_HEARTBEAT_LAG = 0.25
_UNKNOWN_ERROR = 4000


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._socket: web.WebSocketResponse | None = None
        self._sequence = count(1)
        self._up = asyncio.Event()
        self._up.set()
        # Set while a bot is there to be sent events.
        self.connected = asyncio.Event()
        # Set it for a connection that has died without closing: nothing gets through.
        self.dead = False
        self.logins = 0
        self.url = ""
        self.session_start_limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 0,
            "max_concurrency": 1,
        }

    def describe(self) -> Json:
        return {"url": self.url, "shards": 1, "session_start_limit": self.session_start_limit}

    async def dispatch(self, event: str, data: Json) -> None:
        if self._socket is None:
            raise ConnectionError("no bot is connected")
        frame = {"op": Op.DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        await self._socket.send_json(frame)

    async def send_events(self) -> None:
        """Those that requests have caused. A bot that is not connected misses them."""
        while self._world.events:
            with suppress(ConnectionError):
                await self.dispatch(*self._world.events.pop(0))

    async def drop(self) -> None:
        """Closes the connection. A new one is left hanging until `restore`."""
        self._up.clear()
        if self._socket is not None:
            await self._socket.close(code=_UNKNOWN_ERROR)

    def restore(self) -> None:
        self.dead = False
        self._up.set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self._up.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            hello = {"heartbeat_interval": _HEARTBEAT_MILLISECONDS}
            await socket.send_json({"op": Op.HELLO, "d": hello})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not self.dead:
                    await self._answer(socket, json.loads(frame.data))
        except ConnectionError:
            pass
        finally:
            if self._socket is socket:
                self._socket = None
                self.connected.clear()
        return socket

    async def _answer(self, socket: web.WebSocketResponse, frame: Json) -> None:
        op, asked = frame["op"], frame["d"]
        if op == Op.REQUEST_MEMBERS:
            chunk = {"members": [], "chunk_index": 0, "chunk_count": 1, "nonce": asked["nonce"]}
            await self.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"guild_id": asked["guild_id"]})
        elif op == Op.HEARTBEAT:
            # discord.py mistakes an answer that beats its own thread for a very late one.
            await asyncio.sleep(_HEARTBEAT_LAG if self._socket is socket else 0)
            await socket.send_json({"op": Op.HEARTBEAT_ACK})
        elif op in (Op.IDENTIFY, Op.RESUME):
            self._socket = socket
            await (self._greet() if op == Op.IDENTIFY else self.dispatch("RESUMED", {}))
            self.connected.set()

    async def _greet(self) -> None:
        self.logins += 1
        ready = {
            "user": payloads.BOT,
            "application": payloads.application(self._world),
            "guilds": [{"id": str(id), "unavailable": True} for id in self._world.guilds],
            "session_id": str(self.logins),
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready)
        for guild_id, channels in self._world.guilds.items():
            await self.dispatch("GUILD_CREATE", payloads.guild(guild_id, channels))
