"""`fine-mouche`, with discord.py pointed at a fake Discord on loopback instead of at Discord.

python -m simulation.fake_discord.launch PORT [ARGUMENTS]
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

import bot

HOST = "127.0.0.1"
API_PATH = "/api/v10"


@contextmanager
def pointed_at(port: int, scheme: str = "http") -> Iterator[None]:
    before = Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY
    Route.BASE = f"{scheme}://{HOST}:{port}{API_PATH}"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/")
    try:
        yield
    finally:
        Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = before


if __name__ == "__main__":
    with pointed_at(int(sys.argv.pop(1))):
        bot.main()
