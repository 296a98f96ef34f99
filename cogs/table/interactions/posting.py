"""Posting a screen for the whole channel, because someone asked."""

from collections.abc import MutableMapping

from cogs.table.delivery.tokens import token_cache
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.ui.custom_id import Address
from cogs.ui.screen import Screen
from cogs.ui.text import escaped
from cogs.ui.words import words_in
from engine.game import Refusal


class Posts:
    """A channel does not get the same thing twice running, so a double tap posts once."""

    def __init__(self) -> None:
        self._recent: MutableMapping[tuple[int, int], bool] = token_cache()

    async def post(
        self,
        request: Request,
        reply: Reply,
        screen: Screen,
        language: str,
        address: Address | None = None,
    ) -> None:
        if not request.may_post:
            raise Refusal("may-not-post")
        key = request.place.channel_id, hash(repr(screen))
        if self._recent.get(key):
            raise Refusal("just-posted")
        self._recent[key] = True
        by = "-# " + words_in(language)("posted-by", name=escaped(request.person.name))
        # The poster's text mode is theirs alone.
        pictures = not request.in_server or request.bot_permissions.attach_files
        try:
            await reply.post(
                Screen([*screen.blocks, by], screen.accent), address, pictures=pictures
            )
        except BaseException:
            self._recent.pop(key, None)
            raise
