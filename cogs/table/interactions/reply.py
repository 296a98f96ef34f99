"""Answering one request: with the screen itself if it is ready in time, else by deferring."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.table import failures
from cogs.table.delivery.fallbacks import Fallback, refuses_the_form
from cogs.table.delivery.live_hands import LiveHands, PrivateMessage
from cogs.table.delivery.messages import Messages, Press
from cogs.table.interactions.request import Request, Source
from cogs.ui.components import modal
from cogs.ui.custom_id import Address, for_one_opening
from cogs.ui.render import Rendered, render
from cogs.ui.screen import Button, Form, Screen, rows
from cogs.ui.words import Words

T = TypeVar("T")

# Discord waits three seconds, of which the two journeys may take most of one.
DEFER_AFTER = 1.0
# A form cannot follow a deferral, so it has all the time that there is.
FORM_TIME = 2.0


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        request: Request,
        words: Words,
        messages: Messages,
        hands: LiveHands,
    ) -> None:
        # What a refusal is worded from. A handler sets it once it knows the game.
        self.words = words
        self.pictures = request.pictures
        self._interaction = interaction
        # `interaction.response` is a cycle, which would outlive the token until a full collection.
        self._response = discord.InteractionResponse(interaction)
        self._request = request
        self._messages = messages
        self._hands = hands
        self._answering = asyncio.Lock()
        self._answered = False
        self._lent = False
        # The message that Discord calls this interaction's original, once that is known.
        self._original_id = request.message_id
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    async def show(self, screen: Screen, address: Address | None = None) -> PrivateMessage:
        """Shows a private screen, in place of the private one that was pressed, if any."""
        request = self._request
        put = self._add if request.source in (Source.COMMAND, Source.PUBLIC) else self._replace
        with self._hands.answering(request.key):
            try:
                rendered = await render(screen, address or request.address, pictures=self.pictures)
                message = await self._with_pictures_if_possible(put, rendered)
            except Exception:
                # A screen counts as shown only once Discord has taken it.
                self._hands.drop(request.key)
                raise
            self._hands.covered(request.key, message)
        return message

    async def add(self, screen: Screen, address: Address | None = None) -> None:
        """Adds a private message, and leaves the screen that was pressed as it is."""
        await self._add(await render(screen, address or self._request.address))

    def set_text_mode(self, text_mode: bool) -> None:
        """For a request that has just changed that setting."""
        request = self._request
        may_attach = not request.in_server or request.bot_permissions.attach_files
        self.pictures = may_attach and not text_mode

    async def tell(
        self, line: str, buttons: Sequence[Button] = (), address: Address | None = None
    ) -> None:
        await self.add(Screen([line, *rows(buttons)]), address)

    async def confirm(self, line: str) -> None:
        """Says what was done, unless the table was pressed: its next edit is then the answer."""
        pressed = self._interaction.message
        # A plain message, such as a call for players, is never edited.
        if self._request.source is Source.PUBLIC and pressed and not pressed.content:
            self.lend_to_table()
        else:
            await self.show(Screen([line]))

    def lend_to_table(self) -> None:
        """Lets delivery edit the public message that was pressed, through this press."""
        if self._request.source is Source.PUBLIC:
            self._lend()

    def keep_table_token(self) -> None:
        """A table with no token takes this one, even if the answer is a private screen, which then
        comes as a follow-up. It spares a counted request for each later edit of that table.
        """
        if self._request.message_id not in self._messages.presses:
            self.lend_to_table()

    def expect_form(self) -> None:
        self._timer.cancel()

    async def ask(self, form: Form, address: Address) -> None:
        shown = modal(form, address)
        shown.custom_id = for_one_opening(shown.custom_id, self._interaction.id)
        await self._first(partial(self._response.send_modal, shown))

    async def post(
        self, screen: Screen, address: Address | None = None, *, pictures: bool = False
    ) -> None:
        """Answers a press with a message for the whole channel. It mentions nobody."""
        rendered = await render(screen, address or Address(), pictures=pictures)
        await self._with_pictures_if_possible(self._post, rendered)

    async def send_file(self, name: str, content: bytes) -> None:
        """Only after `show`: until then, a follow-up would take the place of the answer."""
        await self._interaction.followup.send(
            file=discord.File(BytesIO(content), name), ephemeral=True
        )

    @property
    def answered(self) -> bool:
        return self._answered

    async def finish(self) -> None:
        """Acknowledges the request, if nothing else has."""
        await (self._deferral or self._defer())
        # Its token may be kept for later edits. A whole message with each would fill the memory.
        self._interaction.message = None

    def _start_deferring(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _acknowledge(self) -> None:
        thinking = self._request.source is Source.COMMAND
        defer = partial(self._response.defer, ephemeral=True, thinking=thinking)
        if (await self._first(defer))[0]:
            self.lend_to_table()

    async def _defer(self) -> None:
        try:
            await self._acknowledge()
        except Exception as error:
            # The move still counts, and delivery will show it.
            failures.report(self._request.table_id, "acknowledging", error)

    async def _with_pictures_if_possible(
        self, put: Callable[[Rendered], Awaitable[T]], rendered: Rendered
    ) -> T:
        """As the answer itself; failing that, after an acknowledgement; failing that, as text."""
        try:
            return await put(rendered)
        except discord.HTTPException as error:
            if not failures.may_be_the_picture(error, rendered):
                raise
            if self._answered or not refuses_the_form(error):
                return await put(rendered.without_pictures())
        self._messages.attachments.fallbacks.note(Fallback.ANSWER_WITH_FILES)
        await self._acknowledge()
        return await self._with_pictures_if_possible(put, rendered)

    async def _post(self, rendered: Rendered) -> None:
        response, webhook = self._response, self._interaction.followup

        if not (await self._first(lambda: response.send_message(**rendered.message())))[0]:
            await webhook.send(**rendered.message())

    async def _replace(self, rendered: Rendered) -> PrivateMessage:
        in_dm = self._request.source is Source.DIRECT_MESSAGE
        try:
            await self._edit_original(rendered)
        except discord.HTTPException as error:
            # Only a DM that is still a plain message can refuse to become a hand.
            was_plain = in_dm and self._interaction.message and self._interaction.message.content
            if not was_plain or not refuses_the_form(error):
                raise
            self._messages.attachments.fallbacks.note(Fallback.DM_INTO_HAND)
            return await self._add(rendered)
        if not in_dm:
            return self._original()
        self._lend()
        return self._original()._replace(delete=None)

    def _original(self) -> PrivateMessage:
        delete = self._interaction.delete_original_response
        return PrivateMessage(self._original_id or 0, self._edit_original, delete)

    def _lend(self) -> None:
        self._lent = True
        press = Press(self._request.person.id, self._edit_original)
        self._messages.presses[self._request.message_id or 0] = press

    async def _add(self, rendered: Rendered) -> PrivateMessage:
        """A new private message."""
        if self._lent:
            await self._acknowledge()
        response, webhook = self._response, self._interaction.followup
        was_first, message = await self._first(
            lambda: response.send_message(
                view=rendered.view, files=rendered.files(), ephemeral=True
            )
        )
        if was_first:
            self._original_id = message.id if message else 0
            self._messages.attachments.remember(message, rendered)
            return self._original()
        if self._request.source is Source.COMMAND:
            return await self._replace(rendered)
        # Follow-ups take no nonce, so this private message may come twice.
        sent = await _again_if_dropped(
            lambda: webhook.send(
                view=rendered.view, files=rendered.files(), ephemeral=True, wait=True
            )
        )
        self._messages.attachments.remember(sent, rendered)
        edit = partial(self._edit, sent.id, partial(webhook.edit_message, sent.id))
        return PrivateMessage(sent.id, edit, partial(webhook.delete_message, sent.id))

    async def _edit_original(self, rendered: Rendered) -> None:
        async def request(**changes: Any) -> discord.Message | None:
            edit = partial(self._response.edit_message, **changes)
            was_first, message = await self._first(edit, again=False)
            if not was_first:
                message = await self._interaction.edit_original_response(**changes)
                self._original_id = message.id
            return message

        await self._edit(self._original_id or 0, request, rendered)

    async def _edit(
        self, message_id: int, request: Callable[..., Awaitable[Any]], rendered: Rendered
    ) -> None:
        edit = self._messages.attachments.edit
        await _again_if_dropped(partial(edit, message_id, rendered, request))

    async def _first(
        self, respond: Callable[[], Awaitable[Any]], *, again: bool = True
    ) -> tuple[bool, discord.Message | None]:
        """Gives the first answer, unless one has been. Says if it did, and with which message."""
        async with self._answering:
            if self._answered:
                return False, None
            self._timer.cancel()
            try:
                response = await (_again_if_dropped(respond) if again else respond())
            except discord.HTTPException as error:
                # An earlier attempt got through, and only its answer was lost.
                if error.code != failures.ALREADY_ACKNOWLEDGED:
                    raise
                response = None
            self._answered = True
        message = response and response.resource
        return True, message if isinstance(message, discord.Message) else None


async def _again_if_dropped(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries a 429 or a 5xx, but not an idle connection that Discord has closed."""
    try:
        return await request()
    except aiohttp.ClientConnectionError:
        return await request()
