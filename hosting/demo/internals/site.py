"""SimCord's local page, made fit for a running game.

As it comes, it shows one channel, refuses a press if anything was redrawn since the browser last
asked, forgets a picture the moment that it is replaced, and keeps a list's choice through an edit.
"""

import asyncio
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar

import simcord
from aiohttp import web
from simcord import ChannelHandle, MemberActor
from simcord.preview import Preview
from simcord.preview._action_plans import _component_key, _component_paths
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from hosting.demo.internals.simulator import Simulator, press_unchecked
from hosting.demo.places import Places

HERE = Path(__file__).parent
# How far behind a browser may be, over all open pages.
REMEMBERED_REVISIONS = 200
REMEMBERED_PICTURES = 500

_NEW_SNAPSHOT = "function observe(snapshot, validatedControl) {"
# The lists of a message that has changed start again from what the bot sent, unless one is open.
_FORGET_CHOICES = """
    for (const key of state.drafts.keys()) {
      const sent = (it) => JSON.stringify(it?.messages?.[key.split(":")[1]]);
      if (key === state.dropdown?.key || sent(state.snapshot) === sent(snapshot)) continue;
      const { drafts, selectDrafts, candidateIdentities, selectValidationRevisions } = state;
      for (const kept of [drafts, selectDrafts, candidateIdentities, selectValidationRevisions]) {
        kept.delete(key);
      }
    }
"""

# SimCord asks its session for the channel. Here it is that of the page whose request this is.
_channel: ContextVar[ChannelHandle] = ContextVar("channel")


