"""What a game offers besides its tables, such as a daily puzzle."""

from collections.abc import Sequence
from typing import Protocol

from cogs.table.interactions.request import Request
from cogs.ui.screen import Block, Button


class Feature(Protocol):
    """Its part of the `/games` screens. See `TableCommands.add_features` for the rest."""

    def help_buttons(self, request: Request) -> Sequence[Button]:
        """They follow its game's own in `/games help`."""

    async def stats(self, request: Request, person_id: int) -> Sequence[Block]:
        """Someone's section of `/games stats`, as far as whoever asks may see it."""
