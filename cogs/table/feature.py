"""What a game offers besides its tables, such as a daily puzzle."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from cogs.table.interactions.request import Request
from cogs.ui.screen import Block, Button, Screen
from service.announcements import Occurrence


class AnnouncementSource(NamedTuple):
    """Something to post now and then in the channel that a server chooses in `/games setup`."""

    name: str
    # Given a server's id.
    latest: Callable[[int], Occurrence]
    # Given the server's id, the occurrence's number and a language. None for nothing to say.
    screen: Callable[[int, int, str], Awaitable[Screen | None]]


class Feature(Protocol):
    """Its part of the `/games` screens. See `TableCommands.add_features` for the rest."""

    def announcements(self) -> Sequence[AnnouncementSource]:
        """What it posts unasked."""

    def help_buttons(self, request: Request) -> Sequence[Button]:
        """They follow its game's own in `/games help`."""

    def panel_buttons(self, language: str) -> Sequence[Button]:
        """They follow its game's own on the panel, where anyone may press them."""

    async def stats(self, request: Request, person_id: int, *, roomy: bool) -> Sequence[Block]:
        """Someone's section of `/games stats`, as far as whoever asks may see it. Unless `roomy`,
        a phone has only a few lines left for it.
        """
