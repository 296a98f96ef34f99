"""The fullest table, and what Discord lets a message hold."""

from engine.mouches.rounds import Player
from simulation.fake_discord.components import walk
from tests.support.mouches.positions import FRESH, with_mireille

RICHEST = (with_mireille(), Player(5, charges=4), FRESH, FRESH, FRESH)


def assert_fits(screen):
    ids = [button["custom_id"] for button in screen.buttons]
    assert len(list(walk(screen.message.components))) <= 40
    assert len(screen.text.encode("utf-16-le")) // 2 <= 4000
    assert len(set(ids)) == len(set(screen.labels)) == len(ids)
    assert all(0 < len(alt) < 1024 and len(png) <= 100_000 for _, alt, png in screen.pictures)
