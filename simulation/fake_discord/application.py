"""The routes about the bot itself: its account, its servers and its commands."""

from discord import AppCommandType

from simulation.fake_discord import payloads
from simulation.fake_discord.components import Json
from simulation.fake_discord.errors import Rejection
from simulation.fake_discord.gateway import Gateway
from simulation.fake_discord.routing import Call, Routes
from simulation.fake_discord.world import BOT_ID, World

ENTRY_POINT = 4


class Application:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self._world = world
        self._gateway = gateway

    def routes(self) -> Routes:
        commands = "/applications/{application}/commands"
        yield "GET", "/users/@me", lambda _: payloads.BOT
        yield "GET", "/users/@me/guilds", self._servers
        yield "GET", "/oauth2/applications/@me", lambda _: payloads.application(self._world)
        yield "GET", "/gateway/bot", lambda _: self._gateway.describe()
        yield "GET", commands, lambda _: self._world.commands
        yield "PUT", commands, self._set_commands

    def _servers(self, call: Call) -> list[Json]:
        later = (id for id in self._world.guilds if id > int(call.query.get("after", 0)))
        page = sorted(later)[: int(call.query.get("limit", 200))]
        return [payloads.listed_guild(id, self._world.guilds[id]) for id in page]

    def _set_commands(self, call: Call) -> list[Json]:
        former = {_key(command): command["id"] for command in self._world.commands}
        kinds = [{kind for kind, _ in keys} for keys in (former, map(_key, call.body))]
        if ENTRY_POINT in kinds[0] - kinds[1]:
            raise Rejection(400, 50240, "You cannot remove this app's Entry Point command in bulk")
        self._world.commands = [
            command
            | {
                "id": former.get(_key(command)) or str(self._world.new_id()),
                "application_id": str(BOT_ID),
                "version": str(self._world.new_id()),
            }
            for command in call.body
        ]
        return self._world.commands


def _key(command: Json) -> tuple[int, str]:
    return command.get("type", AppCommandType.chat_input.value), command["name"]
