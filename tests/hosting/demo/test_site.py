"""The demo's page, driven by the requests that a browser makes."""

import asyncio
import shutil
from itertools import count

import aiohttp
import discord
import pytest

import bot
from hosting.demo.server import CLOSED_DMS, open_site
from simulation.fake_discord.components import walk


class Window:
    """It sees only what it last read, as a browser does between two polls."""

    def __init__(self, http):
        self.http = http
        self.state = None
        self._requests = count()
        self._sequence = 0

    async def call(self, method, path, body=None):
        headers = {"X-Simcord-Context": self.state["context"]["id"]} if self.state else {}
        async with self.http.request(method, path, json=body, headers=headers) as response:
            response.raise_for_status()
            return await (response.read() if "/assets/" in path else response.json())

    async def read(self):
        self.state = await self.call("GET", "/api/state")

    async def act(self, kind, **body):
        body |= {
            "kind": kind,
            "protocol_version": 3,
            "sequence": self._sequence + 1,
            "request_id": str(next(self._requests)),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
        }
        receipt = await self.call("POST", "/api/action", body)
        assert receipt["settlement"] == "settled", receipt["diagnostics"]
        self._sequence += 1
        await self.read()

    async def press(self, label):
        id, button = next(
            (id, button)
            for id, message in reversed(self.state["messages"].items())
            for button in walk(message["components"])
            if button.get("label") == label
        )
        await self.act("click", target_id=id, control_key=button["control_key"])

    async def type(self, command, **options):
        entries = (await self.call("GET", "/api/commands"))["entries"]
        [entry] = [entry for entry in entries if entry["invocation"] == command]
        await self.act(
            "run_command",
            command_id=entry["commandId"],
            path=entry["path"],
            schema_fingerprint=entry["schemaFingerprint"],
            options=options,
        )

    async def tab(self, kind):
        tabs = (await self.call("POST", "/api/action", {"kind": "places"}))["tabs"]
        return next(tab for tab in tabs if tab["kind"] == kind)

    async def go(self, tab):
        await self.call("POST", "/api/action", {"kind": "places", "go": tab["id"]})
        await self.read()

    @property
    def labels(self):
        """Those of the newest message."""
        newest = self.state["messages"][self.state["timeline"][-1]]
        return [part["label"] for part in walk(newest["components"]) if "label" in part]


@pytest.fixture
async def site(database_path, monkeypatch, errors):
    monkeypatch.setenv("DATABASE_PATH", str(database_path))
    monkeypatch.setenv("PAUSE_SCALE", "0")
    monkeypatch.setenv("REQUESTS_PER_SECOND", "100000")
    async with open_site(bot.create_bot()) as opened:
        yield opened


@pytest.fixture
async def window(site):
    address, _, capability = site.url.partition("#")
    async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": capability}) as http:

        async def opened(name):
            [guest] = [guest for guest in site.viewers if guest.name == name]
            new = Window(http)
            new.state = await new.call("POST", "/api/pages", {"viewer_id": guest.id})
            return new

        yield opened


async def begun(window, game):
    ana, ben = await window("Ana"), await window("Ben")
    await ana.type(f"{game} start")
    await ben.type(f"{game} join")
    await ana.type(f"{game} begin")
    await ben.read()
    return ana, ben


async def test_each_guest_reads_and_plays_in_their_own_dms(window):
    ana, ben = await begun(window, "cluedo")
    dms = await ana.tab("dm")
    assert dms["unread"]
    await ben.go(dms)
    assert ben.state["channel"]["name"] == "games"
    await ana.go(dms)
    assert not (await ana.tab("dm"))["unread"]
    assert "Your cards:" in str(ana.state["messages"])
    await ana.type("games stats")
    stats = ana.labels
    await ana.press("Settings")
    assert ana.state["channelId"] == dms["id"]
    assert ana.labels != stats
    await ana.act("viewer", viewer_id=ben.state["viewerId"])
    assert ana.state["channelId"] == (await ben.tab("dm"))["id"] != dms["id"]


