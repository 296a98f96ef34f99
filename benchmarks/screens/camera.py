"""Draws messages in headless Chromium, with SimCord's own scripts and styles."""

import json
import os
import shutil
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import simcord
from playwright.async_api import Page, Route, async_playwright

from hosting.demo.internals.simulator import Actor
from simulation.stills import STATIC, STUDIO, Still, still_of

PHONE = 390
NARROW_PHONE = 360
# Pixels of a picture to one of the page, as on most phones.
SCALE = 2
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Nothing is served there: the camera answers the browser's requests itself.
ORIGIN = "http://studio.invalid"


@dataclass(frozen=True)
class Measure:
    height: int
    # From the first control to the foot of the screen.
    controls: int
    # The words and pictures that a narrow phone would not show whole.
    cut: tuple[str, ...]


class Camera:
    def __init__(self, page: Page) -> None:
        self._page = page

    async def measure(self, still: Still) -> Measure:
        await self._draw(still)
        narrow, usual = await self._page.evaluate(f"[measure({NARROW_PHONE}), measure({PHONE})]")
        return Measure(usual["box"]["height"], usual["controls"], tuple(narrow["cut"]))

    async def photograph(self, still: Still, path: Path | None = None) -> bytes:
        await self._draw(still)
        box = (await self._page.evaluate(f"measure({PHONE})"))["box"]
        return await self._page.screenshot(path=path, clip=box, full_page=True)

    async def find_button(self, label: str) -> tuple[float, float]:
        """Its middle, in the pixels of the last photograph."""
        screen = (await self._page.evaluate(f"measure({PHONE})"))["box"]
        box = await self._page.locator(".component-button", has_text=label).first.bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return SCALE * (x - screen["x"]), SCALE * (y - screen["y"])

    async def _draw(self, still: Still) -> None:
        pictures = {id: b64encode(picture).decode() for id, picture in still.pictures.items()}
        # Playwright is slow to pass nested data.
        given = json.dumps([still.data, pictures])
        await self._page.evaluate("given => draw(...JSON.parse(given))", given)


def chromium() -> str | None:
    """The CHROMIUM variable, else a browser on PATH, else None for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


@asynccontextmanager
async def open_camera() -> AsyncIterator[Camera]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium())
        async with browser:
            page = await browser.new_page(
                viewport={"width": PHONE, "height": 800}, device_scale_factor=SCALE
            )
            await page.route("**/*", _serve)
            await page.goto(ORIGIN)
            yield Camera(page)


async def screenshot(
    env: simcord.Env, channel_id: int, message_id: int, viewer: Actor, path: str | Path
) -> Measure:
    """Saves any message of a running SimCord as a PNG. For many, share one `open_camera()`."""
    still = still_of(env, env.backend.get_message(channel_id, message_id), viewer)
    async with open_camera() as camera:
        await camera.photograph(still, Path(path))
        return await camera.measure(still)


async def _serve(route: Route) -> None:
    name = route.request.url.removeprefix(ORIGIN).lstrip("/")
    path = STATIC / name if name else STUDIO
    await (route.fulfill(path=path) if path.is_file() else route.abort())