class Site(Preview):
    """Each open page has its own guest and its own place."""

    env: Simulator

    def __init__(self, env: Simulator, home: ChannelHandle, guests: Sequence[MemberActor]) -> None:
        self._places = Places(env, home)
        super().__init__(
            env,
            home,
            tuple(guests),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self._server = _Server(self)
        # SimCord does one thing at a time, and refuses the second where it should make it wait.
        self._turn = asyncio.Lock()
        # Each control's custom_id by its key, for a (page, revision).
        self._controls: dict[tuple[str, int], dict[str | None, str]] = {}
        # (media type, bytes, file name), for a (page, asset).
        self._pictures: dict[tuple[str | None, str], tuple[str, bytes, str]] = {}

    @property
    def channel(self) -> ChannelHandle:
        return _channel.get(self._places.home)

    @channel.setter
    def channel(self, home: ChannelHandle) -> None:
        self._places.home = home

    async def refresh(self) -> None:
        async with self._turn:
            if self._active:
                await super().refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        if not isinstance(body, Mapping):
            return await super()._action(context_id, body)
        if body.get("kind") == "places" and "go" not in body:
            return self._tabs(self._get_page(context_id))
        async with self._turn:
            page = self._get_page(context_id)
            if body.get("kind") == "places":
                self._go(page, str(body["go"]))
                return self._tabs(page)
            caught_up = {
                "seen": body.get("published_revision"),
                "published_revision": page.revision,
            }
            if body.get("kind") in ("refresh", "configure_presentation"):
                caught_up["generation"] = page.generation
            token = _channel.set(self._places.nearest(self._guest(page), page.channel_id))
            try:
                self._advance_presentation_time()
                return await super()._action(context_id, {**body, **caught_up})
            finally:
                _channel.reset(token)
                for other in list(self._pages.values()):
                    if other is not page and body.get("kind") in self._MUTATING_KINDS:
                        self._publish(other)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """As on Discord, a press carries the id that was on the screen, and the bot judges it."""
        if kind in ("click", "select") and isinstance(body["seen"], int):
            key = str(body.get("control_key"))
            seen = self._controls.get((page.id, body["seen"]), {}).get(key)
            if seen is None:
                raise simcord.SetupError("the page never showed that control")
            message = self._target_message(page, int(body["target_id"]))
            if seen != _controls_of(message).get(key):
                values = body.get("values") if kind == "select" else None
                return lambda action, cursor: self._run_interaction_action(
                    page, action, cursor, press_unchecked(page.viewer, message, seen, values)
                )
        if kind == "send_message" and isinstance(body.get("content"), str):
            # The page has no list of people to mention.
            bot = self.env.backend.bot_user
            body = {**body, "content": body["content"].replace(f"@{bot.name}", f"<@{bot.id}>")}
        return super()._prepare_action(page, kind, body)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        # SimCord keeps a page for Python's screenshots, which no window shows.
        if page is self._python:
            return
        guest = self._guest(page)
        place = self._places.nearest(guest, page.channel_id)
        page.viewer = guest if place.guild else guest.user
        if place.id != page.channel_id or reason == "initial":
            page.channel_id, page.target_id, page.window_end_id = place.id, None, None
        self.locale = self.env.locales.get(guest.id, "en-US")
        super()._publish(page, reason=reason)
        self._places.mark_read(guest, place.id)
        self._remember(page)

    def _remember(self, page: _Page) -> None:
        controls = self._controls[page.id, page.revision] = {}
        for id in page.snapshot["messages"]:
            controls |= _controls_of(self.env.backend.get_message(page.channel_id, int(id)))
        for id, asset in page.assets.items():
            if asset.digest and asset.contentType == "image/png":
                self._pictures.pop((page.id, id), None)
                picture = self._blobs[asset.digest].data
                self._pictures[page.id, id] = (asset.contentType, picture, asset.filename)
        _trim(self._controls, REMEMBERED_REVISIONS)
        _trim(self._pictures, REMEMBERED_PICTURES)

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        self._get_page(context_id)
        kept = self._pictures.get((context_id, asset_id))
        return kept or await super()._prepare_asset(context_id, asset_id, **how)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """While the bot works, what was last published: SimCord would blank replaced pictures."""
        return page.snapshot if self._turn.locked() else super()._page_payload(page)

    def _go(self, page: _Page, channel_id: str) -> None:
        guest = self._guest(page)
        for place in self._places.of(guest):
            if str(place.id) == channel_id:
                self._redact_page_receipts(page)
                self._reset_queries(page)
                page.channel_id, page.modal, page.modal_handle = place.id, None, None
                page.generation += 1
                self._publish(page, reason="initial")

    def _tabs(self, page: _Page) -> dict[str, Any]:
        guest = self._guest(page)
        return {"tabs": [asdict(tab) for tab in self._places.tabs(guest, page.channel_id)]}

    def _guest(self, page: _Page) -> MemberActor:
        guest: MemberActor = self._viewer(page.viewer.id)
        return guest


class _Server(PreviewServer):
    """SimCord's files, mended, and the two that add the tabs."""

    _OURS: ClassVar = {"/tabs.js": "application/javascript", "/tabs.css": "text/css"}
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | dict.fromkeys(_OURS, "index.html")

    async def _static(self, request: web.Request) -> web.Response:
        # SimCord checks the request, and sets the headers.
        response: web.Response = await super()._static(request)
        if request.path in self._OURS:
            response.content_type = self._OURS[request.path]
            response.text = (HERE / request.path.lstrip("/")).read_text("utf-8")
        elif request.path == "/select-drafts.js" and response.text:
            response.text = response.text.replace(_NEW_SNAPSHOT, _NEW_SNAPSHOT + _FORGET_CHOICES)
        elif request.path == "/" and response.text:
            ours = '<link rel="stylesheet" href="/tabs.css"><script type="module" src="/tabs.js">'
            response.text = response.text.replace("</body>", f"{ours}</script></body>")
        return response


def _controls_of(message: Any) -> dict[str | None, str]:
    return {
        _component_key(component, path, message.id): component["custom_id"]
        for index, root in enumerate(message.components)
        for path, component in _component_paths(root, str(index))
        if "custom_id" in component
    }


def _trim(oldest_first: dict[Any, Any], most: int) -> None:
    for key in list(oldest_first)[:-most]:
        del oldest_first[key]