async def test_a_table_in_a_thread_can_be_reached_and_joined(window):
    ana, ben = await window("Ana"), await window("Ben")
    await ana.type("cluedo start", thread=True)
    await ben.go(await ben.tab("thread"))
    await ben.press("Join")
    assert "Ben" in str(ben.state["messages"])


async def test_one_guest_has_closed_their_dms(window):
    guest = await window(CLOSED_DMS)
    await guest.press("Play Cluedo")
    await guest.press("Play against 2 computers")
    assert not (await guest.tab("dm"))["unread"]
    assert "📪" in str(guest.state["messages"])


async def test_the_bot_is_mentioned_by_typing_its_name(window):
    ben = await window("Ben")
    await ben.act("send_message", content="@Fine Mouche hello")
    assert "Notify me" in ben.labels


async def test_each_guest_is_answered_in_their_language(window):
    settings = {"Ben": "Settings", "Inès": "Réglages", "Klaus": "Einstellungen", "Lucía": "Ajustes"}
    for name, label in settings.items():
        assert set(settings.values()) & set((await window(name)).labels) == {label}


async def test_presses_wait_for_each_other_and_for_the_timed_refresh(site, window):
    await (await window("Ana")).type("cluedo start")
    ben, emma = await window("Ben"), await window("Emma")
    await site.refresh()
    await asyncio.gather(site.refresh(), ben.press("Join"), emma.press("Join"))
    await ben.read()
    assert all(name in str(ben.state["messages"]) for name in ("Ben", "Emma"))


async def test_a_late_press_carries_the_button_that_was_on_the_screen(window):
    prompt, late = await window("Ana"), await window("Ana")
    await prompt.press("All commands")
    assert prompt.state["timeline"] == late.state["timeline"]
    await late.press("Settings")
    await prompt.type("games settings")
    assert late.labels == prompt.labels


async def test_a_replaced_picture_is_still_served_to_the_page_that_showed_it(site, window):
    ana, ben = await begun(window, "cluedo")
    shown = set(ana.state["assets"])
    for guest in site.viewers[:2]:
        await guest.slash(site.channel, "cluedo roll")
    await site.refresh()
    await ana.read()
    replaced = shown - set(ana.state["assets"])
    assert replaced
    for id in replaced:
        assert (await ana.call("GET", f"/api/assets/{id}")).startswith(b"\x89PNG")
        with pytest.raises(aiohttp.ClientResponseError, match="404"):
            await ben.call("GET", f"/api/assets/{id}")


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
async def test_a_list_shows_the_choice_that_the_bot_last_sent(site):
    playwright = pytest.importorskip("playwright.async_api")

    def rooms(chosen):
        options = [
            discord.SelectOption(label=it, default=it == chosen) for it in ("Kitchen", "Ballroom")
        ]
        return discord.ui.View(timeout=None).add_item(
            discord.ui.Select(custom_id="room", options=options)
        )

    message = await site.env.bot.get_channel(site.channel.id).send("Where?", view=rooms("Kitchen"))
    async with playwright.async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page()
        await page.goto(site.url)
        shown = playwright.expect(page.locator(".select-trigger").last)
        await shown.to_contain_text("Kitchen", timeout=30_000)
        await message.edit(view=rooms("Ballroom"))
        await site.refresh()
        await shown.to_contain_text("Ballroom", timeout=10_000)
        await browser.close()


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
async def test_a_command_leaves_its_send_arrow_on_a_phones_screen(site):
    playwright = pytest.importorskip("playwright.async_api")
    async with playwright.async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        await page.goto(site.url)
        await page.locator("#places [aria-current]").wait_for()
        await page.locator("#channel-composer-input").fill("/games panel")
        await page.locator(".command-entry").click()
        await page.locator(".command-row").wait_for()
        await playwright.expect(page.locator(".send-message")).to_be_in_viewport()
        await browser.close()
