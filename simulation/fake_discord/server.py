"""The fake Discord as a server on 127.0.0.1: it logs each request, then answers it or fails it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from ssl import SSLContext

import msgspec
from aiohttp import web
from discord import ComponentType, InteractionType

from simulation.fake_discord import payloads
from simulation.fake_discord.answers import Answers
from simulation.fake_discord.application import Application
from simulation.fake_discord.channels import Channels
from simulation.fake_discord.components import Json
from simulation.fake_discord.errors import RateLimited, Rejection
from simulation.fake_discord.faults import GLOBAL_LIMIT, Faults
from simulation.fake_discord.gateway import Gateway
from simulation.fake_discord.launch import API_PATH, HOST
from simulation.fake_discord.route_limits import RouteLimits
from simulation.fake_discord.routing import Call, Route
from simulation.fake_discord.world import Channel, Interaction, Message, Person, World

# Made up, in the shape of a bot's.
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAw.fake.this-token-opens-nothing-but-the-fake"
_LARGEST_REQUEST = 25 * 2**20
_SHORT_RETRY = 0.05


@dataclass
class Request:
    at: float
    method: str
    path: str
    channel_id: int | None
    # Whether it counts against the global limit, as all do but an interaction's.
    counted: bool
    size: int
    uploads: int
    # None if the connection was dropped.
    status: int | None = None


class FakeDiscord:
    def __init__(self, global_limit: int | None, lag: float) -> None:
        self.world = World()
        self.gateway = Gateway(self.world)
        self.faults = Faults(global_limit)
        self.route_limits = RouteLimits()
        self.requests: list[Request] = []
        # Any other is rejected.
        self.token = TOKEN
        self.port = 0
        self._lag = lag

    async def command(
        self, person: Person, where: Channel, name: str, **options: str
    ) -> Interaction:
        group, command = name.split()
        given = [{"type": 3, "name": key, "value": value} for key, value in options.items()]
        data = {"name": group, "options": [{"type": 1, "name": command, "options": given}]}
        return await self._interact(InteractionType.application_command, person, where, None, data)

    async def press(self, person: Person, message: Message, button: Json) -> Interaction:
        data = {"custom_id": button["custom_id"], "component_type": ComponentType.button.value}
        return await self._interact(
            InteractionType.component, person, message.channel, message, data
        )

    async def pick(self, person: Person, message: Message, select: Json, value: str) -> Interaction:
        kind = ComponentType.select.value
        data = {"custom_id": select["custom_id"], "component_type": kind, "values": [value]}
        return await self._interact(
            InteractionType.component, person, message.channel, message, data
        )

    async def submit(self, opened: Interaction, picks: dict[str, list[str]]) -> Interaction:
        assert opened.form
        select, label = ComponentType.select.value, ComponentType.label.value
        fields = [
            {"type": label, "component": {"type": select, "custom_id": name, "values": values}}
            for name, values in picks.items()
        ]
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        kind = InteractionType.modal_submit
        return await self._interact(kind, opened.person, opened.channel, opened.source, data)

    async def repeat(self, made: Interaction) -> Interaction:
        return await self._interact(made.kind, made.person, made.channel, made.source, made.data)

    def application(self) -> web.Application:
        application = web.Application(client_max_size=_LARGEST_REQUEST)
        application.router.add_get("/", self.gateway.serve)
        world = self.world
        for api in (Application(world, self.gateway), Channels(world), Answers(world)):
            for method, path, route in api.routes():
                application.router.add_route(method, API_PATH + path, partial(self._serve, route))
        return application

    async def _interact(
        self, kind: InteractionType, by: Person, where: Channel, source: Message | None, data: Json
    ) -> Interaction:
        made = Interaction(self.world.new_id(), kind, by, where, source, data)
        self.world.interactions[made.id] = made
        await self._travel()
        await self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(made))
        return made

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        try:
            body = await request.read()
        except ConnectionError:
            return _dropped(request)
        await self._travel()
        ids = {name: int(id) for name, id in request.match_info.items()}
        path, counted = request.path.removeprefix(API_PATH), "interaction" not in ids
        call = _call(ids, request, body)
        logged = Request(
            time.monotonic(),
            request.method,
            path,
            ids.get("channel"),
            counted,
            len(body),
            call.uploads,
        )
        self.requests.append(logged)
        fault = self.faults.take(request.method, path)
        try:
            if counted:
                if request.headers.get("Authorization") != f"Bot {self.token}":
                    raise Rejection(401, 0, "401: Unauthorized")
                self.faults.admit(logged.at)
            headers = self.route_limits.admit(request.method, path, logged.at)
            if fault is None or fault.after_effect:
                response = _response(200, route(call), headers)
            if fault and fault.outcome == "drop":
                return _dropped(request)
            if fault and fault.outcome == 429:
                raise RateLimited(fault.retry_after or _SHORT_RETRY, everywhere=False)
            if fault:
                raise Rejection(int(fault.outcome), fault.code, "A fault that was asked for")
        except Rejection as rejection:
            response = _response(rejection.status, rejection.body, rejection.headers)
        logged.status = response.status
        await self.gateway.send_events()
        await self._travel()
        return response

    async def _travel(self) -> None:
        if self._lag:
            await asyncio.sleep(self._lag / 2)


@asynccontextmanager
async def serving(
    *, global_limit: int | None = GLOBAL_LIMIT, lag: float = 0.0, tls: SSLContext | None = None
) -> AsyncIterator[FakeDiscord]:
    """On a free port. `lag` is the seconds of a round trip to the bot, half of them each way."""
    fake = FakeDiscord(global_limit, lag)
    runner = web.AppRunner(fake.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=4096, ssl_context=tls).start()
        fake.port = runner.addresses[0][1]
        fake.gateway.url = f"ws://{HOST}:{fake.port}/"
        yield fake
    finally:
        await runner.cleanup()


def _call(ids: dict[str, int], request: web.Request, body: bytes) -> Call:
    uploads = 0
    if request.content_type == "multipart/form-data":
        uploads = body.count(b'Content-Disposition: form-data; name="files[')
        # discord.py puts the JSON in the first part, and JSON holds no line break.
        body = body.split(b"\r\n\r\n", 1)[1].split(b"\r\n", 1)[0]
    return Call(ids, request.query, msgspec.json.decode(body) if body else None, uploads)


def _response(status: int, body: object, headers: dict[str, str]) -> web.Response:
    if body is None:
        return web.Response(status=204, headers=headers)
    encoded = msgspec.json.encode(body)
    return web.Response(
        status=status, body=encoded, headers=headers, content_type="application/json"
    )


def _dropped(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
