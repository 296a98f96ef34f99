"""Calls that Discord's documents allow, but that some bots report it refusing. Each has another
way, and the host hears once that it was needed.
"""

import logging
from enum import Enum

import discord

log = logging.getLogger(__name__)

_ARCHIVED_THREAD = 50083


class Fallback(Enum):
    KEPT_PICTURE = "an edit that kept a picture, so it was uploaded again"
    UPLOAD_BY_EDIT = "an edit that uploaded a picture, so it goes in a new message, or as text"
    DM_INTO_HAND = "an edit of a DM into a hand, so the hand comes in a message of its own"
    ANSWER_WITH_FILES = "an answer that carried a picture, so that follows the acknowledgement"


class Fallbacks:
    def __init__(self) -> None:
        self._logged: set[Fallback] = set()

    def note(self, fallback: Fallback) -> None:
        if fallback not in self._logged:
            self._logged.add(fallback)
            log.warning("Discord refused %s", fallback.value)


def refuses_the_form(error: discord.HTTPException) -> bool:
    """Whether the same thing, put another way, may be accepted."""
    return error.status == 400 and error.code != _ARCHIVED_THREAD
